"""What is a big moment, and that each comes once."""

from typing import get_args

import pytest

from huit.engine.moves import parse_move
from huit.engine.presets import CLASSIC
from huit.engine.rules import Role, roles
from huit.kit.sounds import RECIPES, Sound, foremost
from tests.features.household.family import LEA, TOM, between
from tests.positions import dealt
from tests.tab import Tab

RULES = CLASSIC._replace(roles=roles({"8": Role(wild=True), "2": Role(action="attack", attack=2)}))


def watch(match, moves, **settings):
    """The tab after these moves, and the list that its moments go on filling."""
    tab, seen = Tab(match=match, **settings), []
    tab.on_show = lambda _: seen.extend((m.kind, m.event.seat) for m in tab.core.commentary.moments)
    tab.wait()
    for move in moves.split():
        tab.device.reveal()
        tab.wait()
        tab.device.request(parse_move(move))
        tab.wait()
    return tab, seen


@pytest.mark.parametrize(
    ("hand", "move", "expected", "sound"),
    [
        ("7D KC QC", "7D", [], "play"),
        ("8S KC QC", "8S:D", [("wild", 0)], "wild"),
        ("2D KC QC", "2D", [("blow", 1)], "blow"),
    ],
)
def test_a_move_and_its_moment(hand, move, expected, sound):
    tab, seen = watch(dealt([hand, "9D 3S 4S"], "5D", rules=RULES), move)
    assert seen == expected
    assert sound in tab.platform.sounds


def test_anyones_last_card_is_a_moment_even_where_it_is_not_called():
    tab, seen = watch(dealt(["7D KC", "9D 3S"], "5D"), "7D")
    assert seen == [("last-card", 0), ("last-card", 1)]
    assert foremost(tab.platform.sounds[1:]) == "call"


def test_a_forgotten_call_leaves_no_last_card():
    rules = RULES._replace(call=True)
    assert ("last-card", 0) not in watch(dealt(["7D KC", "9D 3S"], "5D", rules=rules), "7D")[1]


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize(("target", "kind"), [(100, "round-won"), (None, "match-won")])
def test_a_win_is_celebrated_once(speed, target, kind):
    tab, seen = watch(dealt(["7D", "KS"], "5D", target=target), "7D", speed=speed)
    tab.settings.update({"language": "fr"})
    tab.device.resume()
    tab.core.matches.show()
    tab.wait()
    assert tab.platform.sounds.count(kind) == 1
    tab.reload(speed=speed)
    tab.wait()
    assert (seen, tab.platform.sounds) == ([(kind, 0)], [])


def test_a_loss_is_heard_but_not_celebrated():
    tab, seen = watch(dealt(["KS", "5S"], "5D", "QS JS TS", target=None), "draw draw draw pass")
    assert (seen, tab.platform.sounds[-1]) == ([], "match-lost")


def test_any_persons_win_is_celebrated():
    match = between(dealt(["7D KC", "9D 9C"], "5D", "2H 3H 4H", target=None), LEA, TOM)
    _tab, seen = watch(match, "7D 9D draw draw draw pass 9C")
    assert seen[-1] == ("match-won", 1)


def test_an_undo_brings_no_moment_back():
    tab, seen = watch(dealt(["8S 7D KC QC", "9D 6D 3S 4S"], "5D"), "8S:D 7D")
    assert tab.device.undo()
    tab.wait()
    assert seen == [("wild", 0)]


def test_every_sound_is_in_the_score():
    assert set(RECIPES) == set(get_args(Sound))
