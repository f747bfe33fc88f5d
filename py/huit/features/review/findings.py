"""The expert's part of the review: its progress, its marks, and its word on the step on show."""

from collections.abc import Callable, Sequence

from dom import Child, Node, h
from huit.features.review import words
from huit.features.review.marks import Mark
from huit.features.review.state import Review
from huit.kit.language import _
from huit.kit.widgets import button, icon, isolated, unseen


def findings(
    review: Review, names: Sequence[str], progress: Node, find: Child, go_to: Callable[[int], None]
) -> Child:
    """`find` is the button that asks the marks as questions, if there are any."""
    marks = review.marks
    if mark := marks.get(review.number):
        advice, why = words.verdict(mark, names)
        said = h("div.review-verdict", icon("hint"), h("p", h("strong", advice), " ", why))
    elif found := review.findings:
        symbol = "hint" if marks else "check" if found.choosers else "info"
        conclusion = h("p", words.conclusion(review, found, names))
        content = [conclusion, find] if find else [icon(symbol), conclusion]
        said = h("div.review-summary", content, data={"asking": bool(find)})
    else:
        said = progress
    buttons = [_mark(review, names, mark, go_to) for mark in marks.values()]
    return [said, h("div.review-marks", buttons) if buttons else None]


def pins(review: Review) -> Node:
    """Above the slider: a dot for each choice, and a large one for each that mattered.

    In a long round the small ones would run together.
    """
    marks = review.marks

    def pin(number: int) -> Node:
        selector, radius = ("circle.review-pin-marked", 5) if number in marks else ("circle", 2)
        return h(selector, svg={"cx": f"{number / review.last:.2%}", "cy": 6, "r": radius})

    return h("svg.review-pins", map(pin, marks if review.is_long else review.choices))


def _mark(review: Review, names: Sequence[str], mark: Mark, go_to: Callable[[int], None]) -> Node:
    number, name, cost = mark.number, names[mark.seat], h("span.chip", words.cost(mark))
    label: Child = _("Move {number}").format(number=number)
    if review.you is None:
        label = [isolated(name), unseen(", ", label)]
    return button(
        [h("span", label), unseen(", "), cost],
        lambda: go_to(number),
        id=f"review-mark-{number}",
        aria_current=number == review.number,
    )
