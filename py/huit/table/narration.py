"""What happened, in sentences: for the table's line, the screen reader and the history."""

from collections.abc import Sequence

from dom import Child, h, to_text, weave
from huit.engine.events import Event, Events
from huit.kit.house_rules.entries import Telling, Tellings
from huit.kit.house_rules.tellings import TELLINGS
from huit.kit.language import _
from huit.kit.names import all_of, cards_text, points_text, suit_chip, the_card
from huit.kit.widgets import isolated, spaced

_LONG_LINE = 70  # characters
_MOVES = ("play", "draw", "take", "pass")
_OPENERS = ("deal", *_MOVES)


def _playing(event: Event) -> Telling:
    if event.suit:
        return Telling(
            _("{name} plays {card} and asks for {suit}."),
            _("You play {card} and ask for {suit}."),
            sound="wild",
        )
    return Telling(_("{name} plays {card}."), _("You play {card}."), sound="play")


def _drawing(event: Event) -> Telling:
    of_another = _("{name} draws {card}.") if event.card else _("{name} draws a card.")
    return Telling(of_another, _("You draw {card}."), sound="draw")


EVERY_TELLING: Tellings = {
    "deal": lambda _event: Telling(
        _("{name} deals and turns up {card}."), _("You deal and turn up {card}."), sound="deal"
    ),
    "play": _playing,
    "draw": _drawing,
    "receive": lambda _event: Telling(_("{name} gets {cards}."), _("You get {cards}.")),
    "reshuffle": lambda _event: Telling(
        _("The discard pile is shuffled into a new stock."), sound="shuffle"
    ),
    "pass": lambda _event: Telling(_("{name} passes."), _("You pass."), sound="pass"),
    "out": lambda _event: Telling(
        _("{name} wins the round and scores {points}."), _("You win the round and score {points}.")
    ),
    "blocked": lambda _event: Telling(
        _("Nobody can play or draw. {name} has the lowest hand and scores {points}."),
        _("Nobody can play or draw. You have the lowest hand and score {points}."),
    ),
    **TELLINGS,
}


def telling(event: Event) -> Telling:
    return EVERY_TELLING[event.kind](event)


def narrate(events: Events, names: Sequence[str], you: int | None) -> list[Child]:
    """A sentence for each event. Cards received together make one, if they can be seen."""
    sentences: list[Child] = []
    received: list[Child] = []
    for event, following in zip(events, (*events[1:], None), strict=False):
        cards: Child = cards_text(event.count)
        if event.kind == "receive":
            received += [the_card(event.card)] if event.card else []
            if not received or (following and following.kind in ("receive", "reshuffle")):
                continue
            cards, received = all_of(received), []
        told = telling(event)
        sentences.append(
            weave(
                (event.seat == you and told.of_you) or told.of_another,
                name=isolated(names[event.seat]),
                card=the_card(event.card) if event.card else None,
                suit=suit_chip(event.suit) if event.suit else None,
                cards=cards,
                points=points_text(event.count),
            )
        )
    return sentences


def summary(events: Events, names: Sequence[str], you: int | None) -> Child:
    """One move for the table's line, which leaves out the cards that arrive in plain sight."""
    line = spaced(narrate(tuple(e for e in events if e.kind != "receive"), names, you))
    return h("span.talk-long", line) if len(to_text(line)) > _LONG_LINE else line


def latest(history: Events) -> Events:
    """The events of a round's last move, or of its deal."""
    start = len(history) - 1
    while history[start].kind not in _OPENERS:
        start -= 1
    if history[start].kind == "draw" and history[start - 1].kind == "reshuffle":
        start -= 1
    return history[start:]


def since_last_turn(history: Events, seat: int) -> Events:
    """What the other seats have done since this one moved, or else the whole round."""
    start: int | None = 0
    for index, event in enumerate(history):
        if event.kind in _MOVES and event.seat == seat:
            start = None
        elif start is None and event.kind in _MOVES:
            start = index - (history[index - 1].kind == "reshuffle")
    return latest(history) if start is None else history[start:]
