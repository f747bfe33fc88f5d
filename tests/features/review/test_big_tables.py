"""The review where there is no expert: big tables, and the last terms."""

import pytest

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.record import read_record, write_record
from huit.features.review import mistakes
from huit.features.review.practice import Practice, practice_from
from huit.features.review.steps import steps_of
from huit.features.statistics import quality
from tests import nodes
from tests.features.review.played import carelessly_played, reviewed
from tests.features.review.test_later_terms import cards, reviewing
from tests.positions import dealt, play_until

TOO_BIG = "The expert cannot yet judge choices at a table this big."
UNKNOWN = "The expert cannot yet judge choices under these rules."
TABLES = [("classic", 5), ("grand-huit", 8), ("makao", 8), ("switch", 2), ("sepp", 3)]


def two_rounds(preset, players):
    return carelessly_played(preset, Rounds(2), ("human", *["classic"] * (players - 1)))


def seat(tab, number):
    (found,) = nodes.having(nodes.of_class(tab.page, "review-hands"), data_seat=str(number))
    return found


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_nothing_is_judged_or_kept_and_one_sentence_says_why(expert, preset, players):
    device = reviewed(two_rounds(preset, players))
    why = TOO_BIG if preset == "classic" else UNKNOWN
    assert nodes.plain(nodes.of_class(device.page, "match-findings")) == why
    assert nodes.of_class(device.page, "race")
    device.enter("Round", 0)
    assert device.text("review-expert") == why
    device.wait()
    assert device.text("review-expert") == device.text("review-conclusion") == why
    assert (expert.glances, quality.load(device.store)) == (0, [])
    assert mistakes.load(device.store) == mistakes.NONE


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_the_steps_tell_every_event_once(preset, players):
    match = two_rounds(preset, players)
    for index, log in enumerate(match.rounds):
        assert sum((step.events for step in steps_of(match, index)), ()) == log.events


def test_a_starter_that_counts_is_told_with_the_deal():
    match = dealt(["5D 6S", "7D 9C"], "2D", rules="makao", moves="take")
    assert [event.kind for event in steps_of(match, 0)[0].events] == ["deal", "attack"]


@pytest.mark.parametrize(
    ("moves", "step", "said", "label"),
    [
        ("4D", 1, "“Last card!” should have been called here.", "Missed call"),
        ("4D! 3D draw", 3, "A missed call could have been caught here.", "Missed catch"),
    ],
)
def test_a_lapse_is_marked_with_no_figure_and_no_question(moves, step, said, label):
    rules = PRESETS["contre-carte"]._replace(two_packs=True)
    tab = reviewing(dealt(["4D 5S", "3D 6C"], "9D", rules=rules, moves=moves), step)
    assert tab.text("review-expert") == f"{said} Move {step}, {label}"
    tab.enter("Round", "none")
    tab.wait()
    findings = nodes.plain(nodes.of_class(tab.page, "match-findings"))
    assert findings == f"{UNKNOWN}Round 1, move {step}, {label}"
    assert mistakes.load(tab.store) == mistakes.NONE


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
