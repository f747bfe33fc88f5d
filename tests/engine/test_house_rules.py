import pytest

from huit.engine.presets import PRESETS
from huit.engine.round import Outcome
from huit.engine.rules import PLAIN
from tests.engine.tables import after, events_of, legal, position

STOCK = "3C 4C 6C 9C QC KC 3H 4H 6H 9H"


def terms(rules):
    """A preset as the words of the specification's table."""
    words = []
    for rank in rules.ranks:
        if (role := rules.role(rank)) != PLAIN:
            said = [role.wild and "wild", role.action, role.attack, role.stacks and "stacks"]
            said += [role.wild_cancels and "cancellable", not role.can_finish and "not-last"]
            words.append(" ".join(map(str, [rank, *filter(None, [*said, role.points])])))
    return (rules.deck, rules.hand, rules.draws, rules.free_draw, rules.call, "; ".join(words))


RELEASED = {
    "classic": (52, None, 3, False, False, "8 wild"),
    "american": (52, None, 3, False, False, "A reverse; 2 attack 2 stacks; 8 wild; Q skip"),
    "french": (
        *(52, 7, 1, True, True),
        "A attack 2 stacks cancellable; 2 attack 2; 7 skip; 8 wild; T again not-last; J reverse",
    ),
    "family": (
        54,
        7,
        1,
        True,
        True,
        "A reverse; 2 attack 2 stacks; 8 wild; J skip; X wild attack 4",
    ),
    "maumau": (32, 5, 1, True, True, "A 11; 7 attack 2 stacks; 8 skip; J wild 20"),
    "pesten": (
        *(54, 7, 1, True, True),
        (
            "A reverse not-last; 2 attack 2 stacks not-last; 7 again not-last; 8 skip not-last; "
            "J wild not-last; X wild attack 5 stacks not-last"
        ),
    ),
}


def test_a_released_preset_never_changes():
    assert {name: terms(PRESETS[name]) for name in RELEASED} == RELEASED
    assert [name for name in RELEASED if not PRESETS[name].wild_on_wild] == ["maumau"]


@pytest.mark.parametrize(
    ("rules", "hands", "pile", "moves", "expected"),
    [
        ("american", "2D KS | 2S 8H 7D", "5D", "2D", "2S take"),
        ("french", "2D KS QS | 2S 8H 7D", "5D", "2D", "take"),
        ("french", "AD KS QS | AS 8H 7D", "5D", "AD", "AS 8H:C 8H:D 8H:H 8H:S take"),
        ("french", "KD 2S QS | 2H", "5D", "", "KD draw"),
        ("french", "KD 2S QS | 2H", "5D", "draw", "KD pass"),
        ("french", "KD 2S | 2H", "5D", "", "KD! KD draw"),
        ("french", "TD | 2H", "5D", "", "draw"),
        ("french", "TD | 2H", "5D", "draw", "TD! TD pass"),
        ("maumau", "JD KS QS | JS 9H TS", "9D", "JD:H", "9H draw"),
        ("pesten", "2D KS QS | 2S", "5D", "2D", "take"),
        ("pesten", "XR KS QS | XB 2D JS", "5D", "XR:D", "XB:C XB:D XB:H XB:S take"),
        ("family", "XR KS QS | XB 2D 8S", "5D", "XR:D", "take"),
    ],
)
def test_legal_moves(rules, hands, pile, moves, expected):
    assert legal(after(position(hands, pile, STOCK, rules), moves)) == expected


def test_free_drawing_stops_at_a_playable_card_not_at_one_already_held():
    rules = PRESETS["french"]._replace(draws=None)
    state = position("KD 2S QS | 2H", "5D", "3C 4C 6C 9C 3D 4D", rules)
    assert legal(after(state, "draw draw draw draw")) == "KD draw"
    assert legal(after(state, "draw draw draw draw draw")) == "KD 3D pass"


def test_free_draw_with_nothing_to_draw_must_play():
    assert legal(position("KD 2S QS | 2H", "5D", "", "french")) == "KD"
    assert legal(after(position("KD 2S QS | 2H", "5D", "3C", "french"), "draw")) == "KD pass"


def test_stacked_attacks_pass_on_their_sum_and_are_spent_once_taken():
    state = after(position("2D KS | 2S 7D | 3S", "5D", STOCK, "american"), "2D 2S")
    assert (state.turn, state.owed) == (2, 4)
    state = after(state, "take")
    assert (len(state.hands[2]), state.turn, state.owed, legal(state)) == (5, 0, 0, "KS")


def test_a_wild_cancels_an_attack_and_nobody_draws():
    state = after(position("AD KS QS | 8H 7D 3S", "5D", STOCK, "french"), "AD")
    assert events_of(state, "8H:S") == "play cancel"
    state = after(state, "8H:S")
    assert (state.owed, state.turn, len(state.stock)) == (0, 0, 10)


def test_no_wild_on_a_wild_allows_an_answer():
    rules = PRESETS["pesten"]._replace(wild_on_wild=False)
    state = after(position("XR KS QS | XB 2D JS", "5D", STOCK, rules), "XR:D XB:H")
    assert state.owed == 10


def test_skip_and_reverse_at_a_larger_table():
    state = position("QD AD KS | 3S | 4S | 7D 6S", "5D", STOCK, "american")
    assert after(state, "QD").turn == 2
    assert (after(state, "AD").turn, after(state, "AD 7D").turn) == (3, 2)


def test_again_gives_a_new_allowance_of_draws():
    state = after(position("KS QS | 2H", "5D", f"TD {STOCK}", "french"), "draw TD")
    assert (state.turn, legal(state)) == (0, "draw")


def test_a_last_card_ends_the_round_with_its_effect_unplayed():
    state = position("2D | 8S KH", "5D", STOCK, "american")
    assert events_of(state, "2D") == "play out"
    assert after(state, "2D").outcome == Outcome(0, 60)


def test_a_forgotten_call_uses_none_of_the_turns_draws():
    state = after(position("TD KS | 2H", "5D", STOCK, "french"), "TD")
    assert (state.turn, len(state.hands[0]), legal(state)) == (0, 3, "draw")


def test_any_card_goes_on_a_joker_that_starts():
    assert legal(position("KS 3H 4D | 2H", "XR", "", "family")) == "KS 3H 4D"


@pytest.mark.parametrize(
    ("rules", "card", "points"),
    [("maumau", "JS", 20), ("maumau", "AS", 11), ("maumau", "8S", 8), ("pesten", "XR", 50)],
)
def test_card_values(rules, card, points):
    assert PRESETS[rules].points(card) == points
