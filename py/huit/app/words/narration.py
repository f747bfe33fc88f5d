"""What happened, in sentences: for the table's line, the screen reader and the history."""

from collections.abc import Sequence

from huit.app.i18n import _
from huit.app.markup import Child, h, to_text, weave
from huit.app.setup import PERSON
from huit.app.words.names import cards_text, isolated, listed, points_text, suit_chip, the_card
from huit.engine.events import Event, Events

_LONG_LINE = 70  # characters


def narrate(events: Events, names: Sequence[str], *, you: int | None = PERSON) -> list[Child]:
    """A sentence for each event worth one. Only the cards that seat `you` saw are named.

    With `you=None` nobody is addressed and every card is named, as in a review.
    """
    sentences: list[Child] = []
    for index, event in enumerate(events):
        if event.kind == "receive":
            continue
        seen = event if you is None else event.seen_by(you)
        is_you = event.seat == you
        sentences.append(
            weave(
                _template_for_you(seen) if is_you else _template(seen),
                name=isolated(names[event.seat]),
                card=the_card(seen.card) if seen.card else None,
                suit=suit_chip(seen.suit) if seen.suit else None,
                cards=cards_text(event.count),
                points=points_text(event.count),
            )
        )
        if is_you and event.kind in ("take", "forgot"):
            received = [the_card(e.card) for e in events[index:] if e.kind == "receive"]
            if cards := listed(received[: event.count], _("and")):
                sentences.append(weave(_("You get {cards}."), cards=cards))
    return sentences


def summary(events: Events, names: Sequence[str]) -> Child:
    """One move for the table's line, which leaves out the cards that arrive in plain sight."""
    sentences = narrate(tuple(event for event in events if event.kind != "receive"), names)
    line = [[sentence, " "] for sentence in sentences]
    return h("span.talk-long", line) if len(to_text(line)) > _LONG_LINE else line


def _template(event: Event) -> str:  # noqa: C901, PLR0912 (a table)
    match event.kind:
        case "deal":
            return _("{name} deals and turns up {card}.")
        case "play" if event.suit:
            return _("{name} plays {card} and asks for {suit}.")
        case "play":
            return _("{name} plays {card}.")
        case "call":
            return _("{name} calls “Last card!”")
        case "forgot" if event.count:
            return _("{name} forgets to call “Last card!” and draws {cards}.")
        case "forgot":
            return _("{name} forgets to call “Last card!”, but nothing is left to draw.")
        case "draw" if event.card:
            return _("{name} draws {card}.")
        case "draw" | "receive":
            return _("{name} draws a card.")
        case "take" if event.count:
            return _("{name} takes {cards}.")
        case "take":
            return _("{name} has nothing left to take, and loses the turn.")
        case "reshuffle":
            return _("The discard pile is shuffled into a new stock.")
        case "pass":
            return _("{name} passes.")
        case "attack":
            return _("{name} owes {cards}.")
        case "cancel":
            return _("The attack is cancelled.")
        case "skip":
            return _("{name} misses a turn.")
        case "reverse":
            return _("Play changes direction.")
        case "again":
            return _("{name} plays again.")
        case "out":
            return _("{name} wins the round and scores {points}.")
        case "blocked":
            return _("Nobody can play or draw. {name} has the lowest hand and scores {points}.")


def _template_for_you(event: Event) -> str:  # noqa: C901, PLR0912 (a table)
    match event.kind:
        case "deal":
            return _("You deal and turn up {card}.")
        case "play" if event.suit:
            return _("You play {card} and ask for {suit}.")
        case "play":
            return _("You play {card}.")
        case "call":
            return _("You call “Last card!”")
        case "forgot" if event.count:
            return _("You forget to call “Last card!” and draw {cards}.")
        case "forgot":
            return _("You forget to call “Last card!”, but nothing is left to draw.")
        case "draw":
            return _("You draw {card}.")
        case "take" if event.count:
            return _("You take {cards}.")
        case "take":
            return _("You have nothing left to take, and lose the turn.")
        case "pass":
            return _("You pass.")
        case "attack":
            return _("You owe {cards}.")
        case "skip":
            return _("You miss a turn.")
        case "again":
            return _("You play again.")
        case "out":
            return _("You win the round and score {points}.")
        case "blocked":
            return _("Nobody can play or draw. You have the lowest hand and score {points}.")
    return _template(event)


def exclamation(event: Event) -> str | None:
    """The word that pops up by a seat, for events that move no card of their own."""
    match event.kind:
        case "call":
            return _("Last card!")
        case "forgot":
            return _("Forgot! +{count}").format(count=event.count)
        case "pass":
            return _("Pass!")
        case "skip":
            return _("Skipped!")
        case "again":
            return _("Again!")
        case "cancel":
            return _("Cancelled!")
    return None


def latest(history: Events) -> Events:
    """The events of a round's last move, or of its deal."""
    openers = ("deal", "play", "draw", "take", "pass")
    start = max(index for index, event in enumerate(history) if event.kind in openers)
    if history[start].kind == "draw" and history[start - 1].kind == "reshuffle":
        start -= 1
    return history[start:]
