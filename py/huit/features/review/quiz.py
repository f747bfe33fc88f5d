"""Find the better move: each mark is put as a question, from its seat's view alone, then judged."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeAlias

from dom import Child, Node, h, weave
from huit.engine.cards import Card, Cards
from huit.engine.legal import joiners, misses_call, obstacle, ways_to_lay
from huit.engine.moves import Move
from huit.engine.view import View
from huit.features.review import mistakes, words
from huit.features.review.board import Known, Seating, head, known_to, plate, seating_of, sign
from huit.features.review.mistakes import Mark, Mistakes
from huit.features.statistics.habits import Habit
from huit.kit.card_names import suit_chip
from huit.kit.cardface import BACK, face
from huit.kit.device import Calendar
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _
from huit.kit.names import cards_text
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import button, icon, isolated, spaced, unseen
from huit.play.status import is_together
from huit.players import analysis
from huit.players.work import finish
from huit.table import readouts, seats
from huit.table.hand import sorted_hand
from huit.table.narration import latest, narrate

Outcome: TypeAlias = Literal["best", "as-good", "as-before", "worse", "given-up"]
_MOST_BACKS = 8


class Question:
    def __init__(self, mark: Mark) -> None:
        self.mark = mark
        self.view = mark.view
        self.chosen: Cards = ()
        self.outcome: Outcome | None = None

    @property
    def is_right(self) -> bool:
        return self.outcome in ("best", "as-good")

    @property
    def endings(self) -> list[Move]:
        """The moves that lay the chosen cards and no other: with none chosen, a draw or a pass."""
        view = self.view
        if not self.chosen:
            return [move for move in view.legal if not move.card]
        # The call is made for the person, since it is not what is asked.
        return [it for it in ways_to_lay(view, self.chosen) if not misses_call(view, it)]

    def may_touch(self, card: Card) -> bool:
        is_open = card in self.chosen or self._joins(card) or not obstacle(self.view, card)
        return self.outcome is None and is_open

    def touch(self, card: Card) -> None:
        """One that `may_touch` allows: add it to the move, put it back, or start again from it."""
        if card in self.chosen:
            self.chosen = self.chosen[: self.chosen.index(card)]
        else:
            self.chosen = (*self.chosen, card) if self._joins(card) else (card,)
        if self.chosen and len(self.endings) == 1 and not joiners(self.view, self.chosen):
            self.answer(self.endings[0])

    def answer(self, move: Move | None) -> None:
        """None gives up."""
        self.chosen = move.cards if move else ()
        if move is None:
            self.outcome = "given-up"
        elif move in (self.mark.better, self.mark.played):
            self.outcome = "best" if move == self.mark.better else "as-before"
        else:
            weight = finish(analysis.weigh(self.view, move))
            self.outcome = "worse" if weight and weight.cost >= analysis.NOISE else "as-good"

    def _joins(self, card: Card) -> bool:
        return bool(self.chosen) and card in joiners(self.view, self.chosen)


def _board(
    question: Question, seating: Seating, touch: Callable[[Card], None], known: Known
) -> Node:
    view, names = question.view, seating.names
    you = None if is_together(question.mark.position) else view.seat
    caption = [
        h("p.review-count", _("Stock: {cards}").format(cards=view.stock_size)),
        h("p", spaced(narrate(latest(view.history), names, you, view.rules))),
    ]
    others = [_other(view, seat, seating) for seat in seats.in_order(view) if seat != view.seat]
    hand = sorted_hand(view.hand, view.rules, "suit", view.wild_rank(view.seat))
    own = h(
        "div.review-seat.question-own",
        _plate(view, view.seat, seating),
        h(
            "ul.review-cards.question-hand",
            [_card(question, card, touch) for card in hand],
            data_testid="question-hand",
        ),
        role="group",
        aria_label=names[view.seat],
        data={"active": True},
    )
    above = known_to(view, seating) if known.is_shown else h("div.question-others", others)
    return h("div.review-board.question-board.felt", head(view, caption, known), above, own)


def _plate(view: View, seat: int, seating: Seating) -> Node:
    scoring = words_of(view.scoring)
    return plate(seating, seat, scoring.figure(scoring.shown(view, seat)))


def _other(view: View, seat: int, seating: Seating) -> Node:
    count = view.counts[seat]
    return h(
        "div.review-seat",
        _plate(view, seat, seating),
        h("p.question-backs", [BACK] * min(count, _MOST_BACKS)),
        h("strong", cards_text(count)),
    )


def _card(question: Question, card: Card, touch: Callable[[Card], None]) -> Node:
    view, is_chosen = question.view, card in question.chosen
    firsts = [move.cards for move in view.legal if move.card]
    is_playable = any(card in (*first, *joiners(view, first)) for first in firsts)
    role = "played" if is_chosen else None
    if question.outcome and card in question.mark.better.cards:
        role = "better"
    content = [
        face(card, view.rules, view.wild_rank(view.seat)),
        unseen(readouts.card_label(card, playable=is_playable, is_chosen=is_chosen)),
        sign(role) if role == "better" else None,
    ]
    is_out_of_reach = not question.may_touch(card)
    control = h(
        "button",
        content,
        aria_disabled=is_out_of_reach,
        data={"card": card},
        on_click=partial(touch, card),
    )
    data = {"role": role, "playable": is_playable, "dim": is_out_of_reach and not role}
    return h("li.review-card", control if is_playable else content, key=card, data=data)


class Quiz:
    """`note` hears whether the mark at a place was answered rightly, and may have a word to add."""

    def __init__(
        self,
        dialogs: Dialogs,
        marks: Sequence[Mark],
        seating_for: Callable[[Mark], Seating],
        note: Callable[[int, bool], str] | None = None,
    ) -> None:
        self._dialogs = dialogs
        self._marks = marks
        self._seating_for = seating_for
        self._note = note

    def ask(self, place: int = 0) -> None:
        if place:
            self._dialogs.back()  # it takes the last one's place, so that Back leaves them all
        self._place, self._question = place, Question(self._marks[place])
        self._seating, self._known = self._seating_for(self._marks[place]), Known()
        self._dialogs.open(self._view)

    def _view(self) -> Dialog:
        question = self._question
        said = self._answer(question.outcome) if question.outcome else self._prompt()
        side = h(
            "div.question-side", h("div", said, role="status", id="question-words"), self._endings()
        )
        body = [_board(question, self._seating, self._touch, self._known), side]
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
                h("p.question-after", spaced([played, self._noted])),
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
        following, total = self._place + 1, len(self._marks)
        give_up = partial(self._reply, None)
        main = button(_("Show the answer"), give_up, key="give-up", data_testid="question-give-up")
        if self._question.outcome:
            onward = _("Next"), partial(self.ask, following)
            label, go = onward if following < total else (_("Finish"), self._dialogs.back)
            main = button(
                label, go, primary=True, autofocus=True, key="on", data_testid="question-next"
            )
        count = _("{number} of {total}").format(number=following, total=total)
        return [h("p.question-count", count, key="count"), main]

    def _touch(self, card: Card) -> None:
        if self._question.may_touch(card):
            self._question.touch(card)
            self._note_outcome()

    def _reply(self, move: Move | None) -> None:
        self._question.answer(move)
        self._note_outcome()

    def _note_outcome(self) -> None:
        if self._question.outcome:
            self._noted = self._note and self._note(self._place, self._question.is_right)


def try_mistakes(
    dialogs: Dialogs, store: Store, settings: Settings, calendar: Calendar, habit: Habit | None
) -> None:
    """A kept mistake leaves the list when it is solved on a later day."""
    kept = mistakes.load(store, mistakes.replayed)
    waiting = sorted(mistakes.of_habit(kept, habit), key=lambda it: it.seen)

    def note(place: int, is_right: bool) -> str:
        mistake, today = waiting[place], calendar.today().toordinal()
        news = Mistakes([mistake._replace(seen=today)], [])
        said = _("It stays on your list for another day.")
        if is_right and today != mistake.seen:
            news, said = Mistakes([], [mistake.key]), _("This one leaves your list.")
        if mistakes.add(store, news):
            return said
        return _("Your list could not be saved: this browser’s storage is full or turned off.")

    if waiting:  # unless found damaged just now, or solved in another tab
        marks = [mistakes.mark_of(mistake) for mistake in waiting]
        Quiz(dialogs, marks, lambda mark: seating_of(mark.position, store, settings), note).ask()
