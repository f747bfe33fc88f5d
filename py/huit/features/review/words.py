"""The review in words: who sat where, what each step was, and what the expert thinks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dom import Child, weave
from huit.engine.match import Match
from huit.engine.moves import Move
from huit.engine.rules import Rules
from huit.features.review.steps import Review, Step
from huit.kit.company import seat_faces, seat_names
from huit.kit.language import _, ngettext
from huit.kit.names import (
    POSITIONS,
    all_of,
    cards_text,
    points_text,
    position_name,
    short_points,
    suit_chip,
    the_card,
)
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import isolated, spaced
from huit.play.setup import is_playable, people_of
from huit.table.narration import narrate

if TYPE_CHECKING:
    from huit.players.analysis import Critique


def names_in(match: Match, store: Store, settings: Settings) -> list[str]:
    if is_playable(match):
        return seat_names(match.seats, people_of(match), store, settings)
    return [_("South"), *map(position_name, POSITIONS[len(match.seats)][1:])]


def faces_in(match: Match, store: Store, settings: Settings) -> dict[int, str]:
    return seat_faces(match.seats, people_of(match), store, settings) if is_playable(match) else {}


def step_name(review: Review, number: int) -> str:
    if number == 0:
        return _("The deal")
    if number == review.last:
        return _("The end")
    return _("Move {number} of {total}").format(number=number, total=review.last - 1)


def story(step: Step, names: Sequence[str], you: int | None) -> Child:
    """A step, with every card named, whoever drew it."""
    told = narrate(step.events, names, you, step.state.rules)
    return spaced(told or [_("The round was left unfinished.")])


def verdict(step: Step, critique: "Critique") -> tuple[Child, str]:
    """What the expert would have done at this step, and what it would have gained."""
    return _advice(critique.better, step.move), _gain(step.state.rules, critique.points)


def _advice(better: Move, played: Move | None) -> Child:
    if better.call and played == better._replace(call=False):
        return _("The expert would have called “Last card!”")
    return weave(
        _instead(better),
        card=the_card(better.card) if better.card else None,
        cards=all_of([the_card(card) for card in better.cards]),
        suit=suit_chip(better.suit) if better.suit else None,
    )


def _instead(move: Move) -> str:
    match move.kind:
        case "play" if move.suit:
            return _("The expert would have played {card} and asked for {suit}.")
        case "play" if move.more:
            return _("The expert would have played {cards}, in that order.")
        case "play":
            return _("The expert would have played {card}.")
        case "draw":
            return _("The expert would have drawn a card.")
        case "take":
            return _("The expert would have taken the cards.")
        case "catch":
            return _("The expert would have caught the missed call.")
        case "pass" | "wait":
            return _("The expert would have passed.")


def _gain(rules: Rules, amount: int) -> str:
    if rules.countdown or rules.penalty_scoring:  # where more is not better
        gain = cards_text(amount) if rules.countdown else points_text(amount)
        return _("An advantage of about {gain} on average.").format(gain=gain)
    return _("About {points} better on average.").format(points=points_text(amount))


def cost(rules: Rules, critique: "Critique") -> str:
    """In short: points not scored, penalty points, or more cards to shed."""
    if rules.countdown:
        return f"+{cards_text(critique.points)}"
    return short_points(critique.points, sign="+" if rules.penalty_scoring else "−")


def conclusion(review: Review, names: Sequence[str]) -> Child:
    """What the expert has to say of the round, once it has judged every choice."""
    if not review.people:
        return _("Only computer players sat at this table: the expert has nothing to judge.")
    if not review.choices:
        return _("There was never a choice to make: the cards decided this round.")
    if review.marks and review.you is None:
        return spaced(_of_person(review, seat, names[seat]) for seat in review.people)
    if count := len(review.marks):
        return ngettext(
            "Seeing only what you saw, the expert would change one choice.",
            "Seeing only what you saw, the expert would change {count} choices.",
            count,
        ).format(count=count)
    return _("Well played! The expert finds nothing that would clearly have done better.")


def _of_person(review: Review, seat: int, name: str) -> Child:
    if count := len(review.marks_of(seat)):
        template = ngettext("{name} had a better move.", "{name} had {count} better moves.", count)
    elif review.choices_of(seat):
        template = _("{name} played well!")
    else:
        template = _("{name} never had a choice.")
    return weave(template, name=isolated(name), count=count)
