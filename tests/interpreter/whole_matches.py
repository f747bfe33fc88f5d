"""Whole matches, played with the page's controls. test_inside.py compares them with CPython's."""

import pytest

from huit.engine.match import new_match
from huit.engine.presets import PRESETS
from huit.engine.record import read_record
from huit.engine.scoring import usual_target
from huit.engine.view import view_of
from huit.players import classic
from tests.positions import finished
from tests.tab import Tab

# The rules, the number of players and the deal.
MATCHES = [
    *(("classic", players, 2**53 - 1) for players in (2, 3, 4)),
    *(("american", 4, 5), ("french", 3, 5), ("family", 2, 5)),
    *(("maumau", 4, 5), ("pesten", 3, 5)),
    *(("grand-huit", 8, 5), ("makao", 3, 5), ("switch", 5, 5), ("sepp", 4, 5)),
]


def begun(preset, players, deal):
    rules = PRESETS[preset]
    return new_match(rules, ("human", *["classic"] * (players - 1)), usual_target(rules), deal)


def story(match):
    """Every card dealt, every move and every result, on one line."""
    rounds = [(it.layout, it.reshuffles, *map(str, it.moves)) for it in match.rounds]
    return f"{rounds} {match.outcomes}"


@pytest.mark.parametrize(("preset", "players", "deal"), MATCHES)
def test_a_whole_match(preset, players, deal):
    tab = Tab(address=f"?rules={preset}&players={players}&deal={deal}", speed="instant")
    tab.wait()
    while tab.phase != "match-over":
        if tab.phase == "round-over":
            tab.press("next-round")
        else:
            tab.make(classic.choose(view_of(tab.session.match, 0)))
        tab.wait()
    match = read_record(tab.saved)
    assert match.rounds == finished(begun(preset, players, deal)).rounds
    print(story(match))  # noqa: T201 (test_inside.py reads it)
