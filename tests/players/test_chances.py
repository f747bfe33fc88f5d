from hypothesis import given, settings

from huit.engine.length import Rounds, Wins
from huit.engine.moves import CATCH, parse_move
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.scoring import Standing
from huit.players import SURE
from huit.players.chances import after_each, before_deal
from huit.players.work import finish
from tests.players.tables import positions, to_move
from tests.positions import dealt


def chances(view, *moves):
    return finish(after_each(view, list(map(parse_move, moves))))


def at(*scores, rules=CLASSIC, target=100, wins=(0, 0)):
    return before_deal(rules, Standing(scores, wins, (0, 0)), target, 0)


@settings(max_examples=60)
@given(positions())
def test_every_legal_move_has_a_chance_and_only_a_way_out_is_sure(match):
    view = to_move(match)
    moves = view.moves[:4] + view.moves[-2:]
    for move, chance in zip(moves, finish(after_each(view, moves)), strict=True):
        assert 0 < chance <= SURE - (len(move.cards) < len(view.hand) and move != CATCH)


def test_a_lead_is_worth_more_as_the_end_nears_whatever_the_scoring():
    assert at(0, 90) < at(0, 40) < at(0, 0) < at(40, 0) < at(90, 0)
    club = PRESETS["maumau-club"]
    assert at(90, 0, rules=club) < at(0, 0, rules=club) < at(0, 90, rules=club)
    assert at(0, 0, target=Wins(3), wins=(0, 2)) < at(0, 0, target=Wins(3), wins=(2, 0))
    early, late = (at(0, 60, target=Rounds(5), wins=(0, played)) for played in (1, 4))
    assert late < early


def test_going_out_is_sure_only_if_any_hand_would_do():
    view = to_move(dealt(["7D", "3C 4C 5C"], "9D"))
    assert chances(view._replace(scores=(97, 0)), "7D") == [SURE]
    assert SURE * 0.9 < chances(view._replace(scores=(96, 0)), "7D")[0] < SURE


def test_a_forgotten_call_and_a_missed_catch_have_a_cost():
    view = to_move(dealt(["KD 4D", "3C 4C 5C"], "9D", rules="french", target=None))
    called, forgotten = chances(view, "KD!", "KD")
    assert called - forgotten > SURE // 10
    match = dealt(["KD 4C", "4D 5H 6H"], "9D", rules="contre-carte", target=None, moves="KD")
    caught, missed = chances(to_move(match), "catch", "4D")
    assert caught - missed > SURE // 20
