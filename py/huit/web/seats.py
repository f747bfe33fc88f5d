"""The seats around the table."""

from collections.abc import Sequence

from huit.app.markup import h
from huit.app.setup import PERSON
from huit.app.table import seat as markup
from huit.app.words.names import POSITIONS
from huit.app.words.narration import exclamation
from huit.engine.events import Events
from huit.engine.match import Match
from huit.web import dom


def draw(match: Match, names: Sequence[str], *, is_revealed: bool) -> None:
    state, places = match.state, POSITIONS[len(match.seats)]
    dom.mark(dom.root, data_players=len(places))
    for place in POSITIONS[4]:
        if place not in places:
            dom.mark(dom.by_id(place), data_testid=None, data_count=None)
            dom.fill(f"{place}-cards", None)
    for seat, place in enumerate(places):
        count = len(state.hands[seat])
        dom.mark(
            dom.by_id(place),
            data_testid=None if seat == PERSON else f"seat-{seat}",
            data_count=count,
            data_turn=(seat == state.turn and not state.outcome) or None,
            data_won=(is_revealed and match.outcomes[-1].winner == seat) or None,
        )
        dom.fill(f"{place}-badge", markup.badge(match, seat, names[seat], is_revealed=is_revealed))
        if is_revealed:
            dom.fill(f"{place}-cards", markup.revealed(state, seat))
        elif dom.fill(f"{place}-cards", None if seat == PERSON else markup.fan(count)):
            dom.by_id(f"{place}-cards").style.setProperty("--backs", min(count, markup.MOST_BACKS))


def exclaim(players: int, events: Events) -> None:
    """Put a word by each seat that these events single out, and take the earlier words away."""
    words = {POSITIONS[players][e.seat]: word for e in events if (word := exclamation(e))}
    for place in POSITIONS[4]:
        dom.fill(f"{place}-word", None)  # a word said twice pops up twice
        if place in words:
            dom.fill(f"{place}-word", h("span", words[place]))


def backs(players: int, seat: int) -> list[dom.Element]:
    """The face-down cards that an opponent's seat shows."""
    return list(dom.by_id(f"{POSITIONS[players][seat]}-cards").querySelectorAll(".fan-card"))
