import json

import pytest

from huit.engine.document import MAX_BYTES, NewerVersion
from huit.engine.match import new_match
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.record import read_record, unknown_terms_of, write_record
from huit.engine.refusal import Refusal
from huit.engine.rules_format import unknown_terms
from tests.positions import as_data, dealt, finished, play, play_until

HANDS = ["AS 7D 8S TC QH 2C 9C", "3H 4H KD 5C 6C JS 2S"]
MATCH = dealt(HANDS, "5D", "KH 9S", moves="7D KD 8S:C 6C TC")
RESHUFFLED = next(
    match
    for deal in range(100)
    if (match := finished(new_match(CLASSIC, ("classic",) * 4, None, deal))).state.reshuffles
)


def edited(match, **changes):
    data = as_data(match)
    for key, value in changes.items():
        (data["rounds"][-1] if key in (*data["rounds"][-1], "winner") else data)[key] = value
    return json.dumps(data)


def test_a_record_is_written_in_the_published_notation():
    data = as_data(MATCH)
    (first,) = data.pop("rounds")
    assert data == {
        "format": "huit-americain/game",
        "version": 3,
        "rules": "classic",
        "seats": ["human", "classic"],
        "target": 100,
        "deal": 1,
    }
    assert first.pop("stock").startswith("KH 9S ")
    assert first == {
        "dealer": 1,
        "hands": HANDS,
        "starter": "5D",
        "reshuffles": [],
        "moves": "7D KD 8S:C 6C TC",
    }


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "chess"}, "“format” is not"),
        ({"version": True}, "“version” must be a whole number"),
        ({"rules": "uno"}, "“uno” is not a known rule set"),
        ({"seats": ["human"]}, "2 to 8 players, not 1"),
        ({"seats": ["human", "wizard"]}, "“wizard” is not a kind of player"),
        ({"target": 0}, "“target” must be"),
        ({"deal": 2**53}, "“deal” must be"),
        ({"id": 7}, "“id” must be text"),
        ({"rounds": []}, "no round"),
        ({"rounds": [3]}, "round 1: it is not a JSON object"),
        ({"dealer": 0}, "round 1: the dealer must be seat 1"),
        ({"hands": [HANDS[0], "3H"]}, "round 1: there must be 2 hands of 7 cards"),
        ({"starter": "AS"}, "round 1: AS is there more than once"),
        ({"starter": "XR"}, "round 1: XR is not in this deck"),
        ({"starter": "1Z"}, "round 1: “1Z” is not a card"),
        ({"stock": "KH"}, "round 1: AC is missing"),
        ({"moves": "7D 3H"}, r"round 1: move 2 \(3H\): 3H matches neither"),
        ({"moves": "7D KD 8S:Z"}, r"round 1: move 3 \(8S:Z\): “Z” is not a suit"),
        ({"winner": 0}, "round 1: it has a result, but its moves do not finish it"),
    ],
)
def test_an_invalid_record_is_refused_with_its_cause(changes, cause):
    with pytest.raises(Refusal, match=cause):
        read_record(edited(MATCH, **changes))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"points": 1000}, "“points” is 1000, but the moves give"),
        ({"winner": 9}, "“winner” is 9, but the moves give"),
        ({"reshuffles": []}, r"move \d+ \(draw\): reshuffle 1 is missing"),
        ({"reshuffles": ["AS 2S"]}, "reshuffle 1 is not the cards of the pile"),
        ({"moves": as_data(RESHUFFLED)["rounds"][0]["moves"] + " pass"}, "already over"),
        ({"rounds": as_data(RESHUFFLED)["rounds"] * 2}, "round 2: the match is already over"),
    ],
)
def test_a_wrong_ending_is_refused(changes, cause):
    with pytest.raises(Refusal, match=cause):
        read_record(edited(RESHUFFLED, **changes))


def test_only_the_last_round_may_be_unfinished():
    with pytest.raises(Refusal, match="round 2: the round before it is not finished"):
        read_record(edited(MATCH, rounds=as_data(MATCH)["rounds"] * 2))


def test_an_eight_cannot_be_the_starter():
    with pytest.raises(Refusal, match="8D has an effect"):
        read_record(write_record(dealt(HANDS, "8D")))


