"""Wherever a score is shown or said, to a child too, it is the one that decides the match."""

import re

import pytest

from huit.engine.length import Wins
from huit.engine.match import rewind
from huit.engine.presets import PRESETS
from huit.play.setup import Setup, begin
from tests.nodes import having, of_class, plain
from tests.positions import finished
from tests.scorings import COUNTDOWN, won_without_the_last_round
from tests.tab import Tab

SETUPS = [
    Setup(players, target, rules=PRESETS[preset])
    for preset in ("classic", "maumau-club")
    for target in (None, 100, Wins(2))
    for players in (2, 3, 4)
] + [COUNTDOWN]


def deciding(match, child="off"):
    """Each seat's figure, and the word that goes with it."""
    if match.rules.countdown:
        counts = zip(match.state.countdown, match.state.hands, strict=True)
        return [count * bool(hand) for count, hand in counts], "count"
    if isinstance(match.target, Wins) or (match.target is None and child == "on"):
        return list(match.standing.wins), "round"
    return list(match.scores), "point"


def figure_in(content):
    return int(re.search(r"\d+", plain(content))[0])


def end_round(match, index, child):
    """A tab in which the last move of that round has just been made."""
    *earlier, last = match.rounds[index].moves
    tab = Tab(match=rewind(match, index, len(earlier)), child=child, speed="instant")
    tab.wait()
    if tab.phase == "your-turn":
        tab.make(last)
        tab.wait()
    assert tab.session.match.state == match.rounds[index].state
    return tab


def seats_of(tab):
    others = range(1, len(tab.session.match.seats))
    return [tab.find("chair-0"), *(tab.find(f"seat-{seat}") for seat in others)]


def check_finale(tab, names, child):
    match = tab.session.match
    figures, unit = deciding(match, child)
    best = min if unit == "count" or (unit == "point" and match.rules.penalty_scoring) else max
    assert [n for n, it in enumerate(figures) if it == best(figures)] == [match.winner]
    rows = of_class(tab.find("finale"), "finisher")
    shown = {plain(of_class(row, "finisher-name")): figure_in(row) for row in rows}
    assert shown == dict(zip(names, figures, strict=True))
    (face,) = of_class(tab.find("outcome"), "portrait")
    assert of_class(face, "trophy")
    assert face in of_class(seats_of(tab)[match.winner], "portrait")
    tab.press("See the cards")


def check_round_end(tab, child):
    match, names = tab.session.match, tab.core.commentary.names(tab.device.scene)
    (figures, unit), (figures_said, unit_said) = deciding(match, child), deciding(match)
    is_starred = unit == "round" and child == "on"
    if match.winner is not None:
        assert is_starred or not having(tab.find("finale"), href="#star")
        check_finale(tab, names, child)
    said, lines = " ".join(tab.said), of_class(tab.find("scoreboard"), "standing")
    for seat, place in enumerate(seats_of(tab)):
        (plate,) = having(place, data_testid="plate")
        assert figure_in(plate) == figure_in(lines[seat]) == figures[seat]
        assert unit in plain(plate)
        assert unit in plain(lines[seat]).lower()
        assert re.search(rf"{names[seat]}: (count at )?{figures_said[seat]}\b", said)
        assert bool(of_class(place, "stars")) == is_starred
        for part in (place, lines[seat]):
            assert bool(having(part, href="#icon-trophy")) == (seat == match.winner)
    assert unit_said == "point" or "point" not in said
    aloud = " ".join(text for _language, text in tab.platform.voice.said)
    assert is_starred or "star" not in aloud


@pytest.mark.parametrize("child", ["off", "on"])
@pytest.mark.parametrize("deal", range(len(SETUPS)))
def test_every_round_of_a_match_ends_on_the_score_that_decides(deal, child):
    match = finished(begin(SETUPS[deal], deal))
    for index in range(len(match.rounds)):
        check_round_end(end_round(match, index, child), child)


def test_the_trophy_does_not_go_to_whoever_won_the_last_round():
    match = won_without_the_last_round()
    check_round_end(end_round(match, len(match.rounds) - 1, "on"), "on")


def test_a_child_who_wins_most_rounds_of_a_match_to_points_sees_who_leads_on_points():
    tab = Tab(address="?deal=294&level=gentle", child="on", speed="instant")
    tab.wait()
    while tab.phase != "match-over":
        if tab.phase == "round-over":
            tab.press("next-round")
        else:
            tab.make(tab.device.scene.pointed)
        tab.wait()
    match = tab.session.match
    assert (match.target, match.standing.wins, match.winner) == (100, (3, 2), 1)
    check_round_end(tab, "on")
