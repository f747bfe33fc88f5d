"""Long runs in a hand. There are too many to list, so the search is bounded, and may miss one."""

from collections.abc import Sequence
from functools import cache

from huit.engine.cards import Card, Cards
from huit.engine.legal import is_laid_alone, may_follow
from huit.engine.view import View

_EFFORT = 240  # cards tried, for all the starts together: enough to exhaust a small hand


def long_runs(view: View, starts: Sequence[Cards]) -> list[Cards]:
    """For each card that may end on top, the longest run found from one of these starts."""
    hand = sorted(view.hand)  # a set of its cards is a bit mask
    longest: dict[Card, Cards] = {}

    @cache
    def followers(card: Card) -> int:
        return sum([1 << n for n, other in enumerate(hand) if may_follow(view, card, other)])

    def extend(run: Cards, left: int, effort: int) -> int:
        """Returns the effort that remains. A run under way is followed to its end without any."""
        top = run[-1]
        if len(run) > len(longest.get(top, ())) and (left or view.role(top).can_finish):
            longest[top] = run
        options, fitting = {}, followers(top) & left
        while fitting:
            bit = fitting & -fitting
            fitting ^= bit
            card = hand[bit.bit_length() - 1]
            # First the card with the fewest ways on, which is the likeliest to be cut off later.
            options[card] = ((followers(card) & left & ~bit).bit_count() or len(hand), card, bit)
        for _ways_on, card, bit in sorted(options.values()):
            if (effort := extend((*run, card), left ^ bit, effort - 1)) <= 0:
                break
        return effort

    for start in sorted(starts):
        if is_laid_alone(view.role(start[0])):
            longest[start[0]] = start
            continue
        left = (1 << len(hand)) - 1
        for n, card in enumerate(start):
            left ^= 1 << hand.index(card) + start[:n].count(card)  # twins lie side by side
        extend(start, left, _EFFORT // len(starts))
    return list(longest.values())
