"""The big moments of a match: spotting them, what is heard, and what is drawn over the table."""

from typing import NamedTuple, assert_never

from dom import Child, Node, h
from huit.engine.cards import SUITS
from huit.engine.events import Event
from huit.engine.view import View
from huit.kit.card_names import suit_symbol
from huit.kit.house_rules.entries import MomentKind
from huit.kit.house_rules.scorings import STAR
from huit.kit.sounds import Sound
from huit.play.scene import Scene
from huit.table import outcome
from huit.table.narration import are_laid_together, telling

_SPARKS = 8
_CONFETTI = 36


class Moment(NamedTuple):
    kind: MomentKind
    event: Event


class Spotter:
    """Only what happens before one's eyes counts: a match that is opened again stays quiet."""

    def __init__(self) -> None:
        self._ending: Event | None = None  # seen, and waiting for the last card to land

    def follow(self, scene: Scene) -> tuple[list[Moment], list[Sound]]:
        events, view = scene.events, scene.sight.view
        moments = [
            Moment(kind, event)
            for event, before in zip(events, (None, *events), strict=False)
            if not are_laid_together(event, before)
            for kind in _kinds(event, before, view)
        ]
        sounds: list[Sound] = [sound for event in events if (sound := telling(event).sound)]
        if any(moment.kind == "last-card" for moment in moments):
            sounds.append("call")
        if events or scene.is_jump:
            self._ending = next((it for it in events if it.kind in ("out", "blocked")), None)
        if scene.is_over and self._ending:
            ending, self._ending = self._ending, None
            return _close(scene, ending)
        return moments, sounds


def _kinds(event: Event, before: Event | None, view: View) -> list[MomentKind]:
    kinds: list[MomentKind] = []
    if event.kind == "play" and event.suit:
        kinds.append("wild")
    if event.kind == "play" and event.count == view.counts[event.seat] == 1:  # not after a penalty
        kinds.append("last-card")
    of_house_rules = telling(before).next_moment if before else None, telling(event).moment
    return [*kinds, *filter(None, of_house_rules)]


def _close(scene: Scene, ending: Event) -> tuple[list[Moment], list[Sound]]:
    sight = scene.sight
    is_match = scene.phase == "match-over" and sight.winner is not None
    if not outcome.is_cheered(sight, outcome.victor(sight)):
        return [], ["match-lost" if is_match else "round-lost"]
    if is_match:
        return [Moment("match-won", ending)], ["match-won"]
    return [Moment("round-won", ending)], ["round-won"]


def flourish(moment: Moment, key: int, place: tuple[float, float] | None) -> Node:
    """The styles move it, and leave nothing to see. `place` is on the table, in pixels."""
    return h(
        f"div.moment.moment-{moment.kind}",
        _pieces(moment),
        key=key,
        style=place and f"--x:{place[0]:.0f}px;--y:{place[1]:.0f}px",
    )


def _pieces(moment: Moment) -> Child:
    kind, event = moment
    rings = [h("span.ripple"), h("span.ripple.ripple-late")]
    match kind:
        case "wild":
            return [rings, _sparks(suit_symbol(event.suit) if event.suit else None)]
        case "blow":
            return [_sparks(None), h("span.stamp", f"+{event.count}")]
        case "caught":
            return [
                rings,
                _sparks(None),
                h("span.stamp", f"+{event.count}" if event.count else "!"),
            ]
        case "step-down":
            return [rings, _sparks(STAR), h("span.stamp", event.count)]
        case "last-card":
            return [rings, h("span.stamp", 1)]
        case "round-won":
            return _sparks(STAR, 2 * _SPARKS)
        case "match-won":
            return h("div.confetti", _confetti())
    assert_never(kind)


def _sparks(picture: Child, count: int = _SPARKS) -> list[Node]:
    return [h("span.spark", picture, style=f"--angle:{n / count:.3f}turn") for n in range(count)]


def _confetti() -> list[Node]:
    # These remainders look random, and spread the pieces over the table and over time.
    return [
        h(
            "span",
            suit_symbol(SUITS[piece % len(SUITS)]),
            style=f"--x:{piece * 37 % 100};--lag:{piece * piece % 19};--size:{piece * 3 % 7}",
        )
        for piece in range(_CONFETTI)
    ]
