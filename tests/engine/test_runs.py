import pytest

from huit.engine.legal import is_legal, may_call
from huit.engine.moves import parse_move
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from huit.engine.round import legal_moves
from huit.engine.rules import Role, roles
from tests.engine.tables import after, events_of, position

SWITCH = PRESETS["switch"]
PLAIN_RUNS = SWITCH._replace(roles=roles({}), card_roles=())


def table(hand, pile="9D", others="9H 9S", rules=SWITCH, **fields):
    return position(f"{hand} | {others}", pile, "3H 4H 5H 6H 7H", rules, **fields)


@pytest.mark.parametrize("move", ["5D+6D+6S", "6D+5D+4D", "5D+6D+6S+7S", "6D+6S+5S+5D+4D"])
def test_a_run_goes_up_or_down_a_suit_and_across_a_rank(move):
    assert after(table("4D 5D 6D 5S 6S 7S QC QH"), move).top == move[-2:]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("5D+7D", "7D does not follow 5D in a run"),
        ("5D+6S", "6S does not follow 5D in a run"),
        ("KD+AD", "AD is wild and must be played alone"),
        ("AD:C+KD", "not a suit"),
        ("AD+KD", "AD is wild and must be played alone"),
        ("6S+6D", "matches neither"),
    ],
)
def test_what_is_not_a_run_is_refused_with_the_reason(move, cause):
    with pytest.raises(Refusal, match=cause):
        after(table("5D 7D 6S 6D KD AD"), move)


def test_the_ace_lies_next_to_the_king_and_the_two_and_never_the_seven():
    assert after(table("KD AD 2D 9C 9S", rules=PLAIN_RUNS), "KD+AD+2D").top == "2D"
    short = table("AD 7D KD 9C", rules=PLAIN_RUNS._replace(deck=32))
    assert not is_legal(short, parse_move("AD+7D"))


def test_cards_of_one_rank_run_whatever_their_effects():
    assert after(table("JD JS 3C 4S"), "JD+JS").owed == 5
    assert after(table("JD JS 3C 4S", pile="9S"), "JS+JD").owed == 0


def test_a_run_that_leaves_one_card_carries_the_call_or_pays_for_it():
    state = table("5D 6D 6S KC")
    assert may_call(state)
    assert after(state, "5D+6D+6S!").hands[0] == ("KC",)
    assert after(state, "5D+6D+6S").hands[0] == ("KC", "3H")
    assert not is_legal(state, parse_move("5D+6D!"))


def test_a_run_that_leaves_no_card_goes_out_with_no_effect():
    state = after(table("4D 3D 2D"), "4D+3D+2D")
    assert (state.outcome.winner, state.owed) == (0, 0)


def test_a_run_may_not_finish_on_a_barred_card():
    rules = PLAIN_RUNS._replace(roles=roles({"5": Role(can_finish=False)}))
    assert not is_legal(table("4D 5D", rules=rules), parse_move("4D+5D"))
    assert is_legal(table("4D 5D", rules=rules), parse_move("5D+4D"))


@pytest.mark.parametrize(
    ("move", "owed"), [("3D+2D", 2), ("3D+2D+2S", 4), ("2D+3D", 0), ("2D+3D+3S+2S", 2)]
)
def test_a_run_that_ends_on_an_attack_counts_only_the_cards_on_top(move, owed):
    assert after(table("2D 3D 3S 2S QC TH"), move).owed == owed


def test_an_answer_is_never_a_run():
    state = table("2S 2C 3S QC TH", pile="2D", owed=2)
    assert not is_legal(state, parse_move("2S+3S"))
    assert after(state, "2S+2C").owed == 6


@pytest.mark.parametrize(
    ("move", "skips", "turn"),
    [("8D", 1, 2), ("8D+8S", 2, 3), ("8D+8S+8C", 3, 0), ("8D+8S+8C+8H", 3, 0), ("8D+7D", 0, 1)],
)
def test_skips_add_up_to_all_the_others(move, skips, turn):
    state = table("8D 8S 8C 8H 7D QC TH", others="9H | 9S | 9C")
    assert (events_of(state, move).count("skip"), after(state, move).turn) == (skips, turn)


def test_skips_that_are_passed_on_do_not_add_up():
    rules = PRESETS["makao"]._replace(skips_add_up=True)
    assert after(table("4D 4S QC TH", others="9H | 9S", rules=rules), "4D+4S wait").turn == 2


def test_a_huge_hand_is_not_listed_whole_but_its_longest_run_is_legal_and_can_be_called():
    run = [rank + suit for suit in "DS" for rank in "3456" for _twin in range(2)]
    run = run[:8] + run[:7:-1]
    state = table(" ".join([*run, "QC"]), rules=SWITCH._replace(two_packs=True))
    assert len(legal_moves(state)) < 1_000
    assert may_call(state, tuple(run[:8]))
    assert after(state, "+".join(run) + "!").hands[0] == ("QC",)
