"""A marked choice put as a question: the move is made up card by card, then judged."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from huit.engine.cards import Card, Cards
from huit.engine.legal import joiners, misses_call, obstacle, ways_to_lay
from huit.engine.moves import Move
from huit.features.review.marks import Mark
from huit.players.work import finish

Outcome: TypeAlias = Literal["best", "as-good", "as-before", "worse", "given-up"]


def askable(marks: Iterable[Mark]) -> list[Mark]:
    """A forgotten call or a missed catch leaves nothing to find."""
    from huit.players.gaps import is_lapse  # slow to load, as the expert is

    return [mark for mark in marks if not is_lapse(mark.view, mark.played)]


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
        """Add a card to the move, put it back, or start again from it."""
        if self.may_touch(card):
            self.chosen = self._after(card)
            if self.chosen and len(self.endings) == 1 and not joiners(self.view, self.chosen):
                self.answer(self.endings[0])

    def answer(self, move: Move | None) -> None:
        """None gives up."""
        self.chosen = move.cards if move else ()
        self.outcome = self._judge(move) if move else "given-up"

    def _after(self, card: Card) -> Cards:
        if card in self.chosen:
            return self.chosen[: self.chosen.index(card)]
        return (*self.chosen, card) if self._joins(card) else (card,)

    def _joins(self, card: Card) -> bool:
        return bool(self.chosen) and card in joiners(self.view, self.chosen)

    def _judge(self, move: Move) -> Outcome:
        from huit.players.gaps import CLOSE, gap

        if move == self.mark.better:
            return "best"
        if move == self.mark.played:
            return "as-before"
        return "as-good" if (finish(gap(self.view, move)) or 0) < CLOSE else "worse"
