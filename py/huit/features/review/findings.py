"""The expert's part of the review: its progress, its marks, and its word on the step on show."""

from collections.abc import Callable, Sequence

from dom import Child, Node, h
from huit.features.review import words
from huit.features.review.steps import Review
from huit.kit.language import _
from huit.kit.widgets import button, icon, isolated, unseen


def findings(
    review: Review, names: Sequence[str], progress: Node, go_to: Callable[[int], None]
) -> Child:
    marks = review.marks
    verdict = summary = None
    if critique := marks.get(review.number):
        advice, gain = words.verdict(review.step, critique)
        said = h("p", h("strong", advice), " ", gain)
        verdict = h("div.review-verdict", icon("hint"), said)
    if review.unjudged:
        summary = progress
    elif not verdict:
        symbol = "hint" if marks else "check" if review.choices else "info"
        summary = h("div.review-summary", icon(symbol), h("p", words.conclusion(review, names)))
    buttons = [_mark(review, names, number, go_to) for number in marks]
    return [verdict, summary, h("div.review-marks", buttons) if buttons else None]


def pins(review: Review) -> Node:
    """Above the slider: a dot for each choice, and a large one for each that mattered.

    In a long round the small ones would run together.
    """
    marks = review.marks

    def pin(number: int) -> Node:
        selector, radius = ("circle.review-pin-marked", 5) if number in marks else ("circle", 2)
        return h(selector, svg={"cx": f"{number / review.last:.2%}", "cy": 6, "r": radius})

    return h("svg.review-pins", map(pin, marks if review.is_long else review.choices))


def progress(share: float, toggle: Callable[[], None], *, is_judging: bool) -> Node:
    label = _("The expert is studying the round…") if is_judging else _("Analysis stopped.")
    bar = h("progress", id="review-progress", max=1, value=share)
    return h(
        "div.review-summary",
        h("div", h("label", label, for_="review-progress"), bar),
        button(_("Stop") if is_judging else _("Resume"), toggle, id="review-toggle"),
    )


def _mark(review: Review, names: Sequence[str], number: int, go_to: Callable[[int], None]) -> Node:
    cost = h("span.chip", words.cost(review.match.rules, review.marks[number]))
    name = names[review.steps[number].state.turn]
    label: Child = _("Move {number}").format(number=number)
    if review.you is None:
        label = [isolated(name), unseen(", ", label)]
    return button(
        [h("span", label), unseen(", "), cost],
        lambda: go_to(number),
        id=f"review-mark-{number}",
        aria_current=number == review.number,
    )
