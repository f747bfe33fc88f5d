"""Each reason is true of its move and false of the other, by what the engine then does."""

from itertools import islice, permutations
from typing import get_args

import pytest
from hypothesis import given, settings

from huit.engine.length import Wins
from huit.engine.match import new_match
from huit.engine.moves import parse_move
from huit.engine.presets import PRESETS
from huit.engine.round import legal_moves
from huit.features.help.strategy import GAINS
from huit.players import chances, classic
from huit.players.advice import advise, reason_for
from huit.players.reasons import NO_REASON, Reason, ReasonKind
from huit.players.work import finish
from tests.players.claims import Made, tells_apart
from tests.players.tables import move_of, to_move
from tests.positions import dealt
from tests.strategies import deals, new_matches, random_round
from tools.bench.arena import pupil

RARE = [
    ("pesten-plus", ["4D 5S", "3D 6C"], "4D"),
    ("french", ["4D", "3H"], ""),
    ("countdown", ["4D", "3H"], ""),
    ("pesten", ["4D 7D", "3H 6C"], ""),
]


def checked_reasons(opening, seed, moves=40):
    """The kinds of reason given between the moves of a random round, each one checked."""
    kinds = set()
    for match in islice(random_round(opening, seed), moves):
        view = to_move(match)
        made = {move: Made(match, move) for move in view.moves[:3] + view.moves[-2:]}
        for move, other in permutations(made, 2):
            reason = reason_for(view, move, other)
            if reason.kind != "best-odds":
                assert tells_apart(reason, made[move], made[other]), (
                    view.hand,
                    move,
                    other,
                    reason,
                )
                assert reason_for(view, other, move) == NO_REASON
                kinds.add(reason.kind)
    return kinds


