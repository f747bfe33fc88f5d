"""Find the better move, and the mistakes that are kept for another day."""

import json
from datetime import timedelta

import pytest

from dom import to_html
from huit.engine.moves import parse_move
from huit.engine.refusal import Refusal
from huit.engine.scoring import Standing
from huit.features.review import mistakes
from huit.features.review.board import Seating
from huit.features.review.mistakes import Mark
from huit.features.review.quiz import Question, Quiz
from huit.features.review.study import Study
from huit.features.statistics import quality
from huit.players.analysis import NOISE, POINT
from huit.players.thinking import expert_ranking
from huit.players.work import finish
from tests import nodes
from tests.fakes import TODAY, FakeStorage
from tests.features.devices import Device
from tests.features.review.played import carelessly_played, reviewed
from tests.positions import dealt
from tests.released import released

WASTED_WILD = dealt(["9D 8H 2C 3D", "KS QS JS TS"], "5D", moves="8H:S")


def mark(hands, played, better, **terms):
    position = dealt(hands, "9D", **terms)
    return Mark(0, position, Standing.level(2), parse_move(played), parse_move(better), 500)


def touch(tab, card):
    nodes.press(nodes.only(tab.find("question-hand"), data_card=card))


def outcome(tab):
    return tab.find("question-answer").attributes["data-outcome"]


def try_mistakes(tab, days_later):
    tab.reload()
    tab.platform.calendar.day = TODAY + timedelta(days_later)
    tab.choose_in_menu("Statistics")
    tab.press("try-mistakes")


def waiting(device):
    return len(mistakes.load(device.store).waiting)


@pytest.fixture
def phone(expert):
    """It has reviewed a round with one mistake, where the 9 of diamonds was better."""
    expert.costs = [7]
    return reviewed(WASTED_WILD)


@pytest.mark.parametrize("shows_known", [False, True])
def test_a_question_looks_the_same_whatever_its_answer_and_the_hidden_cards(shows_known):
    pages = set()
    for other, played, better in (("3C 6C 7C", "8S:C", "4D"), ("KH QH 8D", "4D", "8S:H")):
        tab, asked = Device(), mark(["8S 4D 5H", other], played, better)
        Quiz(tab.core.dialogs, [asked], lambda _mark: Seating(["A", "B"], {})).ask()
        if shows_known:
            tab.press("review-known")
        pages.add(to_html(tab.find("panel")))
    assert len(pages) == 1


def test_the_answer_comes_after_with_its_reason_and_leads_back_to_the_review(phone):
    phone.press("find-better")
    touch(phone, "8H")
    assert not nodes.having(phone.page, data_testid="question-answer")
    nodes.press(nodes.only(phone.find("question-moves"), data_move="8H:S"))
    assert outcome(phone) == "as-before"
    answer = phone.text("question-answer")
    touch(phone, "9D")
    assert phone.text("question-answer") == answer
    phone.press("question-next")
    phone.press("review-mark-1")
    assert nodes.plain(nodes.of_class(phone.page, "review-verdict")) in answer


@pytest.mark.parametrize(("cost", "expected"), [(NOISE - 1, "as-good"), (NOISE, "worse")])
def test_a_move_as_good_as_the_experts_is_accepted(phone, expert, cost, expected):
    expert.costs = [cost / POINT]
    phone.press("find-better")
    touch(phone, "3D")
    assert outcome(phone) == expected


def test_cards_of_a_rank_are_added_one_by_one_and_the_call_is_made_for_the_person():
    question = Question(mark(["5D 5S 5H KC", "3C 6C 7C KH"], "5D", "5D+5H+5S!", rules="blackjack"))
    assert not question.may_touch("5S")
    for card in ("5D", "5S", "5S", "5H"):
        question.touch(card)
    assert ([str(move) for move in question.endings], question.outcome) == (["5D+5H"], None)
    question.touch("5S")
    assert question.outcome == "best"


def test_a_forgotten_call_is_not_asked():
    assert not mark(["4D 5S", "3C 6C"], "4D", "4D!", rules="family").is_askable


def test_a_mistake_leaves_the_list_once_solved_on_a_later_day_and_never_comes_back(phone, expert):
    before = phone.export()
    for days_later, card, left in ((0, "9D", 1), (1, "3D", 1), (1, "9D", 1), (2, "9D", 0)):
        expert.costs = [5]
        try_mistakes(phone, days_later)
        touch(phone, card)
        assert ("leaves your list" in phone.text("question-answer"), waiting(phone)) == (
            not left,
            left,
        )
    phone.press("question-next")
    assert phone.dialog == "statistics"
    tablet, expert.costs = Device(), [7]
    tablet.take(before)
    assert waiting(tablet) == 1
    tablet.take(phone.export())
    phone.take(before)
    assert waiting(tablet) == waiting(reviewed(WASTED_WILD, phone)) == 0


