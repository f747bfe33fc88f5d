"""One round of the review: stepping through it, with the expert's word on each step."""

from collections.abc import Callable
from functools import cache, partial

from dom import Child, Node, h, to_text
from huit.engine.match import Match
from huit.features.review import words
from huit.features.review.board import Known, Seating, board
from huit.features.review.mistakes import Mark
from huit.features.review.practice import practice_from
from huit.features.review.steps import Review
from huit.kit.dialogs import Dialogs
from huit.kit.language import _
from huit.kit.widgets import button, icon, isolated, spaced, unseen


class RoundPage:
    def __init__(
        self, review: Review, seating: Seating, dialogs: Dialogs, practise: Callable[[Match], None]
    ) -> None:
        self._review = review
        self._seating = seating
        self._names = seating.names
        self._dialogs = dialogs
        self._practise = practise
        self._known = Known()
        self._is_in_list = False
        self._takes_focus = True
        self.spoken = ""
        self._item = cache(self._list_item)  # each step draws them all again

    def body(self, progress: Node, find: Child, *, is_roomy: bool) -> Child:
        expert = h("div.review-expert", self._expert(progress, find), id="review-expert")
        side = h("div.review-side", expert, self._list() if is_roomy else None)
        return [board(self._review, self._seating, self._known), side]

    def _list(self) -> Node:
        review, nearby = self._review, self._review.nearby
        marks = {mark.number for mark in review.marks}
        moves = [
            self._item(
                review.round,
                n,
                is_marked=n in marks,
                is_current=n == review.number,
                has_focus=n == review.number and self._is_in_list,
            )
            for n in nearby
        ]
        if nearby.start:
            moves.insert(0, self._beyond_list("earlier", _("Earlier moves"), nearby.start - 1))
        if nearby.stop <= review.last:
            moves.append(self._beyond_list("later", _("Later moves"), nearby.stop))
        on_key = partial(self.on_key, is_in_list=True)
        return h("ol.review-moves", moves, aria_label=_("History"), on_key=on_key)

    def _expert(self, progress: Node, find: Child) -> Child:
        """`find` is the button that asks the marks as questions, if there are any."""
        review, marks = self._review, self._review.marks
        said = progress
        if mark := review.mark:
            advice, why = words.verdict(mark, self._names)
            said = h("div.review-verdict", icon("hint"), h("p", h("strong", advice), " ", why))
        elif (accounts := review.accounts) is not None:
            has_chosen = any(account.choices for account in accounts.values())
            symbol = "hint" if marks else "check" if has_chosen else "info"
            conclusion = h("p", words.conclusion(review, self._names))
            content = [conclusion, find] if find else [icon(symbol), conclusion]
            said = h("div.review-summary", content, data={"asking": bool(find)})
        costs = [*map(self._mark, marks), words.rest((review.accounts or {}).values())]
        return [said, h("div.review-marks", costs) if any(costs) else None]

    def _mark(self, mark: Mark) -> Node:
        label: Child = _("Move {number}").format(number=mark.number)
        if self._review.you is None:
            label = [isolated(self._names[mark.seat]), unseen(", ", label)]
        return button(
            [h("span", label), unseen(", "), words.cost(mark)],
            partial(self._go_to, mark.number),
            id=f"review-mark-{mark.number}",
            aria_current=mark.number == self._review.number,
        )

    def leave_focus(self) -> None:
        """To the choice of round, from which the list or a stepper would take it."""
        self._is_in_list = self._takes_focus = False

    def arrive_at(self, number: int) -> None:
        self._takes_focus = True
        self._go_to(number)

    def _go_to(self, number: int, *, is_in_list: bool = False) -> None:
        review, self._is_in_list = self._review, is_in_list
        review.go_to(number)
        verdict = spaced(words.verdict(review.mark, self._names)) if review.mark else None
        self.spoken = to_text([words.story(review.step, self._names, review.you), verdict])
        self._dialogs.tell(None)

    def _try_again(self) -> None:
        review = self._review
        if review.step.is_human_move:
            self._practise(practice_from(review.match, review.round, review.number - 1))
        elif review.you is None:
            self._dialogs.tell(_("Go to a move that one of you made first."))
        else:
            self._dialogs.tell(_("Go to one of your own moves first."))

    def on_key(self, key: str, *, is_in_list: bool = False) -> bool:
        back, on = self._review.number - 1, self._review.number + 1
        targets = {"Home": 0, "End": self._review.last, "ArrowLeft": back, "ArrowRight": on}
        if is_in_list:
            targets |= {"ArrowUp": back, "ArrowDown": on}
        if key in targets:
            self._go_to(targets[key], is_in_list=is_in_list)
        return key in targets

    def _list_item(
        self, _round: int, number: int, *, is_marked: bool, is_current: bool, has_focus: bool
    ) -> Node:
        """Every step is also in words, where the screen has room for them."""
        step = self._review.steps[number]
        item = h(
            "button",
            h("small", number if step.move else None),
            " ",
            h("span", words.story(step, self._names, self._review.you)),
            data={"marked": is_marked},
            tabindex=0 if is_current else -1,
            aria_current="step" if is_current else None,
            in_view=is_current,
            autofocus=has_focus,
            on_click=partial(self._go_to, number),
        )
        return h("li", item, key=str(number))

    def _beyond_list(self, key: str, label: str, number: int) -> Node:
        """For a pointer. The arrow keys go on by themselves."""
        go = partial(self._go_to, number, is_in_list=True)
        item = h("button", h("small"), h("em", label), tabindex=-1, on_click=go)
        return h("li", item, key=key)

    def controls(self, picker: Node) -> Child:
        review = self._review

        def stepper(name: str, label: str, number: int) -> Node:
            return button(
                None,
                partial(self._go_to, number),
                symbol=name,
                id=f"review-{name}",
                aria_label=label,
                aria_disabled=not 0 <= number <= review.last,
                autofocus=name == "next" and self._takes_focus,
            )

        slider = h(
            "input",
            type="range",
            id="review-slider",
            min=0,
            max=review.last,
            value=review.number,
            aria_label=_("Move"),
            aria_valuetext=words.step_name(review),
            on_change=lambda number: self._go_to(int(number)),
        )
        retry = button(
            _("Try again from here"),
            self._try_again,
            primary=True,
            id="review-practise",
            aria_disabled=not review.step.is_human_move,
        )
        return [
            h(
                "div.review-steps",
                stepper("previous", _("Previous move"), review.number - 1),
                h("div.review-track", h("div", _pins(review), aria_hidden=True), slider),
                stepper("next", _("Next move"), review.number + 1),
            ),
            picker,
            retry if review.people else None,
        ]


def _pins(review: Review) -> Node:
    """Above the slider: a dot for each choice, and a large one for each that mattered.

    In a long round the small ones would run together.
    """
    marks = [mark.number for mark in review.marks]

    def pin(number: int) -> Node:
        selector, radius = ("circle.review-pin-marked", 5) if number in marks else ("circle", 2)
        return h(selector, svg={"cx": f"{number / review.last:.2%}", "cy": 6, "r": radius})

    return h("svg.review-pins", map(pin, marks if review.is_long else review.choices))
