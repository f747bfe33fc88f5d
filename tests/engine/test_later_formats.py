"""Versions 2 and 3 of rule sets and records."""

import json
import re

import pytest

from huit.engine.length import Wins
from huit.engine.match import new_match
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.record import match_from_data, read_record, unknown_terms_of, write_record
from huit.engine.refusal import Refusal
from huit.engine.rules_format import read_rules, rules_from_data, rules_to_data
from tests.positions import as_data, dealt, finished
from tests.released import released


@pytest.mark.parametrize("players", [2, 3, 4, 8])
@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_plays_to_its_end_and_is_written_in_the_newest_version(preset, players):
    match = finished(
        new_match(PRESETS[preset], ("classic",) * players, 100 if preset != "makao" else 10, 1)
    )
    assert read_record(write_record(match)) == match
    assert as_data(match)["version"] == 3


def test_the_presets_never_change():
    written = json.loads(released("presets-v2.json")) | json.loads(released("presets-v3.json"))
    assert written.keys() == PRESETS.keys()
    for name, data in written.items():
        assert rules_from_data(data) == PRESETS[name]
        assert rules_to_data(PRESETS[name]) == data | {"version": 3}


def test_rounds_won_are_written_and_read_back():
    match = finished(new_match(CLASSIC, ("human", "classic"), Wins(3), 1))
    assert (as_data(match)["version"], as_data(match)["target"]) == (3, {"wins": 3})
    assert read_record(write_record(match)) == match
    assert match.standing.wins[match.winner] == 3


@pytest.mark.parametrize(
    ("rules", "hands", "moves"),
    [
        pytest.param("prsi", ["AD 9C", "AH 8C"], "AD", id="a skip to pass on"),
        pytest.param("contre-carte", ["4D KC", "9H 3C"], "4D", id="a call to catch"),
        pytest.param("contre-carte", ["4D KC", "9H 3C"], "4D!", id="a call that was made"),
        pytest.param("contre-carte", ["2D KC", "9H 3C"], "2D catch", id="a caught attacker"),
        pytest.param("pesten-plus", ["2D KC", "9H 3C"], "2D! take", id="a turn after a penalty"),
        pytest.param("blackjack", ["2D 2S 4C", "JS 3C 4H"], "2D+2S! JS", id="a mixed stack"),
        pytest.param("countdown", ["2D 2S", "9H 3C"], "2D+2S", id="a step down"),
        pytest.param("makao", ["JD 9C", "9H 3C"], "JD=7!", id="a demand"),
        pytest.param("makao", ["JD 9C", "5H 3C"], "JD=7! draw", id="a demand about to lapse"),
        pytest.param("makao", ["2D", "9H", "3C"], "2D", id="a player out"),
        pytest.param("switch", ["3D 2D 9C", "9H 3C 4C"], "3D+2D!", id="a run"),
        pytest.param("grand-huit", ["XR 9C", "9H 9H"], "XR! take", id="no suit to follow"),
        pytest.param("grand-huit", ["TD", "9H"], "TD", id="a card drawn for finishing"),
    ],
)
def test_a_reload_in_each_new_phase(rules, hands, moves):
    match = dealt(hands, "9D", rules=rules, moves=moves, target=None)
    assert read_record(write_record(match)) == match


@pytest.mark.parametrize(
    ("name", "winner", "scores"),
    [
        ("game-v2-countdown", 1, (0, 11)),
        ("game-v2-penalties", 1, (73, 0, 106)),
        ("game-v2-rounds-won", 1, (0, 112)),
        ("game-v3-places", 4, (4, 5, 1, 5, 8, 7)),
        ("game-v3-runs", 3, (0, 0, 0, 198, 0, 0, 0, 0)),
        ("game-v3-two-packs", 2, (48, 22, 12)),
        ("game-v3-anticlockwise", 2, (38, 82, 0)),
    ],
)
def test_a_released_record_replays(name, winner, scores):
    text = released(f"{name}.json")
    match = read_record(text)
    assert (match.winner, match.scores) == (winner, scores)
    assert as_data(match) == json.loads(re.sub(r'"version": ?2', '"version": 3', text))


