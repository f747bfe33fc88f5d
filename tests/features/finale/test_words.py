import pytest

from huit.engine.length import Wins
from huit.engine.presets import PRESETS
from huit.engine.scoring import Ending
from huit.features.finale.screen import kind_word, story
from huit.play.sight import sight_of
from huit.table.outcome import course_of
from tests.nodes import plain
from tests.positions import dealt, won

NAMES = ["Léa", "Tom"]


def said(sight):
    course = course_of(sight, is_whole=True)
    return kind_word(course, sight), plain(story(course, sight, NAMES))


def after(rounds):
    """A match to 100, whose rounds went to the first seat where their points are positive."""
    endings = tuple(Ending(int(n < 0), abs(n), None, (max(n, 0), max(-n, 0))) for n in rounds)
    sight = sight_of(dealt(["7D", "KS"], "5D"), 0)
    return sight._replace(endings=endings, winner=endings[-1].winner)


@pytest.mark.parametrize(
    ("rounds", "kind", "told"),
    [
        ([99, -100], "So close!", "You were only 1 point short."),
        ([85, -100], "So close!", "You were only 15 points short."),
        ([84, -9, -91], "You put up a good fight!", "You were in the lead after round 2."),
        ([-30, 30, -70], "You put up a good fight!", "You won 1 round of 3."),
        ([-50, -50], "Better luck next time!", "Tom won every round."),
        ([-100], "Better luck next time!", "One round was enough."),
        ([-90, 100], None, "Tom was only 10 points short."),
        ([10, -70, 90], None, "You came back from 60 points behind."),
        ([-24, 50, 50], None, "You won 2 rounds of 3."),
        ([50, 50], None, "You won every round."),
    ],
)
def test_what_is_said_to_someone_alone(rounds, kind, told):
    assert said(after(rounds)) == (kind, told)


@pytest.mark.parametrize(
    ("rounds", "told"),
    [
        ([99, -100], "Léa was only 1 point short."),
        ([60, -100], "Tom came back from 60 points behind."),
        ([-10, 50, 50], "Léa won 2 rounds of 3."),
    ],
)
def test_several_people_are_named(rounds, told):
    sight = after(rounds)._replace(players=("human", "human"), you=None)
    assert said(sight) == ("Well played, everyone!", told)


def test_a_single_round_is_close_by_its_cards():
    assert said(sight_of(won("a"), 0)) == (None, "Tom had only one card left.")


def ended(endings, winner, **fields):
    sight = sight_of(dealt(["7D", "KS"], "5D"), 0)
    return sight._replace(endings=tuple(endings), winner=winner, view=sight.view._replace(**fields))


@pytest.mark.parametrize(
    ("penalties", "winner", "kind", "told"),
    [
        ([(0, 95), (101, 0)], 1, "So close!", "You were only 6 points short."),
        ([(0, 20), (101, 0)], 1, "You put up a good fight!", "You were in the lead after round 1."),
        ([(60, 0), (60, 0)], 1, "Better luck next time!", "Tom won every round."),
        ([(40, 0), (0, 110)], 0, None, "You came back from 40 points behind."),
    ],
)
def test_under_penalties_the_lower_score_leads(penalties, winner, kind, told):
    endings = [Ending(it.index(0), sum(it), None, it) for it in penalties]
    assert said(ended(endings, winner, rules=PRESETS["tschausepp"])) == (kind, told)


@pytest.mark.parametrize(
    ("winners", "kind", "told"),
    [
        ([0, 0, 1, 1, 1], "So close!", "You were only one round short."),
        ([1, 0, 1, 1], "You put up a good fight!", "You won 1 round of 4."),
        ([0, 0, 0], None, "You won every round."),
    ],
)
def test_to_rounds_won_the_points_are_not_mentioned(winners, kind, told):
    endings = [Ending(seat, 99, None, (99 * (seat == 0), seat)) for seat in winners]
    assert said(ended(endings, winners[-1], target=Wins(3))) == (kind, told)


@pytest.mark.parametrize(
    ("counts", "winner", "kind", "told"),
    [
        ((1, 1), 1, "So close!", "You were on your last hand."),
        ((4, 1), 1, "Better luck next time!", "Your count stopped at 4."),
        ((1, 3), 0, None, "Tom was still at 3."),
    ],
)
def test_a_countdown_is_told_by_its_counts(counts, winner, kind, told):
    fields = {"rules": PRESETS["countdown"], "target": None, "countdown": counts}
    assert said(ended([Ending(winner, 9, None, (0, 0))], winner, **fields)) == (kind, told)
