"""Each reason is true of its move and false of the other, by what the engine then does."""

from itertools import islice, permutations
from typing import get_args

import pytest
from hypothesis import given, settings

from huit.engine.match import new_match
from huit.engine.moves import parse_move
from huit.engine.presets import PRESETS
from huit.engine.round import legal_moves
from huit.players import classic
from huit.players.advice import advise, reason_for
from huit.players.expert import choice
from huit.players.expert.network import SCORE_UNIT
from huit.players.reasons import UNEXPLAINED, Reason, ReasonKind
from huit.players.work import finish
from tests.players.claims import Made, tells_apart
from tests.players.tables import move_of, to_move
from tests.positions import dealt
from tests.strategies import deals, new_matches, random_round

RARE = [
    ("pesten-plus", ["4D 5S", "3D 6C"], "4D"),
    ("french", ["4D", "3H"], ""),
    ("countdown", ["4D", "3H"], ""),
    ("american", ["AD 4D", "3H 6C", "3S 6S"], ""),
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
                kinds.add(reason.kind)
    return kinds


def test_every_reason_tells_the_moves_apart_and_each_kind_is_given():
    kinds = {"only-move", *UNEXPLAINED}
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


@settings(max_examples=20)
@given(new_matches(), deals)
def test_every_reason_tells_the_moves_apart_under_any_rules(match, seed):
    checked_reasons(match, seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hint_sets_the_experts_move_against_the_classic_one(preset):
    for match in islice(random_round(new_match(PRESETS[preset], ("classic",) * 3, 100, 4), 4), 40):
        if not (view := to_move(match)).legal:
            break
        move, reason = finish(advise(view))
        other, obvious = reason.instead_of, classic.choose(view)
        assert str(move) == move_of("expert", match)
        if (move.card[:1], move.suit) != (obvious.card[:1], obvious.suit) and view.hand[1:]:
            assert other == obvious or set(move.cards) == set(view.hand)
        if reason.kind == "only-move":
            assert len({it._replace(call=False) for it in legal_moves(match.state)}) == 1
        elif other and reason.kind not in UNEXPLAINED:
            assert tells_apart(reason, Made(match, move), Made(match, other))


@pytest.mark.parametrize(
    ("gap", "kind"), [(SCORE_UNIT - 1, "close-call"), (SCORE_UNIT, "best-odds")]
)
def test_a_choice_with_no_reason_is_called_close_only_if_it_is(monkeypatch, gap, kind):
    def ranking(_view):
        yield 0.0
        return {parse_move("QD"): 0, parse_move("KD"): gap}

    monkeypatch.setattr(choice, "ranking", ranking)
    advice = finish(advise(to_move(dealt(["QD KD 4S", "3H 6C 7C"], "9D"))))
    assert advice.reason == Reason(kind, instead_of=parse_move("KD"))


@pytest.mark.parametrize(
    ("hands", "moves", "move", "other", "reason"),
    [
        (["KD 8S 4C", "3H 6C 7C"], "", "KD", "8S:C", Reason("keeps-wild")),
        (
            ["7H 4S 4H 2H 3S", "2C 3C 4C 5C 6D"],
            "7H draw 7C draw 9C 4C",
            "4H",
            "4S",
            Reason("opponent-drew-on-suit", seat=1, suit="H"),
        ),
        (["8D 4C", "3H 6C"], "", "8D:C", "8D:S", Reason("keeps-follow-up", cards=("4C",))),
    ],
)
def test_the_weightiest_difference_is_the_one_given(hands, moves, move, other, reason):
    view = to_move(dealt(hands, "KH", "7C 9C", moves=moves))
    assert reason_for(view, parse_move(move), parse_move(other)) == reason


def test_a_move_alone_is_set_against_the_classic_one_or_else_any_other():
    view = to_move(dealt(["KD 2D 2S 8S", "3H 6C 7C 9C"], "9D"))
    assert reason_for(view, parse_move("KD")).kind == "keeps-pair"
    assert reason_for(view, parse_move("2D")).kind == "hard-to-switch"


def test_points_are_no_reason_where_they_decide_nothing():
    def kind(target):
        view = to_move(dealt(["KD 2D 4S", "3H 6C 7C"], "9D", target=target))
        return reason_for(view, parse_move("KD"), parse_move("2D")).kind

    assert (kind(100), kind(None)) == ("sheds-points", "best-odds")


def test_a_suit_is_counted_as_the_hand_shows_it_with_its_eight():
    view = to_move(dealt(["8S 8D KD 4D 3H", "3C 4C 5C 6C 7C"], "9C"))
    reason = reason_for(view, parse_move("8S:D"), parse_move("8S:H"))
    assert reason == Reason("longest-suit", suit="D", count=3)


def test_an_answer_spares_no_more_cards_than_are_left_to_draw():
    match = dealt(["2D 4S 5S", "2H 6C 7C"], "9D", rules="american", moves="2D")
    view = to_move(match)._replace(stock_size=0)
    assert reason_for(view, parse_move("2H"), parse_move("take")) == Reason(
        "answers-attack", count=1
    )


def test_a_card_that_may_not_finish_is_not_promised_as_the_next():
    view = to_move(dealt(["7D 8D", "3H 6C"], "9D", rules="pesten"))
    assert reason_for(view, parse_move("7D!"), parse_move("8D!")).kind != "plays-again"
