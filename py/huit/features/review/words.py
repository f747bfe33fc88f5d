"""The review in words: what each step was, and what the expert thinks."""

from collections.abc import Sequence

from dom import Child, weave
from huit.engine.moves import Move
from huit.engine.rules import Rules
from huit.features.review.marks import Findings, Mark
from huit.features.review.state import Review
from huit.features.review.steps import Step
from huit.kit.card_names import suit_chip, the_card
from huit.kit.language import _, all_of, ngettext
from huit.kit.names import cards_text, points_text, short_points
from huit.kit.widgets import isolated, spaced
from huit.table.hints import reason_text
from huit.table.narration import narrate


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


def verdict(mark: Mark, names: Sequence[str]) -> tuple[Child, Child]:
    """What the expert would have done, then why, and what it would have gained."""
    gain = _gain(mark.position.rules, mark.points)
    if mark.better.call and mark.played == mark.better._replace(call=False):
        return _("The expert would have called “Last card!”"), gain
    return _filled(_instead(mark.better), mark.better), [_reason(mark, names), " ", gain]


def as_played(mark: Mark) -> Child:
    if mark.played.suit:
        return _filled(_("The move played was {card}, asking for {suit}."), mark.played)
    if mark.played.card:
        return _filled(_("The move played was {cards}."), mark.played)
    return _("No card was laid at the time.")


def _reason(mark: Mark, names: Sequence[str]) -> Child:
    from huit.players.advice import reason_for  # slow to load, as the expert is

    reason = reason_for(mark.view, mark.better, mark.played)
    if reason.kind == "best-odds":  # no fact tells the two apart
        return _("No simple rule explains it, but it does better on trial.")
    return reason_text(reason, names)


def _filled(template: str, move: Move) -> Child:
    return weave(
        template,
        card=the_card(move.card) if move.card else None,
        cards=all_of([the_card(card) for card in move.cards]),
        suit=suit_chip(move.suit) if move.suit else None,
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
        case "pass":
            return _("The expert would have passed.")
        case "wait":
            return _("The expert would have waited.")


def _gain(rules: Rules, amount: int) -> str:
    if rules.countdown or rules.penalty_scoring:  # where more is not better
        gain = cards_text(amount) if rules.countdown else points_text(amount)
        return _("An advantage of about {gain} on average.").format(gain=gain)
    return _("About {points} better on average.").format(points=points_text(amount))


def cost(mark: Mark) -> str:
    """In short: points not scored, penalty points, or more cards to shed."""
    rules = mark.position.rules
    if rules.countdown:
        return f"+{cards_text(mark.points)}"
    return short_points(mark.points, sign="+" if rules.penalty_scoring else "−")


def conclusion(review: Review, findings: Findings, names: Sequence[str]) -> Child:
    """What the expert has to say of the rounds on show, once it has studied them."""
    marks = review.marks_on_show
    if not review.people:
        return _("Only computer players sat at this table: the expert has nothing to judge.")
    if not findings.choosers and review.is_whole:
        return _("There was never a choice to make: the cards decided this match.")
    if not findings.choosers:
        return _("There was never a choice to make: the cards decided this round.")
    if marks and review.you is None:
        return spaced(_of_person(seat, names[seat], marks, findings) for seat in review.people)
    if marks:
        return ngettext(
            "Seeing only what you saw, the expert would change one choice.",
            "Seeing only what you saw, the expert would change {count} choices.",
            len(marks),
        ).format(count=len(marks))
    return _("Well played! The expert finds nothing that would clearly have done better.")


def _of_person(seat: int, name: str, marks: list[Mark], findings: Findings) -> Child:
    if count := sum(mark.seat == seat for mark in marks):
        template = ngettext("{name} had a better move.", "{name} had {count} better moves.", count)
    elif seat in findings.choosers:
        template = _("{name} played well!")
    else:
        template = _("{name} never had a choice.")
    return weave(template, name=isolated(name), count=count)
