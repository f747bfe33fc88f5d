"""What passes between the host and a device: plain data, which JSON can carry.

Cards and moves are written as in a record.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from huit.engine.events import Event
from huit.engine.legal import LastCard
from huit.engine.length import read_target, write_target
from huit.engine.rules_format import read_rules, write_rules
from huit.engine.scoring import Ending
from huit.engine.tags import Person
from huit.play.sight import Facts

Message: TypeAlias = dict[str, Any]
Send: TypeAlias = Callable[[Message], None]

# A device sends {"ask": ..., "step": ..., "seat": ..., "move": ...}.
Ask: TypeAlias = Literal[
    "move",
    "chore",  # a move made automatically, which does not count as having played
    "ready",  # the last move has been seen, so a computer may make the next
    "skip",  # no person is still in, and the rest of the round need not be shown
    "deal",
    "undo",
    "look",  # someone has taken the device: what was played before is not theirs to undo
    "helped",  # a hint is about to be shown
    "pointed",  # a child's hand is about to point at one of several moves
]
GUEST_ASKS: tuple[Ask, ...] = ("move", "chore", "ready", "skip", "deal")
# The host sends {"cause": ..., "changes": ...}. With no cause, nothing has happened at the table.
# "open" brings a whole view. "shut" brings none: the device has no part in the match on the table.
Cause: TypeAlias = Literal["open", "shut", "deal", "move", "skip", "undo"] | None

_GROWING = {"history", "pile", "endings"}  # sent as the number of items kept, then the new ones
_WRITERS: dict[str, Callable[[Any], object]] = {"rules": write_rules, "target": write_target}
_READERS: dict[str, Callable[[Any], object]] = {
    "rules": read_rules,
    "target": read_target,
    "last_card": lambda last: last and LastCard(*last),
    "people": lambda people: tuple([it and Person(*it) for it in people]),
    "history": lambda events: tuple([Event(*it) for it in events]),
    "endings": lambda endings: tuple([Ending(*it) for it in endings]),
}


def changes(old: Facts, new: Facts) -> Message:
    """What to tell a device that knows the old facts."""
    changed = {key: value for key, value in new.items() if key not in old or value != old[key]}
    for key in _GROWING.intersection(changed):
        before = old.get(key, ())
        kept = len(before) if new[key][: len(before)] == before else 0
        added = new[key][kept:]
        changed[key] = (kept, *(map(_in_brief, added) if key == "history" else added))
    for key in _WRITERS.keys() & changed.keys():
        changed[key] = _WRITERS[key](new[key])
    return changed


def updated(old: Facts, changed: Message) -> Facts:
    """The reverse of `changes`."""
    new = dict(old)
    for key, written in changed.items():
        if key in _GROWING:
            before, kept = old.get(key, ()), written[0]
            if not 0 <= kept <= len(before):
                raise ValueError(f"{key} was never that long")
            new[key] = before[:kept] + _read(key, written[1:])
        else:
            new[key] = _read(key, written)
    return new


def _in_brief(event: Event) -> tuple[object, ...]:
    """Without the empty fields at its end."""
    length = max(n for n, value in enumerate(event) if value or n < 2) + 1
    return event[:length]


def _read(key: str, written: object) -> Any:
    value = _with_tuples(written)
    return _READERS[key](value) if key in _READERS else value


def _with_tuples(value: Any) -> Any:
    """JSON turns them into lists."""
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value
