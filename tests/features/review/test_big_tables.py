"""The review at big tables, and under the last terms."""

import pytest

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.record import read_record, write_record
from huit.features.review.practice import Practice, practice_from
from huit.features.review.steps import steps_of
from huit.features.statistics import quality
from tests import nodes
from tests.features.review.played import carelessly_played, reviewed
from tests.features.review.test_later_terms import cards, reviewing
from tests.positions import dealt, play_until

TABLES = [("classic", 5), ("grand-huit", 8), ("makao", 8), ("switch", 2), ("sepp", 3)]


def two_rounds(preset, players):
    return carelessly_played(preset, Rounds(2), ("human", *["classic"] * (players - 1)))


def seat(tab, number):
    (found,) = nodes.having(nodes.of_class(tab.page, "review-hands"), data_seat=str(number))
    return found


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_every_table_is_judged_and_its_figure_kept(preset, players):
    device = reviewed(two_rounds(preset, players))
    assert nodes.of_class(device.page, "chance-chart")
    shown = [
        int(it.attributes["data-quality"])
        for it in nodes.having(device.page, data_testid="quality")
    ]
    assert [grade.figure for grade in quality.CURRENT.load(device.store)] == shown


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_the_steps_tell_every_event_once(preset, players):
    match = two_rounds(preset, players)
    for index, log in enumerate(match.rounds):
        assert sum((step.events for step in steps_of(match, index)), ()) == log.events


def test_a_starter_that_counts_is_told_with_the_deal():
    match = dealt(["5D 6S", "7D 9C"], "2D", rules="makao", moves="take")
    assert [event.kind for event in steps_of(match, 0)[0].events] == ["deal", "attack"]


@pytest.mark.parametrize(
    ("moves", "role", "signed"),
    [("7D", "played", ["7D"]), ("7D+7D", "played", ["7D", "7D"]), ("draw", "drawn", ["5S"])],
)
def test_a_twin_is_signed_only_if_it_moves(moves, role, signed):
    rules = PRESETS["switch"]._replace(two_packs=True)
    match = dealt(["7D 7D 4S 5S", "3C 4C 9C TC"], "9D", "5S", rules=rules, moves=moves)
    assert cards(reviewing(match, 1), 0, role) == signed


def test_a_finishing_card_is_shown_with_the_card_that_it_draws():
    tab = reviewing(dealt(["TD", "3C"], "9D", "TD", rules="grand-huit", moves="TD"), 1)
    assert (cards(tab, 0, "played"), cards(tab, 0, "drawn")) == (["TD"], ["TD"])


def test_a_player_who_is_out_shows_their_place():
    match = dealt(["5D", "6D", "7C"], "9D", rules="makao", moves="5D 6D")
    tab = reviewing(match, 2)
    assert ["1st" in nodes.plain(seat(tab, n)) for n in range(3)] == [True, False, False]
    tab.enter("Move", 3)
    for number, place in enumerate(["1st", "2nd", "3rd"]):
        assert place in nodes.plain(seat(tab, number))


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_a_later_round_is_tried_again_from_the_same_position(preset, players):
    match = two_rounds(preset, players)
    steps = steps_of(match, 1)
    number = next(n for n, step in enumerate(steps) if step.is_human_move)
    again = read_record(write_record(practice_from(match, 1, number - 1)))
    assert again.state == steps[number].state
    assert Practice().comparison(play_until(again, lambda it: it.state.outcome))


@pytest.mark.parametrize("seats", [("classic",) * 8, ("random", "classic")], ids=len)
def test_an_arenas_record_has_its_chart(seats):
    device = reviewed(carelessly_played("classic", Rounds(2), seats))
    assert len(nodes.of_class(device.page, "finisher")) == len(seats)
