"""Challenges from a table other than one person, first, against one level."""

import pytest

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from huit.features.challenge.link import challenge_from, read_challenge, write_challenge
from huit.play.result import match_result
from huit.play.setup import Setup, begin
from tests.positions import finished
from tests.released import released
from tests.tab import Tab


def at(*seats):
    return begin(Setup(target=None).seated(seats), 5)


@pytest.mark.parametrize("seats", [("easy", "human"), ("human", "easy", "classic")], ids=str)
def test_the_friend_gets_the_same_seat_and_opponents(seats):
    match = finished(at(*seats))
    link = write_challenge(challenge_from(match, match_result(match)))
    friend = Tab(address="?" + "&".join(f"{key}={value}" for key, value in link.items()))
    assert friend.session.match.seats == seats
    assert friend.session.match.rounds[0].layout == match.rounds[0].layout
    assert read_challenge(link).result.score == match.scores[seats.index("human")]
    with pytest.raises(Refusal, match="changed on the way"):
        read_challenge(link | {"seats": "expert,human"})
    with pytest.raises(Refusal, match="changed on the way"):
        read_challenge({key: value for key, value in link.items() if key != "seats"})


def test_a_link_written_by_version_2_opens():
    friend = Tab(address=released("challenge-links-v2.txt").strip())
    assert (friend.session.match.seats, friend.text("to-beat")) == (
        ("easy", "human"),
        "To beat: 0–41",
    )


def test_a_match_together_says_why_it_is_no_challenge():
    tab = Tab(match=at("human", "human"))
    tab.game.features.challenge()
    assert "A challenge is for one person against the computer" in tab.text("panel")
    assert "Send the link" not in tab.text("panel")


def test_a_link_to_eight_seats_and_a_number_of_rounds_opens():
    friend = Tab(address=released("challenge-links-v4-big-table.txt").strip())
    match = friend.session.match
    assert (len(match.seats), match.target, match.rules) == (8, Rounds(5), PRESETS["makao"])
    assert friend.text("to-beat") == "To beat: 24–21 (for places)"