def test_a_newer_version_is_told_from_damage():
    with pytest.raises(NewerVersion):
        read_record(edited(MATCH, version=4, rounds="anything"))


def test_unknown_keys_survive_a_load_a_move_and_a_save():
    data = as_data(dealt(HANDS, "5D", rules=CLASSIC._replace(draws=2)))
    data["note"], data["rounds"][0]["mood"], data["rules"]["origin"] = {"a": [1]}, "calm", "Lyon"
    saved = as_data(play(read_record(json.dumps(data)), "7D"))
    data["rounds"][0]["moves"] = "7D"
    assert saved == data


@pytest.mark.parametrize("fits", [True, False])
def test_a_reshuffle_not_yet_reached_is_used_if_it_fits_the_pile(fits):
    generated = RESHUFFLED.rounds[0].reshuffles[0]
    recorded = generated[::-1] if fits else generated[1:]
    data = as_data(RESHUFFLED)
    data["rounds"][0].update(moves="", reshuffles=[" ".join(recorded)], winner=None, points=None)
    match = play_until(read_record(json.dumps(data)), lambda reached: reached.state.reshuffles)
    assert match.rounds[0].reshuffles == (recorded if fits else generated,)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_a_file_as_people_save_it_gives_the_same_match(encoding):
    data = as_data(MATCH)
    data["rounds"][0].update(moves=" 7d  Kd 8s : c\t6C 10c ", starter=" 5d ")
    text = json.dumps(data, indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert read_record(text.replace("TC", "10C").encode(encoding)) == MATCH


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" ", "empty"),
        (b"[1]", "not a JSON object"),
        (b'{"a":\n 1,,}', r"not valid JSON \(line 2"),
        (b'{"a": NaN}', "number"),
        (b'{"a": 1e999}', "number"),
        (b"\x89PNG\r\n", "save it as UTF-8"),
        (b'{"a": "\x81"}', "save it as UTF-8"),
        pytest.param(b"[" * 100_000, "nested deeper", id="deep"),
        pytest.param(b" " * (MAX_BYTES + 1), "larger than", id="large"),
    ],
)
def test_what_is_not_a_document_is_refused(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_record(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32-be"])
def test_deep_nesting_never_reaches_the_parser(encoding):
    # In UTF-16 and UTF-32, one byte of this letter is that of a quotation mark.
    with pytest.raises(Refusal, match="nested deeper"):
        read_record(('["Ģ",' + "[" * 100_000).encode(encoding))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n"])
def test_a_file_of_several_records_is_refused_as_such(line_end):
    line = write_record(MATCH) + line_end
    assert read_record(line) == MATCH
    with pytest.raises(Refusal, match="it holds several matches"):
        read_record(line * 2)


def test_a_misspelt_term_is_ignored_but_named():
    data = as_data(match := dealt(HANDS, "5D", rules=CLASSIC._replace(draws=2)))
    assert unknown_terms(data["rules"]) == unknown_terms_of(read_record(json.dumps(data))) == ()
    data["rules"]["freedraw"] = True
    read = read_record(json.dumps(data))
    assert read.rules == match.rules
    assert unknown_terms(data["rules"]) == unknown_terms_of(read) == ("freedraw",)


def test_brackets_in_a_text_are_not_nesting():
    assert read_record(edited(MATCH, note='\\"[' * 100)).extra == {"note": '\\"[' * 100}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"deck": 40}, "32, 36, 52 or 54"),
        ({"hand": 26}, "“hand” must be"),
        ({"deck": 32, "hand": 16, "ranks": {}}, "too few"),
        ({"ranks": {}}, "jokers must be wild"),
        ({"deck": 52}, "no rank X"),
        ({"ranks": {"X": {"wild": True, "atack": 2}}}, "rank X: “atack” is not a known term"),
        ({"ranks": {"X": {"wild": True, "stacks": True}}}, "only an attack"),
        ({"ranks": {"X": {"action": "attack"}}}, "“attack” is missing"),
        ({"deck": 32, "ranks": {r: {"can_finish": False} for r in "789TJQKA"}}, "go out"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(changes, cause):
    data = as_data(dealt(HANDS, "5D", rules=PRESETS["family"]._replace(name="Ours")))
    data["rules"].update(changes)
    with pytest.raises(Refusal, match=cause):
        read_record(json.dumps(data))
