"""What the person chooses before a match, and how a match for them begins."""

import os
import time
from typing import NamedTuple

from huit.engine import document
from huit.engine.match import DEFAULT_TARGET, Match, Player, new_match
from huit.engine.presets import CLASSIC
from huit.engine.refusal import Refusal
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.scoring import Target, Wins
from huit.engine.shuffle import MAX_DEAL
from huit.kit.household import Person, read_person

TARGETS = (DEFAULT_TARGET, None, 50, 200, 500, Wins(3))
GUEST = "guest"  # in the record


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


def own_seat(match: Match) -> int:
    """That of a person who plays alone."""
    return match.seats.index("human")


def is_together(match: Match) -> bool:
    return match.seats.count("human") > 1


def has_open_hands(match: Match) -> bool:
    return is_together(match) and match.extra.get("open_hands") is True


def people_of(match: Match) -> tuple[Person | None, ...]:
    """For each seat, whoever the record names. One from a file may hold anything under that key."""
    try:
        entries = document.array(match.extra, "people")
        people = [None if it is None else read_person(document.as_object(it)) for it in entries]
    except Refusal:
        people = []
    ids = [person.id for person in people if person]
    if len(people) != len(match.seats) or len(set(ids)) != len(ids):
        return (None,) * len(match.seats)
    seated = zip(people, match.seats, strict=True)
    return tuple(person if player == "human" else None for person, player in seated)


def begin(setup: Setup, deal: int | None = None) -> Match:
    """A new match: on that deal, or on one from the system's entropy."""
    number = _random_deal() if deal is None else deal
    match = identified(new_match(setup.rules, setup.seats, setup.target, number))
    if is_together(match) and setup.people:
        people = (person._asdict() for person in setup.people)
        match = tagged(
            match, people=[next(people, None) if it == "human" else None for it in match.seats]
        )
    return tagged(match, open_hands=True) if is_together(match) and setup.open_hands else match


def identified(match: Match) -> Match:
    """The match with the deal number, id and date that the page's records all carry."""
    return match._replace(
        deal=_random_deal() if match.deal is None else match.deal,
        id=match.id or random_id(),
        started=match.started or time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
    )


def start_of(match: Match, now: int) -> int:
    """When the match began, or now if its record gives no date that can be believed."""
    from datetime import datetime  # off the start path

    try:
        started = int(datetime.fromisoformat((match.started or "").strip()).timestamp())
    except (ValueError, OverflowError, OSError):
        return now
    return started if 0 <= started <= now else now


def random_id() -> str:
    return os.urandom(8).hex()


def _random_deal() -> int:
    return int.from_bytes(os.urandom(7)) & MAX_DEAL


def is_playable(match: Match) -> bool:
    """Whether the page can play on: any other record can only be reviewed."""
    return "human" in match.seats


def playable(match: Match) -> Match:
    if not is_playable(match):
        raise Refusal("it can only be reviewed, as it has no human player")
    return match


def is_touched(match: Match) -> bool:
    return bool(match.rounds[0].moves)


def is_under_way(match: Match) -> bool:
    return match.winner is None and is_touched(match)


def is_guest(match: Match) -> bool:
    """Whether it came finished from a file, and the person has not said that it is theirs."""
    return match.extra.get(GUEST) is True


def is_helped(match: Match) -> bool:
    """Whether a hint, an undo or the hand that points for a child was used."""
    return match.extra.get("helped") is True


def tagged(match: Match, **tags: object) -> Match:
    """The match with more keys in its record."""
    return match._replace(extra={**match.extra, **tags})
