"""What a match's record says of it beyond its cards: who plays, since when, and with what help."""

from collections.abc import Iterator

from huit.engine import document
from huit.engine.events import MOVES, Event
from huit.engine.match import Match
from huit.engine.refusal import Refusal
from huit.kit.household import Person, read_person

# Keys of the record.
GUEST = "guest"
LINKED = "linked"  # dealt by a link, whose length the child's switch leaves alone
_UNASKED = "unasked"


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


def start_of(match: Match, now: int) -> int:
    """When the match began, or now if its record gives no date that can be believed."""
    from datetime import datetime  # off the start path

    try:
        started = int(datetime.fromisoformat((match.started or "").strip()).timestamp())
    except (ValueError, OverflowError, OSError):
        return now
    return started if 0 <= started <= now else now


def is_playable(match: Match) -> bool:
    """Whether the page can play on: any other record can only be reviewed."""
    return "human" in match.seats


def playable(match: Match) -> Match:
    if not is_playable(match):
        raise Refusal("it can only be reviewed, as it has no human player")
    return match


def is_touched(match: Match) -> bool:
    """Whether a person has played in it. What moved by itself is not play."""
    unasked = moves if isinstance(moves := match.extra.get(_UNASKED), int) else 0
    return len(match.rounds) > 1 or any(n >= unasked for n, _move in enumerate(_own_moves(match)))


def still_untouched(match: Match) -> Match:
    """With a note that all the moves of people's seats so far were made automatically."""
    moves = len(list(_own_moves(match)))
    return tagged(match, **{_UNASKED: moves}) if moves else match


def _own_moves(match: Match) -> Iterator[Event]:
    events = match.rounds[0].events
    return (it for it in events if it.kind in MOVES and match.seats[it.seat] == "human")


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