def test_every_reason_tells_the_moves_apart_and_each_kind_is_given():
    kinds = {"only-move", "best-odds"}
    for preset, hands, moves in RARE:
        kinds |= checked_reasons(dealt(hands, "9D", rules=preset, moves=moves), 0)
    for deal, rules in enumerate(list(PRESETS.values())[:13] * 3):
        opening = new_match(rules, ("classic",) * (2 + deal // 13 % 3), 100, deal)
        kinds |= checked_reasons(opening, deal)
    assert kinds == set(get_args(ReasonKind))


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("preset", ["grand-huit", "makao", "switch", "sepp"])
def test_every_reason_tells_the_moves_apart_under_the_last_presets(preset, players):
    assert checked_reasons(new_match(PRESETS[preset], ("classic",) * players, 100, 1), 1, 100)


def test_every_reason_tells_the_moves_apart_at_a_table_of_eight():
    assert checked_reasons(new_match(PRESETS["american"], ("classic",) * 8, 100, 1), 1, 100)


@settings(max_examples=20)
@given(new_matches(), deals)
def test_every_reason_tells_the_moves_apart_under_any_rules(match, seed):
    checked_reasons(match, seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hint_sets_the_experts_move_against_the_classic_one(preset):
    for match in islice(random_round(new_match(PRESETS[preset], ("classic",) * 3, 100, 4), 4), 40):
        if not (view := to_move(match)).legal:
            break
        move, reason, _chance, other, _cost = finish(advise(view))
        obvious = classic.choose(view)
        assert str(move) == move_of("expert", match)
        if (move.card[:1], move.suit) != (obvious.card[:1], obvious.suit) and view.hand[1:]:
            assert other == obvious or set(move.cards) == set(view.hand)
        if reason.kind == "only-move":
            assert len({it._replace(call=False) for it in legal_moves(match.state)}) == 1
        elif other and reason != NO_REASON:
            assert tells_apart(reason, Made(match, move), Made(match, other))


def test_no_reason_goes_against_the_strategy_tips():
    """Under the classic rules with two players, each is a tip that no earlier one overrules."""
    kinds = ["keeps-wild", "longest-suit", "opponent-drew-on-suit", "sheds-points"]
    tips, given = ["keep-wild", "name-longest", "press-weak-suit", "shed-costly"], set()
    assert list(GAINS)[:4] == tips
    for deal in range(25):
        opening = new_match(PRESETS["classic"], ("classic",) * 2, 100, deal)
        for view in map(to_move, islice(random_round(opening, deal), 40)):
            for move, other in permutations(view.legal, 2):
                if (reason := reason_for(view, move, other)) != NO_REASON:
                    given.add(reason.kind)
                    for tip in tips[: kinds.index(reason.kind) + 1]:
                        assert pupil.HABITS[tip](view, [move, other]) != [other], (tip, reason)
    assert given == set(kinds)


@pytest.mark.parametrize(("found", "cost"), [([6200, 5900], 300), ([6200, 6300], 0)])
def test_a_hint_has_the_chance_after_its_move_and_what_the_other_would_cost(
    monkeypatch, found, cost
):
    asked = []

    def after_each(_view, moves):
        asked.extend(moves)
        yield 0.0
        return found

    monkeypatch.setattr(chances, "after_each", after_each)
    advice = finish(advise(to_move(dealt(["QD KD 4S", "3H 6C 7C"], "9D"))))
    assert asked == [advice.move, advice.instead_of]
    assert (advice.reason, advice.chance, advice.cost) == (NO_REASON, 6200, cost)


def why(hands, move, other, top="9D", stock="", **more):
    view = to_move(dealt(hands, top, stock, **more))
    return reason_for(view, parse_move(move), parse_move(other))


def test_a_move_alone_is_set_against_the_classic_one_or_else_any_other():
    view = to_move(dealt(["KD 2D 2S 8S", "3H 6C 7C 9C"], "9D"))
    assert reason_for(view, parse_move("KD")).kind == "sheds-points"
    assert reason_for(view, parse_move("2D")) == NO_REASON


@pytest.mark.parametrize(
    ("rules", "hand", "move", "other"),
    [
        ("classic", "KD 2D 2S", "2D", "KD"),  # keeps a pair, and the costly card
        ("classic", "KD 9S 4C", "KD", "9S"),  # sheds one point more
        ("classic", "KD 8S 4C", "8S:C", "KD"),  # sheds the wild's 50 points
        ("french", "KD 4S 4C", "KD", "draw"),  # only makes the hand smaller
        ("french", "8S 4S 4C", "draw", "8S:C"),  # saves the wild by drawing
        ("american", "QD 3D 4C", "QD", "3D"),  # sheds points with a card that skips
        ("pesten", "JS 3D 4C", "3D", "JS:C"),  # saves a wild that may not be played last
    ],
)
def test_a_small_or_doubtful_difference_is_no_reason(rules, hand, move, other):
    assert why([hand, "3H 6C 7C"], move, other, rules=rules) == NO_REASON


def test_a_suit_that_was_drawn_on_is_a_reason_until_a_card_of_it_may_have_come():
    def reason(stock, moves):
        return why(["7H 4S 4H 2H 5D KS", "2C 3C 4C TC 6C 9C"], "4H", "4S", "KH", stock, moves=moves)

    assert reason("7D 4D", "7H draw 7D 5D draw 4D") == Reason("opponent-drew-on-suit", 1, "H", 6)
    assert reason("7D QC 4D", "7H draw 7D 5D draw draw 4D") == NO_REASON


def test_a_suit_that_was_drawn_on_is_no_reason_if_the_other_is_as_hard_to_follow():
    hands = ["7H 4S 4H 2H 3S", "2C 3C 4C 5C 6D"]
    view = to_move(dealt(hands, "KH", "7C 9C", moves="7H draw 7C draw 9C 4C"))
    assert reason_for(view, parse_move("4H"), parse_move("4S")).suit == "H"
    spades = tuple(f"{rank}S" for rank in "A25679TJQK")
    view = view._replace(pile=spades + view.pile, stock_size=view.stock_size - len(spades))
    assert reason_for(view, parse_move("4H"), parse_move("4S")) == NO_REASON


@pytest.mark.parametrize(
    ("target", "kind"), [(100, "sheds-points"), (None, "best-odds"), (Wins(3), "best-odds")]
)
def test_points_are_no_reason_where_they_decide_nothing(target, kind):
    assert why(["KD 2D 4S", "3H 6C 7C"], "KD", "2D", target=target).kind == kind


def test_a_wild_that_is_kept_counts_in_no_suit():
    reason = why(["8S 8D KD 4D 3H", "3C 4C 5C 6C 7C"], "8S:D", "8S:H", "9C")
    assert reason == Reason("longest-suit", suit="D", count=2, card="8D")


def test_an_answer_spares_no_more_cards_than_are_left_to_draw():
    match = dealt(["2D 4S 5S", "2H 6C 7C"], "9D", rules="american", moves="2D")
    view = to_move(match)._replace(stock_size=0)
    assert reason_for(view, parse_move("2H"), parse_move("take")) == Reason(
        "answers-attack", count=1
    )
