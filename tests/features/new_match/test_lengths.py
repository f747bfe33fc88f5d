"""Choosing a match's length, and being told how long it lasts."""

import json
from statistics import mean

import pytest

from huit.engine.length import Rounds, Wins
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import Role, Rules, roles
from huit.features.new_match.lengths import Size, about, minutes, sizes
from huit.play import preferences
from huit.play.scene import PACES
from huit.play.setup import Setup, begin
from huit.players.work import finish
from tests.nodes import controls, elements, plain
from tests.positions import finished, one_move_on
from tests.tab import Tab

COUNTDOWN = PRESETS["countdown"]


def sheet(tab):
    tab.choose_in_menu("New match")
    tab.wait()
    return tab


def choose_rules(tab, name):
    options = elements(tab.find("field-rules"), "option")
    tab.enter("field-rules", next(it.attributes["value"] for it in options if plain(it) == name))


def offered(tab, hook="field-target"):
    return {it.attributes["value"]: plain(it) for it in elements(tab.find(hook), "option")}


@pytest.mark.parametrize(
    "setup",
    [
        Setup(2, 100),
        Setup(4, 200, rules=PRESETS["family"]),
        Setup(3, 100, rules=PRESETS["tschausepp"]),
        Setup(3, Wins(3), rules=PRESETS["prsi"]),
        Setup(2, None, rules=COUNTDOWN),
        Setup(2, Wins(2), rules=CLASSIC._replace(hand=15)),
        Setup(8, Rounds(2), rules=PRESETS["grand-huit"]),
    ],
    ids=["classic", "family", "penalties", "rounds", "countdown", "custom", "eight seats"],
)
def test_the_estimate_is_near_whole_matches_on_other_deals(setup):
    (size,) = finish(sizes(setup.rules, setup.players, [setup.target])).values()
    deals = range(1000, 1006 if setup.rules.countdown or setup.players == 8 else 1040)
    matches = [finished(begin(setup, deal)) for deal in deals]
    moves = mean(sum(len(log.moves) for log in match.rounds) for match in matches)
    assert 1 / 1.5 < size.moves / moves < 1.5


@pytest.mark.parametrize(
    ("rules", "target"),
    [
        (CLASSIC, 100_000),
        (Rules(roles({it: Role(can_finish=False) for it in CLASSIC.ranks}), draws=None), 500),
    ],
    ids=["far target", "hard to go out"],
)
def test_an_endless_match_is_not_played_to_its_end(rules, target):
    size = finish(sizes(rules, 2, [target]))[target]
    taken = minutes(size, ["human", "easy"], PACES["instant"], has_hand_overs=False)
    assert about(taken) == "over 2 hours"


def test_people_and_hand_overs_take_longer_than_computers():
    def taken(other, *, has_hand_overs=False):
        seats = ["human", other]
        return about(minutes(Size(6, 300), seats, PACES["normal"], has_hand_overs=has_hand_overs))

    assert taken("easy") == "about 10 min"
    assert taken("human") == "about 15 min"
    assert taken("human", has_hand_overs=True) == "about 30 min"


def test_every_length_says_how_long_and_follows_the_table():
    tab = sheet(Tab())
    for_two = offered(tab)
    assert " ".join(for_two) == "100 single 50 200 500 rounds3 rounds5 rounds10 wins2 wins3 wins5"
    assert all(" · about " in text for text in for_two.values())
    tab.press("Add a player")
    tab.press("Add a player")
    tab.wait()
    assert offered(tab)["500"] != for_two["500"]


def test_rounds_won_are_chosen_on_the_sheet_or_the_toolbar():
    tab = sheet(Tab())
    tab.enter("Length", "wins5")
    tab.press("Deal")
    assert (tab.session.match.target, offered(tab, "target")["wins5"]) == (
        Wins(5),
        "5 wins",
    )
    tab.enter("target", "wins3")
    assert tab.session.match.target == preferences.preferred(tab.store).target == Wins(3)
    assert json.loads(tab.store.get(preferences.KEY))["version"] == 3


def test_a_countdown_has_no_length_and_the_earlier_one_comes_back():
    tab = Tab()
    tab.enter("target", "200")
    choose_rules(sheet(tab), "Countdown")
    tab.press("Add a player")
    tab.wait()
    assert "Always one long round · about" in tab.text("fixed-length")
    tab.press("Deal")
    assert tab.session.match.target is None
    assert "From 8 down to 1" in tab.text("toolbar")
    assert "target" not in [it.attributes.get("id") for _name, it in controls(tab.find("toolbar"))]
    tab.reload()
    choose_rules(sheet(tab), "Classic")
    tab.press("Deal")
    assert tab.session.match.target == 200


def test_a_saved_countdown_does_not_make_single_rounds_preferred():
    tab = Tab(match=one_move_on(begin(Setup(rules=COUNTDOWN), 1)))
    assert preferences.preferred(tab.store) == Setup(rules=COUNTDOWN)


@pytest.mark.parametrize("length", ["", "&match=wins3", "&match=single"])
def test_a_countdown_link_resumes_its_match(length):
    match = one_move_on(begin(Setup(rules=COUNTDOWN), 7))
    assert Tab(match=match, address=f"?deal=7&rules=countdown{length}").session.match.id == match.id


def test_the_toolbars_length_works_on_a_link_while_countdown_is_preferred():
    tab = Tab()
    preferences.choose(tab.store, rules=COUNTDOWN)
    tab.reload("?deal=3&rules=prsi")
    tab.enter("target", "wins3")
    assert (tab.session.match.rules, tab.session.match.target) == (PRESETS["prsi"], Wins(3))


def test_the_toolbar_offers_eight_seats_and_no_points_under_playing_on():
    tab = Tab()
    assert list(offered(tab, "players")) == list("2345678")
    assert " ".join(offered(tab, "target")) == "100 single 50 200 500 wins3 rounds5"
    tab.core.matches.choose(rules=PRESETS["makao"])
    assert list(offered(tab, "target")) == ["single", "wins3", "rounds5"]