def test_a_key_that_version_1_ignored_is_still_ignored():
    data = as_data(dealt(["4D KC", "9H 3C"], "9D", moves="4D"))
    data["rules"] |= {"version": 1, "countdown": True, "cards": 52, "colour": "red"}
    match = match_from_data(data)
    assert (match.rules.countdown, unknown_terms_of(match)) == (
        False,
        ("countdown", "cards", "colour"),
    )
    saved = read_record(write_record(match))
    assert (saved.rules, saved.rounds) == (match.rules, match.rounds)
    assert unknown_terms_of(saved) == ("colour",)


def test_a_key_that_version_2_ignored_is_still_ignored():
    data = as_data(dealt(["4D KC", "9H 3C"], "9D", moves="4D"))
    data["rules"] |= {"version": 2, "two_packs": True}
    match = match_from_data(data)
    assert (match.rules.two_packs, unknown_terms_of(match)) == (False, ("two_packs",))
    assert read_record(write_record(match)).rounds == match.rounds


DEMAND = {"action": "demand"}


@pytest.mark.parametrize(
    ("preset", "change", "cause"),
    [
        ("makao", {"version": 2}, "need “version” 3"),
        ("classic", {"runs": True}, "runs need several cards"),
        ("classic", {"ranks": {"8": {"names_suit": False}}}, "only a wild"),
        ("classic", {"ranks": dict.fromkeys("A23456789TJQK", DEMAND)}, "none to demand"),
        ("classic", {"ranks": {"8": DEMAND | {"wild": True}}}, "a wild cannot also demand"),
        ("countdown", {"cards": {"JS": DEMAND}}, "countdown cannot have a card that demands"),
        ("countdown", {"cards": {"JS": {"finish_draws": 1}}}, "cannot make its player draw"),
        ("sepp", {"cards": {"JS": {"finish_draws": 1, "can_finish": False}}}, "played last"),
        ("sepp", {"cards": {"JS": {"finish_draws": 1, "doubles": True}}}, "cannot double"),
        ("makao", {"cards": {"JS": {"doubles": True}}}, "no card can double"),
        ("makao", {"penalty_scoring": True}, "another way of scoring"),
        ("countdown", {"playing_on": True}, "another way of scoring"),
        ("classic", {"version": 1, "deck": 36}, "need “version” 2"),
        ("prsi", {"deck": 40}, "32, 36, 52 or 54"),
        ("prsi", {"catch": True}, "without the call"),
        ("prsi", {"call_penalty": 3}, "without the call"),
        ("blackjack", {"call_penalty": 6}, "from 1 to 5"),
        ("prsi", {"cards": {"2S": {}}}, "2S is not in this deck"),
        ("prsi", {"cards": {"QS": {}, "qs": {}}}, "QS is there more than once"),
        ("prsi", {"cards": {"Q": {}}}, "“Q” is not a card"),
        ("prsi", {"cards": []}, "“cards” must be an object"),
        ("prsi", {"cards": {"QS": {"passed_on": True}}}, "card QS: only a skip"),
        ("pesten-plus", {"cards": {"XR": {}}}, "jokers must be wild"),
        ("countdown", {"deck": 36, "ranks": {}}, "needs 52 cards"),
        ("countdown", {"cards": {"KS": {"wild": True}}}, "only the rank of a player’s count"),
        ("countdown", {"penalty_scoring": True}, "cannot have penalty scoring"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(preset, change, cause):
    with pytest.raises(Refusal, match=cause):
        read_rules(rules_to_data(PRESETS[preset]) | change)


@pytest.mark.parametrize(
    ("preset", "target", "cause"),
    [
        ("countdown", 100, "must be null"),
        ("countdown", {"wins": 3}, "must be null"),
        ("countdown", {"rounds": 3}, "must be null"),
        ("classic", {"rounds": 21}, "from 2 to 20"),
        ("classic", {"wins": 1}, "from 2 to 9"),
        ("classic", {"wins": 10}, "from 2 to 9"),
        ("classic", {}, "“wins” is missing"),
    ],
)
def test_a_bad_target_is_refused(preset, target, cause):
    data = as_data(new_match(PRESETS[preset], ("human", "classic"), None, 1))
    with pytest.raises(Refusal, match=cause):
        match_from_data(data | {"target": target})
