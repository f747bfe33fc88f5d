"""A result, kept in a record and set beside a friend's."""

from pathlib import Path

import pytest

from huit.play.links import digest
from huit.play.result import EXPERT, Result, friends_result, with_friend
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


def test_the_expert_is_named_after_the_weights_that_are_shipped():
    """After a training, give `EXPERT` the value that this finds."""
    networks = sorted(path.stem for path in Path(weights.__file__).parent.glob("*.json"))
    assert digest("|".join(weights.stored(network)[1] for network in networks)) == EXPERT
