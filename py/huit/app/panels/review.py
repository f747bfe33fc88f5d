"""The review's dialog: a frame drawn once, and the parts of it that change.

The slider and the live regions belong to the frame, as a redraw would cut a drag or a sentence.
"""

from collections.abc import Sequence

from huit.app.i18n import _
from huit.app.markup import Child, Node, h, icon, unseen
from huit.app.panels import review_board
from huit.app.review import Review
from huit.app.widgets import button
from huit.app.words import review as words
from huit.app.words.names import card_chip


def frame(review: Review) -> Child:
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
    return [board, h("div.review-expert", id="review-expert"), spoken]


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
        "review-expert": [_verdict(review), _findings(review, is_judging=is_judging)],
        "review-pins": _pins(review),
    }


def announcement(review: Review, names: Sequence[str]) -> Child:
    """The step on show, for screen readers."""
    critique = review.marks.get(review.number)
    verdict = [words.advice(critique), words.gain(critique)] if critique else []
    return [[sentence, " "] for sentence in (*words.story(review, names), *verdict)]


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


def _pins(review: Review) -> Node:
    """Above the slider: a dot for each choice, and a large one for each that mattered."""
    marks = review.marks
    return h(
        "svg.review-pins",
        [
            h(
                "circle.review-pin-marked" if number in marks else "circle",
                cx=f"{100 * number / review.last:.2f}%",
                cy=6,
                r=5 if number in marks else 2,
            )
            for number in review.choices
        ],
    )


def _verdict(review: Review) -> Child:
    if critique := review.marks.get(review.number):
        said = h("p", h("strong", words.advice(critique)), " ", words.gain(critique))
        return h("div.review-verdict", icon("hint"), said)
    return None


def _findings(review: Review, *, is_judging: bool) -> Child:
    marks = [_mark(review, number) for number in review.marks]
    if review.unjudged:
        summary = _progress(review, is_judging=is_judging)
    elif review.number in review.marks:
        summary = None  # the verdict has taken its place
    else:
        symbol = "hint" if marks else "check" if review.choices else "info"
        summary = h("div.review-summary", icon(symbol), h("p", words.conclusion(review)))
    return [summary, h("div.review-marks", marks) if marks else None]


def _progress(review: Review, *, is_judging: bool) -> Node:
    label = _("The expert is studying the round…") if is_judging else _("Analysis stopped.")
    toggle = _("Stop") if is_judging else _("Resume")
    return h(
        "div.review-summary",
        h(
            "div",
            h("label", label, for_="review-progress"),
            h("progress", id="review-progress", max=1, value=review.share_judged),
        ),
        button(toggle, "panels.review.toggle_analysis", id="review-toggle"),
    )


def _mark(review: Review, number: int) -> Node:
    move = review.steps[number].move
    label = [
        h("span", _("Move {number}").format(number=number)),
        unseen(", "),
        card_chip(move.card) if move and move.card else None,
    ]
    return button(
        label,
        "panels.review.jump",
        number,
        id=f"review-mark-{number}",
        aria_current=number == review.number,
    )
