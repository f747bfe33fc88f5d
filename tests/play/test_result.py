"""A result, kept in a record and set beside a friend's."""

import json
from pathlib import Path

import pytest

from huit.play.links import digest
from huit.play.result import EXPERTS, Result, friends_result, with_friend
from huit.play.setup import Setup, begin
from huit.players.expert import weights
from tests.positions import tagged

TO_BEAT = Result(30, 0)


@pytest.mark.parametrize(
    "kept",
    [
        None,
        "104-37",
        [1, 2],
        {},
        {"version": 2, "score": 1, "against": 0},
        {"version": 1, "score": "<b>", "against": 0},
        {"version": 1, "score": True, "against": 0},
        {"version": 1, "score": 1e300, "against": 0},
        {"version": 1, "score": 1, "against": -1},
        {"version": 1, "score": 1, "against": 0, "helped": "no"},
    ],
    ids=str,
)
def test_a_result_from_a_file_is_not_trusted(kept):
    assert friends_result(tagged(begin(Setup()), challenge=kept)) is None


@pytest.mark.parametrize(
    ("mine", "verdict"),
    [
        (Result(101, 70), "You beat your friend by 1 point!"),
        (Result(30, 0, helped=True), "You and your friend are level!"),
        (Result(99, 100), "Your friend did better by 31 points."),
    ],
)
def test_the_larger_lead_is_the_better_result(mine, verdict):
    assert with_friend(mine, TO_BEAT).verdict == verdict


def digest_of(*networks):
    files = (Path(weights.__file__).with_name(f"{it}.json") for it in networks)
    return digest("|".join(json.loads(it.read_bytes())["weights"] for it in files))


def test_the_expert_is_named_after_the_weights_that_are_shipped():
    """After a training, name the family by its digest. The classic name is older than that rule."""
    classic = digest_of("crowd", "duel")
    classic = {"4b179b7e": "2226fa46"}.get(classic, classic)
    assert {"classic": classic, "house": digest_of("house")} == EXPERTS
