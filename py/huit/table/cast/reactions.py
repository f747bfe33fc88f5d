"""What the computer players make of a round. They react only to what everyone has seen."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from dom import Node, h
from huit.engine.events import MOVES, Event, Events
from huit.kit.language import _
from huit.table.narration import are_laid_together

Mood: TypeAlias = Literal[
    "hit", "proud", "impressed", "worried", "weary", "encouraging", "glad", "sporting"
]

QUIET_MOVES = 10  # at least, from one passing remark to the next
_LASTING_MOVES = 3  # a reaction is withdrawn after these, if it has not faded
_LONG_RUN = 3  # draws


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    move: int  # counts them, to tell how long ago it was


def reactions(history: Events, players: Sequence[str], moves: int = 0) -> Iterator[Reaction]:
    """All of them, in order. No card is read, only who did what."""
    run = 0
    spoke = -QUIET_MOVES
    drawer = None
    for event in _one_play_a_move(history):
        if event.kind in MOVES:
            moves += 1
            run = run + 1 if event.seat == drawer else 1
            drawer = event.seat if event.kind == "draw" else None
        moods = _moods(event, run)
        if moods is None:
            continue
        own, others = moods
        is_person = players[event.seat] == "human"
        is_own = own is not None and not is_person
        seat = event.seat if is_own else _onlooker(players, event.seat, moves)
        mood = own if is_own else others
        is_news = mood in ("glad", "sporting") or (mood == "worried" and is_person)
        if seat is not None and mood and (is_news or moves - spoke >= QUIET_MOVES):
            spoke = moves
            yield Reaction(seat, mood, moves)


def current(history: Events, players: Sequence[str]) -> Reaction | None:
    # A round can be long. Each step down brings a remark, so nothing before it can matter.
    steps = (n for n in reversed(range(len(history))) if history[n].kind == "step-down")
    start = next(steps, 0)
    recent = history[start:]
    now = start + sum(event.kind in MOVES for event in _one_play_a_move(recent))
    fresh = [it for it in reactions(recent, players, start) if now - it.move < _LASTING_MOVES]
    return fresh[-1] if fresh else None


def remark(reaction: Reaction) -> Node:
    """Decoration: the styles write the words, which are no part of the plate's text."""
    ways = _wordings(reaction.mood)
    words = ways[reaction.move % len(ways)]
    return h("span.remark", data={"words": words}, key=reaction, aria_hidden=True)


def _one_play_a_move(events: Events) -> list[Event]:
    pairs = zip(events, (None, *events), strict=False)
    return [event for event, before in pairs if not are_laid_together(event, before)]


def _moods(event: Event, run: int) -> tuple[Mood | None, Mood | None] | None:
    """That of the event's seat if it is a computer, or else that of a computer which looks on."""
    match event.kind:
        case "take":
            return "hit", None  # nobody gloats
        case "play" if event.count == 1:
            return None, "worried"
        case "play" if event.suit and event.count:
            return "proud", "impressed"
        case "draw" if run == _LONG_RUN:
            return "weary", "encouraging"
        case "out" | "blocked" | "step-down":
            return "glad", "sporting"
    return None


def _onlooker(players: Sequence[str], actor: int, moves: int) -> int | None:
    others = [seat for seat, player in enumerate(players) if player != "human" and seat != actor]
    return others[moves % len(others)] if others else None


def _wordings(mood: Mood) -> tuple[str, ...]:
    return {
        "hit": (_("Ouch!"), _("Oof!")),
        "proud": (_("Ta-da!"), _("Presto!")),
        "impressed": (_("Nice!"), _("Ooh!")),
        "worried": (_("Uh-oh…"), _("Already?")),
        "weary": (_("Oh dear…"), _("Hmm…")),
        "encouraging": (_("Chin up!"),),
        "glad": (_("Hooray!"), _("Yippee!")),
        "sporting": (_("Bravo!"), _("Nicely done!")),
    }[mood]
