"""The review of a match as a whole: one person's chance of winning, their figure and its parts."""

from collections.abc import Callable, Sequence
from functools import partial

from dom import Child, Node, h, weave
from huit.engine.rules import BIG_TABLE
from huit.features.review import words
from huit.features.review.board import Seating
from huit.features.review.chart import chart, ledger
from huit.features.review.mistakes import Fate, Mark
from huit.features.review.steps import Review
from huit.features.review.study import Account
from huit.kit import score_chart
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _
from huit.kit.widgets import icon, isolated, unseen


def match_page(
    review: Review, seating: Seating, fate: Fate, progress: Node, go_to: Callable[[Mark], None]
) -> Node:
    names, accounts = seating.names, review.accounts
    said: Child = progress if accounts is None else h("p", words.conclusion(review, names))
    if account := (accounts or {}).get(review.followed):
        said = [
            _quality(review, names),
            None if account.marks else h("p", words.summary(review, review.followed, names)),
            _costs(account, go_to),
            h("p.muted", _("Follow your progress in the statistics."))
            if fate == "charted"
            else None,
        ]
    above = _chance(review, account, names, go_to) if review.is_judged else _scores(review, seating)
    return h("div.match-page", above, h("div.match-findings", said), key="match")


def _chance(
    review: Review, account: Account | None, names: Sequence[str], go_to: Callable[[Mark], None]
) -> Node:
    title = _("{name}’s chance of winning") if review.you is None else _("Your chance of winning")
    assumed = h("small", _("Assuming expert play from there on, against the Clever level."))
    return h(
        "div.match-scores.felt",
        h("p", weave(title, name=isolated(names[review.followed]))),
        [assumed, chart(account, go_to), ledger(account)] if account else None,
        data_testid="match-scores",
    )


def _scores(review: Review, seating: Seating) -> Node:
    """Where there is no chance to draw."""
    course, race = review.course, None
    if course.scale and course.rounds:
        race = score_chart.chart(course, course.target, seating.names, _("How the scores went."))
    totals = score_chart.finishers(
        course, seating.names, seating.faces, lambda n: h("strong", course.totals[-1][n])
    )
    return h(
        "div.match-scores.felt",
        h("p", words_of(course.scoring).with_unit(_("The scores"))),
        h("div.match-race", race, totals),
        data_testid="match-scores",
        data={"big": len(seating.names) >= BIG_TABLE},
    )


def _quality(review: Review, names: Sequence[str]) -> Child:
    """Among several people, each one's figure is the button that turns the page to them."""
    accounts, meaning = review.accounts or {}, _("100, less the chances that they cost.")
    if accounts[review.followed].figure is None:
        meaning = _("There were too few choices for a mark out of 100.")
    about = h("div", h("h3", _("Quality of the choices")), h("p.muted", meaning))
    figures = [_figure(seat, account.figure) for seat, account in accounts.items()]
    if review.you is None:
        figures = [
            h(
                "button.button.match-person",
                [isolated(names[seat]), " ", figure],
                aria_pressed=seat == review.followed,
                on_click=partial(review.follow, seat),
            )
            for seat, figure in zip(accounts, figures, strict=True)
        ]
    return h("div.match-quality", about, figures, data={"together": review.you is None})


def _figure(seat: int, figure: int | None) -> Child:
    if figure is None:
        return None
    content, data = [h("strong", figure), h("small", " / 100")], {"seat": str(seat)}
    return h(
        "span.match-figure", content, data_testid="quality", data=data | {"quality": str(figure)}
    )


def _costs(account: Account, go_to: Callable[[Mark], None]) -> Child:
    rows = [h("li", _row(n, mark, go_to)) for n, mark in enumerate(account.marks, 1)]
    label = _("The costliest choices")
    marks = h("ul.match-marks", rows, aria_label=label, data_testid="costliest") if rows else None
    return h("div", marks, words.rest([account]))


def _row(number: int, mark: Mark, go_to: Callable[[Mark], None]) -> Node:
    """It names neither move, since it may yet be asked as a question."""
    where = _("Round {round}, move {number}").format(round=mark.round + 1, number=mark.number)
    return h(
        "button",
        h("span.match-number", number, aria_hidden=True),
        h("span.match-where", where),
        unseen(", "),
        words.cost(mark),
        icon("next"),
        id=f"match-mark-{mark.round + 1}-{mark.number}",
        on_click=partial(go_to, mark),
    )
