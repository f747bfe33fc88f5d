"""The habit that costs a player most: when there is enough evidence to name it, and its words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from dom import Child, Node, h
from huit.kit.language import _
from huit.kit.names import percentage
from huit.players import SURE

Habit: TypeAlias = Literal[
    "early-wild",
    "wrong-suit",
    "ignored-draw",
    "costly-cards",
    "needless-draw",
    "taken-attack",
    "stuck-card",
    "spared-leader",
    "missed-call",
    "missed-catch",
]
HABITS: tuple[Habit, ...] = get_args(Habit)
Costs: TypeAlias = tuple[tuple[str, int], ...]  # in one match, by habit, out of `SURE`

FEWEST_MATCHES = 5
RECENT_MATCHES = 10
MOST_MATCHES = 2 * RECENT_MATCHES  # the earlier ones tell which habit was already named
_POINT = SURE // 100
_LEAST_COST = 3 * _POINT // 2  # a match, on average
_FEWEST_TIMES = 4  # matches in which it cost a point: one blunder is no habit


class Named(NamedTuple):
    habit: Habit
    cost: int  # in all these matches
    matches: int


def named(matches: Sequence[Costs]) -> Named | None:
    """From reviewed matches, oldest first. Going through them in turn keeps the name steady."""
    costs = [dict(it) for it in matches[-MOST_MATCHES:]]
    found = None
    for end in range(FEWEST_MATCHES, len(costs) + 1):
        recent = costs[:end][-RECENT_MATCHES:]
        by_habit = {habit: [it.get(habit, 0) for it in recent] for habit in HABITS}
        habit = _costliest(by_habit, found.habit if found else None)
        found = Named(habit, sum(by_habit[habit]), len(recent)) if habit else None
    return found


def _costliest(by_habit: dict[Habit, list[int]], before: Habit | None) -> Habit | None:
    def leads(one: Habit, other: Habit) -> bool:
        return _is_positive([a - b for a, b in zip(by_habit[one], by_habit[other], strict=True)])

    def is_costly(habit: Habit) -> bool:
        return sum(by_habit[habit]) > _LEAST_COST * len(by_habit[habit])

    first, second, *_others = sorted(HABITS, key=lambda habit: -sum(by_habit[habit]))
    times = sum(cost >= _POINT for cost in by_habit[first])
    is_plain = is_costly(first) and times >= _FEWEST_TIMES
    if before and is_costly(before):
        return first if is_plain and leads(first, before) else before
    # Two habits may cost the same for ever, and either is then worth working on.
    is_first = leads(first, second) or len(by_habit[first]) == RECENT_MATCHES
    return first if is_plain and is_first else None


def _is_positive(values: list[int]) -> bool:
    """Whether their mean is over zero by more than its standard error."""
    return sum(values) > 0 and sum(values) ** 2 > sum(it * it for it in values)


def card(found: Named, practice: Child) -> Node:
    name, advice = _words(found.habit)
    evidence = _("About {loss} in winning chances lost a match, over the last {count} reviewed.")
    loss = percentage(found.cost, found.matches * SURE)
    return h(
        "div.habit",
        h("small", _("A habit to work on")),
        h("h4", name),
        h("p", advice),
        h("small", evidence.format(loss=loss, count=found.matches)),
        practice,
        data_testid="habit",
        data={"habit": found.habit},
    )


def _words(habit: Habit) -> tuple[str, str]:
    return {
        "early-wild": (
            _("Playing your wilds too soon"),
            _(
                "Keep an eight, or any other wild, until nothing else fits: it will save you from"
                " drawing."
            ),
        ),
        "wrong-suit": (
            _("Asking for a suit that you are short of"),
            _("Count your cards before you ask, and name the suit that you hold most of."),
        ),
        "ignored-draw": (
            _("Forgetting what made the others draw"),
            _(
                "When an opponent draws, remember the suit and play it again: they may well have "
                "to draw once more."
            ),
        ),
        "costly-cards": (
            _("Holding on to costly cards"),
            _(
                "Wilds aside, play your costliest card first: what is left in your hand counts "
                "against you."
            ),
        ),
        "needless-draw": (
            _("Drawing when you could play"),
            _("Look through your whole hand first: the same rank fits as well as the same suit."),
        ),
        "taken-attack": (
            _("Taking cards when you could answer"),
            _("When you are attacked, look for a card that answers before you take any."),
        ),
        "stuck-card": (
            _("Keeping a card that you cannot finish on"),
            _("Play it while you still hold others, and keep one that may be played last."),
        ),
        "spared-leader": (
            _("Sparing a player who is nearly out"),
            _(
                "When the next player is down to one or two cards, make them draw or miss a turn "
                "if you can."
            ),
        ),
        "missed-call": (
            _("Forgetting to call “Last card!”"),
            _("Before a move that leaves you one card, think of the call."),
        ),
        "missed-catch": (
            _("Letting a missed call go by"),
            _(
                "When someone is down to one card and has said nothing, say “Catch!” before you "
                "play."
            ),
        ),
    }[habit]
