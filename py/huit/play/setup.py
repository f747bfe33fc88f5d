"""What the person chooses before a match, and how a match for them begins."""

import os
import time
from collections.abc import Container
from typing import NamedTuple

from huit.engine.length import DEFAULT_TARGET, USUAL_ROUNDS, Target, Wins
from huit.engine.match import Match, Player, new_match, tagged
from huit.engine.presets import CLASSIC
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.shuffle import MAX_DEAL
from huit.engine.tags import Person, Tags
from huit.play.status import has_open_hands, is_together, people_of

TARGETS = (DEFAULT_TARGET, None, 50, 200, 500, Wins(3), USUAL_ROUNDS)


class Setup(NamedTuple):
    players: int = 2
    target: Target = DEFAULT_TARGET
    level: Player = "classic"
    rules: Rules = CLASSIC
    seating: tuple[Player, ...] = ()  # empty for one person, first, against computers of `level`
    people: tuple[Person, ...] = ()  # those in the human seats, in order, if there are several
    open_hands: bool = False

    @property
    def seats(self) -> tuple[Player, ...]:
        """A larger table gains computers, and a smaller one loses its last seats."""
        seats = (*self.seating, *[self.level] * self.players)[: self.players]
        return seats if "human" in seats else ("human", *seats[1:])

    def seated(self, seats: tuple[Player, ...]) -> "Setup":
        level = next((player for player in reversed(seats) if player != "human"), self.level)
        usual = self._replace(players=len(seats), level=level, seating=())
        return usual if usual.seats == seats else usual._replace(seating=seats)

    def without(self, ids: Container[str]) -> "Setup":
        """A computer takes the seat of each of these people. Whoever is left alone sits first."""
        people = tuple(person for person in self.people if person.id not in ids)
        if people == self.people or self.seating.count("human") < 2:
            return self._replace(people=people)
        if len(people) < 2:
            return self._replace(people=(), seating=())
        has_left = (person.id in ids for person in self.people)
        seating = (
            self.level if it == "human" and next(has_left, False) else it for it in self.seating
        )
        return self._replace(people=people, seating=tuple(seating))


def setup_of(match: Match) -> Setup:
    people = tuple(filter(None, people_of(match)))
    setup = Setup(
        target=match.target, rules=match.rules, people=people, open_hands=has_open_hands(match)
    )
    return setup.seated(match.seats)


def seats_dealt(rules: Rules, wanted: int) -> int:
    """The table size wanted, or else the largest that these rules can deal."""
    possible = (n for n in TABLE_SIZES if n <= wanted and not rules.table_obstacle(n))
    return max(possible, default=wanted)


def begin(setup: Setup, deal: int | None = None) -> Match:
    """A new match: on that deal, or on one from the system's entropy."""
    number = _random_deal() if deal is None else deal
    match = identified(new_match(setup.rules, setup.seats, setup.target, number))
    if not is_together(match):
        return match
    waiting = iter(setup.people)
    people = tuple(next(waiting, None) if it == "human" else None for it in match.seats)
    return tagged(match, Tags(people if setup.people else (), setup.open_hands))


def identified(match: Match) -> Match:
    """The match with the deal number, id and date that the page's records all carry."""
    return match._replace(
        deal=_random_deal() if match.deal is None else match.deal,
        id=match.id or random_id(),
        started=match.started or time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
    )


def random_id() -> str:
    return os.urandom(8).hex()


def _random_deal() -> int:
    return int.from_bytes(os.urandom(7)) & MAX_DEAL
