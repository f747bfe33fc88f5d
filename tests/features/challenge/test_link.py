"""Writing and reading a challenge link."""

from urllib.parse import urlencode

import pytest

from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from huit.features.challenge.link import Challenge, challenge_from, read_challenge, write_challenge
from huit.play.result import UNKNOWN, Result
from huit.play.setup import Setup, begin
from huit.shell.links import read_address
from tests.positions import dealt, finished
from tests.released import released

CUSTOM = PRESETS["french"]._replace(hand=6, name="Chez Mémé")
CHALLENGES = [
    Challenge(Setup(), 4217, Result(104, 37), "0123abcd"),
    Challenge(Setup(3, None, "expert", CUSTOM), 7, Result(0, 23, True, expert=UNKNOWN), "89abcdef"),
    Challenge(Setup(), 4217, None, "0123abcd"),
]
ANSWERS = [
    Challenge(Setup(), 4217, Result(61, 100), "89abcdef", True, Result(104, 37, helped=True)),
    Challenge(Setup(), 4217, Result(61, 100), "89abcdef", True),
]
MARKED = [
    CHALLENGES[0]._replace(result=Result(104, 37).as_replay()),
    Challenge(
        Setup(target=None).seated(("expert", "human", "easy")),
        5,
        Result(0, 69, expert="1a2b3c4d"),
        "89abcdef",
        is_answer=True,
        answered=Result(12, 0, expert=UNKNOWN).as_replay(),
    ),
    ANSWERS[1],
]


def read(query):
    return read_challenge(read_address(f"?{query}").parameters)


def test_links_written_by_version_1_open():
    lines = released("challenge-links-v1.txt").split()
    assert list(map(read, lines)) == CHALLENGES


def test_answers_written_by_version_1_open():
    lines = released("challenge-answers-v1.txt").split()
    assert list(map(read, lines)) == ANSWERS


def test_links_written_by_version_4_open_and_are_written_so():
    lines = released("challenge-links-v4.txt").split()
    assert list(map(read, lines)) == MARKED
    assert [urlencode(write_challenge(challenge)) for challenge in MARKED] == lines


@pytest.mark.parametrize("answered", ["", "none", "105-37-helped", "104-37-helped.00000000"])
def test_an_altered_answer_is_refused(answered):
    old = read_address("?" + released("challenge-answers-v1.txt").split()[0]).parameters
    for link in (old, write_challenge(ANSWERS[0])):
        with pytest.raises(Refusal, match="changed on the way"):
            read_challenge(link | {"answer": answered})


@pytest.mark.parametrize("challenge", CHALLENGES + ANSWERS + MARKED)
def test_a_link_survives_what_messaging_apps_add(challenge):
    query = urlencode(write_challenge(challenge))
    for received in (query, f"{query}).", f"{query}&fbclid=x", f"lang=en&{query}"):
        assert read(received) == challenge


@pytest.mark.parametrize("challenge", CHALLENGES + MARKED)
def test_a_link_cut_or_altered_anywhere_is_refused(challenge):
    query = urlencode(write_challenge(challenge))
    for place, char in enumerate(query):
        altered = query[:place] + ("4" if char == "3" else "3") + query[place + 1 :]
        for damaged in (query[:place], altered):
            with pytest.raises(Refusal):
                read(damaged)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"result": ""}, "“result” is missing"),
        ({"level": ""}, "“level” is missing"),
        ({"challenge": ""}, "“challenge” is missing"),
        ({"result": "104-3"}, "its result, “104-3”, is cut short"),
        ({"result": "9999999-0-alone"}, "its result"),
        ({"result": "105-37-alone"}, "changed on the way"),
        ({"players": "3"}, "changed on the way"),
        ({"players": "9"}, "“players” must be a whole number"),
        ({"challenge": "1.0123"}, "code is damaged"),
        ({"challenge": "9" * 5000 + ".0123abcd.0123abcd"}, "code is damaged"),
        ({"challenge": "5.anything", "deal": ""}, "newer version"),
    ],
)
def test_the_refusal_names_the_cause(change, cause):
    with pytest.raises(Refusal) as refused:
        read_challenge(write_challenge(CHALLENGES[0]) | change)
    assert cause in str(refused.value)


def test_only_cards_that_a_link_can_give_again_are_shared():
    match = finished(begin(Setup(3), 9))
    assert challenge_from(match, None)[:2] == (Setup(3), 9)
    assert challenge_from(match._replace(seats=("human", "easy", "human")), None) is None
    assert challenge_from(dealt(["5H 2C", "KS QS"], "5D"), None) is None
