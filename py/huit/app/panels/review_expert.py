"""The expert's part of the review: its progress, its marks, and its word on the step on show."""

from huit.app.i18n import _, ngettext
from huit.app.markup import Child, Node, h, icon, unseen
from huit.app.review import Review
from huit.app.widgets import button
from huit.app.words import review as words


def findings(review: Review, *, is_judging: bool) -> Child:
    marks = review.marks
    verdict = summary = None
    if critique := marks.get(review.number):
        said = h("p", h("strong", words.advice(critique)), " ", words.gain(critique))
        verdict = h("div.review-verdict", icon("hint"), said)
    if review.unjudged:
        summary = _progress(is_judging=is_judging)
    elif not verdict:
        symbol = "hint" if marks else "check" if review.choices else "info"
        summary = h("div.review-summary", icon(symbol), h("p", words.conclusion(review)))
    buttons = [_mark(review, number, found.points) for number, found in marks.items()]
    return [verdict, summary, h("div.review-marks", buttons) if buttons else None]


def pins(review: Review) -> Node:
    """Above the slider: a dot for each choice, and a large one for each that mattered."""
    marks = review.marks
    dots = [
        h(
            "circle.review-pin-marked" if number in marks else "circle",
            cx=f"{100 * number / review.last:.2f}%",
            cy=6,
            r=5 if number in marks else 2,
        )
        for number in review.choices
    ]
    return h("svg.review-pins", dots)


def _progress(*, is_judging: bool) -> Node:
    label = _("The expert is studying the round…") if is_judging else _("Analysis stopped.")
    toggle = _("Stop") if is_judging else _("Resume")
    return h(
        "div.review-summary",
        h(
            "div",
            h("label", label, for_="review-progress"),
            h("progress", id="review-progress", max=1),
        ),
        button(toggle, "panels.review.toggle_analysis", id="review-toggle"),
    )


def _mark(review: Review, number: int, points: int) -> Node:
    cost = ngettext("{count} pt", "{count} pts", points).format(count=f"−{points}")
    return button(
        [h("span", _("Move {number}").format(number=number)), unseen(", "), h("span.chip", cost)],
        "panels.review.jump",
        number,
        id=f"review-mark-{number}",
        aria_current=number == review.number,
    )
