import pytest

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.record import match_from_data
from huit.engine.refusal import Refusal
from huit.engine.rules import Role, roles
from huit.engine.scoring import Standing, scoring_of, usual_target
from tests.engine.tables import after, events_of, legal, position
from tests.positions import as_data, dealt

RULES = PRESETS["french"]._replace(playing_on=True, call=False)


def table(hands, rules=RULES, **fields):
    return position(hands, "5D", "KC KS QC QS 6C 6S", rules, **fields)


def test_the_round_goes_on_until_one_is_left_and_each_scores_for_those_behind():
    state = after(table("3D | 9D 9C | 4D | 4C"), "3D 9D 4D")
    assert (state.gone_out, state.turn, state.outcome) == ((0, 2), 3, None)
    assert events_of(state, "4C") == "play place out"
    end = after(state, "4C")
    assert end.outcome == (0, 3, False, (0, 2, 3, 1))
    assert Standing.level(4).after([end]).scores == (3, 0, 2, 1)


def test_a_last_wild_names_a_suit_until_it_ends_the_round():
    assert legal(table("8S | 9D | 4D")) == "8S:C 8S:D 8S:H 8S:S draw"
    assert legal(table("8S | | 4D", gone_out=(1,))) == "8S draw"


def test_going_out_on_a_skip_skips_the_next_player_still_in():
    assert after(table("7D | | 9D | 4D", gone_out=(1,)), "7D").turn == 3


def test_going_out_on_a_reverse_turns_play_round():
    state = after(table("JD | 9D | 4D"), "JD")
    assert (state.direction, state.turn) == (-1, 2)


def test_a_reverse_with_one_other_left_lets_its_player_go_again():
    assert after(table("JD 3C | | 4D", gone_out=(1,)), "JD").turn == 0


def test_going_out_on_an_attack_leaves_it_to_the_next_player_still_in():
    state = after(table("AD | | AS 9D | 4D", gone_out=(1,)), "AD")
    assert (state.turn, state.owed) == (2, 2)
    assert (after(state, "AS").turn, after(state, "AS take").turn) == (3, 2)


def test_going_out_on_again_gives_the_turn_to_the_next():
    state = table("AD | 9D | 4D", rules=RULES._replace(roles=roles({"A": Role(action="again")})))
    assert (events_of(state, "AD"), after(state, "AD").turn) == ("play place", 1)


def test_a_blocked_round_places_those_still_in_behind_those_who_are_out():
    state = table("KS | | 3C 4C | 7S", gone_out=(1,), reshuffles=50)._replace(stock=())
    assert after(state, "pass pass").outcome is None
    assert after(state, "pass pass pass").outcome == (1, 3, True, (1, 3, 2, 0))


def test_a_match_to_points_needs_one_seat_alone_in_front():
    end, scoring = after(table("3D | 9D"), "3D"), scoring_of(RULES)
    assert scoring.winner(Standing((5, 5), (5, 5)), end, 5) is None
    assert scoring.winner(Standing((6, 5), (6, 5)), end, 5) == 0


@pytest.mark.parametrize(
    ("preset", "target"),
    [("classic", 100), ("grand-huit", 500), ("makao", Rounds(5)), ("countdown", None)],
)
def test_rules_bring_their_usual_length(preset, target):
    assert usual_target(PRESETS[preset]) == target


def test_the_record_gives_the_places_and_they_are_checked():
    data = as_data(dealt(["7D", "9C", "7S"], "5D", "KS", rules="makao", moves="7D draw pass 7S"))
    assert [data["rounds"][0][key] for key in ("winner", "points", "places")] == [0, 2, [0, 2, 1]]
    data["rounds"][0]["places"] = [0, 1, 2]
    with pytest.raises(Refusal, match=r"“places” is \[0, 1, 2\], but the moves give \[0, 2, 1\]"):
        match_from_data(data)
