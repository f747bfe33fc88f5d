"""The review's dialog: a frame drawn once, and the parts of it that change.

The slider and the live regions belong to the frame, as a redraw would cut a drag or a sentence.
"""

from collections.abc import Sequence

from huit.app.i18n import _
from huit.app.markup import Child, Node, h
from huit.app.panels import review_board, review_expert
from huit.app.review import Review
from huit.app.widgets import button
from huit.app.words import review as words


def frame(review: Review, names: Sequence[str]) -> Child:
    board = h(
        "div.review-board",
        h(
            "div.review-head",
            h("div.review-pile", id="review-pile"),
            h("div.review-caption", id="review-caption"),
        ),
        h("div.review-hands", id="review-hands"),
        data_seats=len(review.match.seats),
    )
    spoken = h("div.unseen", id="review-speech", role="status")
    side = h("div.review-side", h("div.review-expert", id="review-expert"), _moves(review, names))
    return [board, side, spoken]


def controls(review: Review) -> Child:
    slider = h(
        "input", type="range", id="review-slider", min=0, max=review.last, aria_label=_("Move")
    )
    retry = button(
        _("Try again from here"), "panels.review.practise", primary=True, id="review-practise"
    )
    return [
        h(
            "div.review-steps",
            _stepper("previous", _("Previous move"), -1),
            h("div.review-track", h("div", id="review-pins", aria_hidden=True), slider),
            _stepper("next", _("Next move"), 1),
        ),
        _round_picker(review),
        retry if review.you is not None else None,
    ]


def parts(review: Review, names: Sequence[str], *, is_judging: bool) -> dict[str, Child]:
    """What each part of the frame holds, by id."""
    return {
        "review-pile": review_board.pile(review),
        "review-caption": review_board.caption(review, names),
        "review-hands": review_board.hands(review, names),
        "review-expert": review_expert.findings(review, is_judging=is_judging),
        "review-pins": review_expert.pins(review),
    }


def announcement(review: Review, names: Sequence[str]) -> Child:
    """The step on show, for screen readers."""
    critique = review.marks.get(review.number)
    verdict = [words.advice(critique), words.gain(critique)] if critique else []
    story = words.story(review.step, names, review.you)
    return [[sentence, " "] for sentence in (*story, *verdict)]


def _stepper(symbol: str, label: str, by: int) -> Node:
    return button(
        None, "panels.review.step", by, symbol=symbol, id=f"review-{symbol}", aria_label=label
    )


def _round_picker(review: Review) -> Child:
    if review.rounds == 1:
        return None
    options = [
        h(
            "option",
            _("Round {number}").format(number=index + 1),
            value=index,
            selected=index == review.round,
        )
        for index in range(review.rounds)
    ]
    change = "panels.review.choose_round"
    picker = h("select", options, id="review-round", aria_label=_("Round"), data_change=change)
    return h("div.field.review-round", picker)


def _moves(review: Review, names: Sequence[str]) -> Node:
    """Every step in words, shown where the screen has room for it."""
    items = [
        h(
            "li",
            h(
                "button",
                h("small", number if step.move else None),
                " ",
                h("span", [[said, " "] for said in words.story(step, names, review.you)]),
                type="button",
                id=f"review-move-{number}",
                value=number,
                tabindex=-1,
                data_action="panels.review.jump",
            ),
        )
        for number, step in enumerate(review.steps)
    ]
    return h("ol.review-moves", items, id="review-moves", aria_label=_("History"))
