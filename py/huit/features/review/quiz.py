"""Find the better move: each marked choice is asked first, and answered after."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dom import Child, Node, h, weave
from huit.engine.cards import Card
from huit.engine.moves import Move
from huit.features.review import words
from huit.features.review.board import Known
from huit.features.review.marks import Mark
from huit.features.review.question import Outcome, Question
from huit.features.review.question_board import question_board
from huit.features.review.seating import Seating
from huit.kit.card_names import suit_chip
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.language import _
from huit.kit.names import cards_text
from huit.kit.widgets import button, icon, isolated, spaced
from huit.play.status import is_together


class Quiz(NamedTuple):
    marks: Sequence[Mark]
    seating_for: Callable[[Mark], Seating]
    # Hears whether the mark at that place was answered rightly, and may have a word to add.
    note: Callable[[int, bool], str | None] = lambda _place, _is_right: None


def ask(dialogs: Dialogs, quiz: Quiz, place: int = 0) -> None:
    dialogs.open(_Asker(dialogs, quiz, place).view)


class _Asker:
    def __init__(self, dialogs: Dialogs, quiz: Quiz, place: int) -> None:
        self._dialogs = dialogs
        self._quiz = quiz
        self._place = place
        self._question = Question(quiz.marks[place])
        self._seating = quiz.seating_for(quiz.marks[place])
        self._known = Known()
        self._note: str | None = None

    def view(self) -> Dialog:
        question = self._question
        said = self._answer(question.outcome) if question.outcome else self._prompt()
        side = h(
            "div.question-side", h("div", said, role="status", id="question-words"), self._endings()
        )
        body = [question_board(question, self._seating, self._touch, self._known), side]
        return Dialog("question", _("Find the better move"), body, self._controls())

    def _prompt(self) -> Node:
        question = self._question
        text: Child = _("What would you play here?")
        if any(move.suit for move in question.endings):
            text = _("Ask for a suit")
        elif question.chosen:
            text = _("Add a card, or stop there.")
        elif is_together(question.mark.position):
            name = isolated(self._seating.names[question.view.seat])
            text = weave(_("What should {name} play here?"), name=name)
        return h("p.question-prompt", text)

    def _answer(self, outcome: Outcome) -> Node:
        headline = {
            "best": _("Well found!"),
            "as-good": _("That is just as good!"),
            "as-before": _("That is the move that was played, and there was better."),
            "worse": _("There was better."),
            "given-up": None,
        }[outcome]
        advice, why = words.verdict(self._question.mark, self._seating.names)
        played = None if outcome == "as-before" else words.as_played(self._question.mark)
        return h(
            "div.review-verdict",
            icon("check" if self._question.is_right else "hint"),
            h(
                "div",
                h("p", h("strong", spaced([headline, advice])), why),
                " ",
                h("p.question-after", spaced([played, self._note])),
            ),
            in_view=True,
            data_testid="question-answer",
            data={"outcome": outcome, "right": self._question.is_right},
        )

    def _endings(self) -> Child:
        moves = [] if self._question.outcome else self._question.endings
        buttons = [
            button(
                self._label(move),
                partial(self._reply, move),
                key=str(move),
                data={"move": str(move)},
            )
            for move in moves
        ]
        is_awaited = bool(self._question.chosen)
        row = h("div.question-moves", buttons, in_view=is_awaited, data_testid="question-moves")
        return row if buttons else None

    def _label(self, move: Move) -> Child:
        if move.suit:
            return suit_chip(move.suit)
        cards = cards_text(len(move.cards) or self._question.view.owed)
        labels = {
            "play": _("Lay {cards}"),
            "take": _("Take {cards}"),
            "draw": _("Draw"),
            "wait": _("Wait"),
        }
        return labels.get(move.kind, _("Pass")).format(cards=cards)

    def _controls(self) -> Child:
        quiz, following = self._quiz, self._place + 1
        count = _("{number} of {total}").format(number=following, total=len(quiz.marks))
        if not self._question.outcome:
            main = button(
                _("Show the answer"),
                partial(self._reply, None),
                key="give-up",
                data_testid="question-give-up",
            )
        elif following < len(quiz.marks):
            main = _onward(_("Next"), self._ask_next)
        else:
            main = _onward(_("Finish"), self._dialogs.back)
        return [h("p.question-count", count, key="count"), main]

    def _ask_next(self) -> None:
        self._dialogs.back()  # it takes this one's place, so that Back leaves the questions
        ask(self._dialogs, self._quiz, self._place + 1)

    def _touch(self, card: Card) -> None:
        if self._question.may_touch(card):
            self._question.touch(card)
            self._note_outcome()

    def _reply(self, move: Move | None) -> None:
        self._question.answer(move)
        self._note_outcome()

    def _note_outcome(self) -> None:
        if self._question.outcome:
            self._note = self._quiz.note(self._place, self._question.is_right)


def _onward(label: str, action: Callable[[], None]) -> Node:
    return button(
        label, action, primary=True, autofocus=True, key="on", data_testid="question-next"
    )