@pytest.mark.parametrize("leaves_by", ["Close", "Finish"])
def test_the_questions_lead_back_up_to_the_review_and_then_to_fresh_statistics(expert, leaves_by):
    expert.costs = [7, 6]
    phone = Device().play(carelessly_played())
    phone.choose_in_menu("Statistics")
    assert not nodes.having(phone.page, data_testid="quality-chart")
    nodes.press(*nodes.of_class(phone.page, "recent-row"))
    phone.wait()
    for _again in range(2):
        phone.press("find-better")
        for name in ("Show the answer", "Next", "Show the answer", leaves_by):
            phone.press(name)
        assert phone.dialog == "review"
    phone.press("Close")
    assert phone.find("quality-chart")
    assert phone.text("try-mistakes") == "Try my 2 mistakes again"
    phone.press("Close")
    assert phone.dialog is None


def test_the_statistics_no_longer_offer_a_mistake_that_was_just_solved(phone):
    try_mistakes(phone, 1)
    touch(phone, "9D")
    phone.press("Close")
    assert phone.dialog == "statistics"
    assert not nodes.having(phone.page, data_testid="try-mistakes")


def test_a_solved_mistake_is_not_said_to_leave_a_list_that_cannot_be_saved(phone):
    try_mistakes(phone, 1)
    phone.storage.room = 0
    touch(phone, "9D")
    assert "could not be saved" in phone.text("question-answer")
    assert "leaves" not in phone.text("question-answer")


def test_the_list_keeps_the_latest(expert, monkeypatch):
    tab = Device()
    for deal in range(1, 7):
        monkeypatch.setattr("time.time", lambda deal=deal: deal)
        expert.costs = [5] * 3
        reviewed(carelessly_played(target=50, deal=deal), tab)
    found = [mistake.found for mistake in mistakes.load(tab.store).waiting]
    assert found == sorted([3, 4, 5, 6] * 3)


def test_mistakes_dated_by_a_wrong_clock_give_way_to_a_new_one(tab):
    future = [mistakes.Mistake(str(n), 10**10, 0, {}) for n in range(mistakes.MOST_KEPT)]
    for news in (future, [mistakes.Mistake("new", 1, 0, {})]):
        mistakes.add(tab.store, mistakes.Mistakes(news, []))
    assert mistakes.load(tab.store).waiting[-1].key == "new"


@pytest.mark.parametrize("preset", ["classic", "pesten-plus", "tschausepp", "countdown"])
def test_a_kept_mistake_is_the_same_choice_whoever_dealt_its_round(expert, preset):
    match = carelessly_played(preset, seats=("classic", "human", "classic"))
    for index in range(min(len(match.rounds), 3)):
        expert.costs = list(range(5, 99))
        for found in finish(Study(match).of(range(index, index + 1)))[1].marks:
            kept = mistakes.mark_of(mistakes.mistake_of(found, 0, 0))
            assert finish(expert_ranking(kept.view)) == finish(expert_ranking(found.view))
            assert kept.cost == found.cost
            assert kept.view.scores[kept.seat] == found.view.scores[1]


def test_the_mistakes_of_version_1_can_be_tried():
    tab = Device(FakeStorage(**json.loads(released("coaching-v1.json"))))
    try_mistakes(tab, 1)
    touch(tab, "9D")
    assert (outcome(tab), waiting(tab)) == ("best", 0)
    assert "7" not in tab.text("question-answer")  # its gain, in card points


def test_a_mistake_of_version_1_stays_whole_beside_new_ones_and_gets_no_cost(phone):
    old = json.loads(released("coaching-v1.json"))
    phone.take(Device(FakeStorage(**old)).export())
    first, second = mistakes.load(phone.store).waiting
    assert first.choice == json.loads(old[mistakes.KEY])["waiting"][0]["choice"]
    assert [mistakes.mark_of(it).cost for it in (first, second)] == [0, 7 * POINT]


def test_a_mistake_of_version_1_that_is_found_again_takes_its_cost_and_its_habit(phone):
    (new,) = mistakes.load(phone.store).waiting
    choice = {key: value for key, value in new.choice.items() if key != "cost"}
    old = new._replace(choice=choice | {"points": 9}, habit=None)
    for both in ([old, new], [new, old]):
        store = Device().store
        for mistake in both:
            mistakes.add(store, mistakes.Mistakes([mistake], []))
        assert mistakes.load(store).waiting == [new]


def test_a_damaged_list_is_put_aside_and_the_statistics_say_so(phone):
    damaged = phone.stored[mistakes.KEY].replace('"better":"9D"', '"better":"KS"')
    phone.store.set(mistakes.KEY, damaged)
    try_mistakes(phone, 1)
    assert "Some statistics were damaged" in phone.text("panel")
    assert damaged in phone.stored.values()


@pytest.mark.parametrize("key", [mistakes.KEY, *(scale.key for scale in quality.SCALES)])
def test_a_backup_with_a_newer_list_is_refused_and_never_written(key):
    texts = json.loads(released("coaching-v1.json")) | json.loads(released("coaching-v2.json"))
    newer = {key: json.dumps(json.loads(texts[key]) | {"version": 3})}
    with pytest.raises(Refusal):
        Device().take(json.dumps(json.loads(Device().export()) | {"stored": newer}))
    tablet = Device()
    tablet.take(Device(FakeStorage(**newer)).export())
    assert newer[key] in tablet.stored.values()
