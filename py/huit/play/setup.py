"""What the person chooses before a match, and how a match for them begins."""

import os
import time
from typing import NamedTuple

from huit.engine.match import DEFAULT_TARGET, Match, Player, new_match
from huit.engine.presets import CLASSIC
from huit.engine.refusal import Refusal
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.shuffle import MAX_DEAL

TARGETS = (DEFAULT_TARGET, None, 50, 200, 500)
GUEST = "guest"  # in the record


class Setup(NamedTuple):
    players: int = 2
    target: int | None = DEFAULT_TARGET
    level: Player = "classic"
    rules: Rules = CLASSIC

    @property
    def seats(self) -> tuple[Player, ...]:
        return ("human", *[self.level] * (self.players - 1))


def setup_of(match: Match) -> Setup:
    return Setup(len(match.seats), match.target, match.seats[-1], match.rules)


def seats_dealt(rules: Rules, wanted: int) -> int:
    """The table size wanted, or else the largest that these rules can deal."""
    possible = (n for n in TABLE_SIZES if n <= wanted and not rules.table_obstacle(n))
    return max(possible, default=wanted)


def own_seat(match: Match) -> int:
    """That of the person, in a match that the page can play."""
    return match.seats.index("human")


def begin(setup: Setup, deal: int | None = None) -> Match:
    """A new match: on that deal, or on one from the system's entropy."""
    number = _random_deal() if deal is None else deal
    return identified(new_match(setup.rules, setup.seats, setup.target, number))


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
    return match.seats[0] == "human" and match.seats.count("human") == 1


def playable(match: Match) -> Match:
    if not is_playable(match):
        raise Refusal("it can only be reviewed, as seat 0 is not its one human player")
    return match


def is_touched(match: Match) -> bool:
    return bool(match.rounds[0].moves)


def is_under_way(match: Match) -> bool:
    return match.winner is None and is_touched(match)


def is_guest(match: Match) -> bool:
    """Whether it came finished from a file, and the person has not said that it is theirs."""
    return match.extra.get(GUEST) is True


def is_helped(match: Match) -> bool:
    """Whether a hint or an undo was used."""
    return match.extra.get("helped") is True


def tagged(match: Match, **tags: object) -> Match:
    """The match with more keys in its record."""
    return match._replace(extra={**match.extra, **tags})
