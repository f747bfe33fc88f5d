from urllib.parse import urlencode

import pytest

from huit.engine.length import Rounds
from huit.features.challenge.link import Challenge, write_challenge
from huit.features.daily import deal, results
from huit.features.review.practice import Practice, practice_from
from huit.features.statistics.counting import count
from huit.play.result import Result
from huit.play.setup import Setup, begin
from tests import nodes
from tests.fakes import TODAY
from tests.features.household.family import LEA, TOM, duel
from tests.positions import blocked_match, finished, lost, single, tagged, won
from tests.tab import Tab

MATCH = finished(begin(Setup(players=3), 5))


def ended(match, **settings):
    tab = Tab(match=match, **settings)
    tab.wait()
    return tab


def steps(tab):
    return [name for name, _ in nodes.controls(tab.find("endings"))]


def after(first, *others):
    """All are counted, and the last is on the table."""
    tab = Tab()
    count(tab.store, first)
    for match in others:
        tab.session.replace(match)
    tab.core.matches.show()
    tab.wait()
    return tab


def test_the_chart_says_every_total_in_words():
    (chart,) = nodes.having(ended(MATCH).find("finale"), role="img")
    first, *_others = chart.attributes["aria-label"].split(". ")[1:]
    assert first.startswith("You: ")
    assert first.endswith(f" and {MATCH.scores[0]}")
    assert first.count(",") == len(MATCH.rounds) - 2


@pytest.mark.parametrize("rounds", [2, 3])
def test_the_chart_shows_from_three_rounds(rounds):
    match = finished(begin(Setup(3, Rounds(rounds)), 5))
    assert len(match.rounds) == rounds
    assert bool(nodes.having(ended(match).find("finale"), role="img")) == (rounds == 3)


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("target", [None, Rounds(5)])
def test_the_podium_has_every_face_and_equal_scores_stand_level(players, target):
    match = finished(begin(Setup(players, target), 5))
    tab = ended(match)
    names = tab.core.commentary.names(tab.device.scene)
    places = nodes.of_class(tab.find("finale"), "finisher")
    seats = [names.index(nodes.plain(nodes.of_class(it, "finisher-name"))) for it in places]
    assert (seats[0], len(set(seats))) == (match.winner, players)
    assert nodes.of_class(places, "wreath") == nodes.of_class(places[0], "wreath") != []
    assert len(nodes.of_class(places, "portrait")) == players
    (on_steps,) = nodes.of_class(tab.find("finale"), "podium-steps")
    heights = {
        (match.scores[seat], place.attributes["style"], place in on_steps.children)
        for seat, place in zip(seats, places, strict=True)
    }
    assert len(heights) == len({style for _, style, _ in heights}) == len(set(match.scores))


def test_its_words_are_announced_once():
    tab = ended(lost("a"))
    words = "Better luck next time!"
    assert words in tab.text("finale")
    tab.press("See the cards")
    tab.press("Back to the result")
    assert tab.said.count(words) == 1


def test_the_hands_are_a_tap_away_and_the_next_match_ends_on_its_story():
    tab = ended(won("a"))
    tab.press("See the cards")
    assert not nodes.having(tab.page, id="finale")
    tab.press("play-again")
    tab.play_out_round()
    assert nodes.having(tab.page, id="finale")


def test_a_single_round_that_was_blocked_says_why():
    assert "Nobody could play or draw" in ended(blocked_match()).text("finale")


def test_the_daily_deal_is_offered_until_it_is_played():
    tab = ended(MATCH)
    tab.press("Deal of the day")
    assert tab.dialog == "daily"
    results.note(tab.store, finished(deal.new_attempt(tab.store, TODAY)))
    tab.reload()
    tab.wait()
    assert steps(tab) == ["New match", "See the cards", "Review the match", "Challenge a friend"]


def test_several_people_get_no_step_meant_for_one():
    assert steps(ended(duel("a", LEA, TOM))) == ["New match", "See the cards", "Review the round"]


def test_practice_tells_of_its_round_alone():
    tab = ended(MATCH)
    tab.core.matches.open_side(Practice.slot, practice_from(MATCH, 1, 0))
    tab.play_out_round()
    assert steps(tab) == ["Back to my match", "See the cards", "Review the round"]
    assert not nodes.having(tab.find("finale"), role="img")


@pytest.mark.parametrize(("make", "level"), [(won, "expert"), (lost, "easy")])
def test_a_run_leads_to_another_level_for_good(make, level):
    tab = after(*map(make, "abc"))
    tab.press(f"Try the {level.title()} level")
    tab.core.matches.start_preferred()
    assert tab.session.match.seats == ("human", level)


def against(level, name):
    return won(name, seats=("human", level))


@pytest.mark.parametrize(
    "matches",
    [
        [won("a"), won("b")],
        [won("a"), lost("b"), won("c")],
        [against("easy", "a"), won("b"), won("c")],
        [against("expert", name) for name in "abc"],
        [won("a"), won("b"), won("c"), tagged(won("d"), guest=True)],
    ],
)
def test_no_other_level_without_a_run_or_a_level_to_go_to(matches):
    assert not nodes.having(after(*matches).page, id="other-level")


@pytest.mark.parametrize(
    ("is_answer", "label", "title"),
    [(False, "Répondre", "Répondre à votre ami"), (True, "Défier un ami", "Défier un ami")],
)
def test_a_friends_challenge_is_answered_and_an_answer_is_not(is_answer, label, title):
    tab = Tab(match=single(12), language="fr")
    challenge = Challenge(Setup(target=None), 12, Result(30, 0), "0" * 8, is_answer)
    tab.reload("?" + urlencode(write_challenge(challenge)), language="fr")
    tab.play_out_round()
    tab.press(label)
    assert tab.text("panel").startswith(title)
