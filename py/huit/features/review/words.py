"""The review in words: what each step was, and what the expert thinks."""

from collections.abc import Sequence

from dom import Child, weave
from huit.engine.moves import CATCH, Move
from huit.engine.scoring import scoring_of
from huit.features.review.mistakes import Mark
from huit.features.review.steps import Review, Step
from huit.features.review.study import Findings
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _, ngettext
from huit.kit.widgets import isolated, spaced
from huit.players.advice import reason_for
from huit.players.thinking import has_expert
from huit.table.hints import move_text, reason_text
from huit.table.narration import narrate


def step_name(review: Review) -> str:
    if review.number == 0:
        return _("The deal")
    if review.number == review.last:
        return _("The end")
    return _("Move {number} of {total}").format(number=review.number, total=review.last - 1)


def story(step: Step, names: Sequence[str], you: int | None) -> Child:
    """A step, with every card named, whoever drew it."""
    told = narrate(step.events, names, you, step.state.rules)
    return spaced(told or [_("The round was left unfinished.")])


def verdict(mark: Mark, names: Sequence[str]) -> tuple[Child, Child]:
    """What the expert would have done, then why, and what it would have gained."""
    if not mark.points:
        if mark.better == CATCH:
            return _("A missed call could have been caught here."), None
        return _("“Last card!” should have been called here."), None
    gain = words_of(scoring_of(mark.position.rules)).advantage(mark.points)
    if mark.better.call and mark.played == mark.better._replace(call=False):
        return _("The expert would have called “Last card!”"), gain
    return move_text(_instead(mark.better), mark.better), [_reason(mark, names), " ", gain]


def as_played(mark: Mark) -> Child:
    if mark.played.suit:
        return move_text(_("The move played was {card}, asking for {suit}."), mark.played)
    if mark.played.card:
        return move_text(_("The move played was {cards}."), mark.played)
    return _("No card was laid at the time.")


def _reason(mark: Mark, names: Sequence[str]) -> Child:
    reason = reason_for(mark.view, mark.better, mark.played)
    if reason.kind == "best-odds":  # no fact tells the two apart
        return _("No simple rule explains it, but it does better on trial.")
    return reason_text(reason, names)


def _instead(move: Move) -> str:
    if move.suit:
        return _("The expert would have played {card} and asked for {suit}.")
    if move.more:
        return _("The expert would have played {cards}, in that order.")
    return {
        "play": _("The expert would have played {card}."),
        "draw": _("The expert would have drawn a card."),
        "take": _("The expert would have taken the cards."),
        "catch": _("The expert would have caught the missed call."),
        "pass": _("The expert would have passed."),
        "wait": _("The expert would have waited."),
    }[move.kind]


def cost(mark: Mark) -> str:
    if not mark.points:
        return _("Missed catch") if mark.better == CATCH else _("Missed call")
    return words_of(scoring_of(mark.position.rules)).cost(mark.points)


def why_no_expert(review: Review) -> str:
    if has_expert(review.match.rules, players=2):
        return _("The expert cannot yet judge choices at a table this big.")
    return _("The expert cannot yet judge choices under these rules.")


def conclusion(review: Review, findings: Findings, names: Sequence[str]) -> Child:
    """What the expert has to say of the rounds on show, once it has studied them."""
    marks = review.marks_on_show
    if not review.has_expert:
        return why_no_expert(review)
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
