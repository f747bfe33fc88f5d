"""The review in words: what each step was, and what the expert thinks."""

from collections.abc import Collection, Sequence

from dom import Child, Node, h, weave
from huit.engine.moves import Move
from huit.features.review.mistakes import Mark
from huit.features.review.steps import Review, Step
from huit.features.review.study import Account
from huit.kit.language import _, all_of, ngettext
from huit.kit.names import percentage
from huit.kit.widgets import isolated, spaced, unseen
from huit.players.advice import reason_for
from huit.players.analysis import in_points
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
    """What the expert would have done, then what speaks for it and, if known, what was lost."""
    text = _("The move played cost about {loss} in winning chances.")
    loss = text.format(loss=percent(in_points(mark.cost)))
    lost = h("span.review-loss", loss) if mark.cost else None
    if mark.better.call and mark.played == mark.better._replace(call=False):
        return _("The expert would have called “Last card!”"), lost
    return move_text(_instead(mark.better), mark.better), spaced([_reason(mark, names), lost])


def as_played(mark: Mark) -> Child:
    if mark.played.suit:
        return move_text(_("The move played was {card}, asking for {suit}."), mark.played)
    if mark.played.card:
        return move_text(_("The move played was {cards}."), mark.played)
    return _("No card was laid at the time.")


def _reason(mark: Mark, names: Sequence[str]) -> Child:
    return reason_text(reason_for(mark.view, mark.better, mark.played), names, mark.cost)


def _instead(move: Move) -> str:
    if move.suit:
        return _("The expert would have played {card} and asked for {suit}.")
    if move.rank:
        return _("The expert would have played {card} and demanded {rank}.")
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


def percent(points: int) -> str:
    return percentage(points, 100)


def change(points: int) -> str:
    return ("+" if points > 0 else "−" if points else "") + percent(abs(points))


def cost(mark: Mark) -> Node:
    return h("span.chip", change(-in_points(mark.cost)))


def rest(accounts: Collection[Account]) -> Node | None:
    """The one line for all that is not marked."""
    if not (lost := sum(it.rest for it in accounts)):
        return None
    count = sum(it.smaller for it in accounts if it.rest)
    label = ngettext("{count} small choice", "{count} small choices", count)
    if any(it.marks for it in accounts):
        label = ngettext("{count} smaller choice", "{count} smaller choices", count)
    content = h("span", label.format(count=count)), unseen(", "), h("span.chip", change(-lost))
    return h("p.review-rest", content, data_testid="smaller")


def figures(review: Review, names: Sequence[str]) -> list[Child]:
    template = _("Quality of your choices: {figure} out of 100.")
    if review.you is None:
        template = _("Quality of {name}’s choices: {figure} out of 100.")
    return [
        weave(template, name=isolated(names[seat]), figure=account.figure)
        for seat, account in (review.accounts or {}).items()
        if review.is_whole and account.figure is not None
    ]


def conclusion(review: Review, names: Sequence[str]) -> Child:
    """What the expert has to say of the rounds on show, once it has studied them."""
    if not review.people:
        return _("Only computer players sat at this table: the expert has nothing to judge.")
    if not review.accounts:
        return _("This match is too long to be judged as a whole. Choose one of its rounds.")
    losers = [seat for seat, it in review.accounts.items() if it.lost and seat != review.you]
    losses = all_of([[isolated(names[n]), " ", percent(review.accounts[n].lost)] for n in losers])
    lost = [weave(_("Winning chances lost: {losses}."), losses=losses)] if losers else []
    return spaced([*lost, *(summary(review, n, names) for n in review.people if n not in losers)])


def summary(review: Review, seat: int, names: Sequence[str]) -> Child:
    """Of the person addressed, or of one with no mark."""
    account = (review.accounts or {})[seat]
    if account.marks:
        text = _("Your choices cost {loss} in chances of winning the match.")
    elif account.lost:
        text = _("The expert finds no clear mistake.")
    elif seat != review.you:
        text = _("{name} played well!") if account.choices else _("{name} never had a choice.")
    elif account.choices:
        text = _("Well played! The expert finds nothing that would clearly have done better.")
    elif review.is_whole:
        text = _("There was never a choice to make: the cards decided this match.")
    else:
        text = _("There was never a choice to make: the cards decided this round.")
    return weave(text, name=isolated(names[seat]), loss=percent(account.lost))
