"""The words and looks of each way of scoring, and the entries of the terms that choose one.

The engine's `Scoring` says who leads and who wins. The rest of the game asks
`words_of(scoring)`, and never tests which way it is.
"""

# ruff: noqa: ARG002 (each way needs only some of what it is given)

from collections.abc import Sequence
from typing import TypeAlias

from dom import Child, Node, h
from huit.engine.events import Event
from huit.engine.length import DEFAULT_TARGET, Rounds, Target
from huit.engine.rules import FIRST_COUNT, Rules
from huit.engine.scoring import Scoring, scoring_of
from huit.engine.view import View
from huit.kit.card_names import a_rank
from huit.kit.house_rules.entries import GameTerm, HowTo, Telling, Tip, Topic
from huit.kit.language import _, ngettext, pgettext
from huit.kit.names import points_text, short_points, target_name
from huit.kit.widgets import Field, icon, picker, switch

STAR = h("svg.icon.star", h("use", href="#star"), aria_hidden=True)
_NEAR, _FAR_BEHIND = 15, 25  # percent of the goal
_USUAL_POINTS = (50, 150, 200, 250, 300, 500, 1000)  # that the editor offers

# Said of the reader, and of another. Each may name `{name}`, and `{count}` or `{points}`.
YouOrAnother: TypeAlias = tuple[str, str]


class ScoringWords:
    """Those of a match to points. Each other way overrides what differs."""

    name = "points"  # that of its `Scoring`
    shows_points = True
    winner_scores = True  # so that a round's points tell who won it
    more_is_better = True  # of the figure shown
    goal_loses = False  # whoever reaches it
    has_stars = False  # a child can read its figures as stars
    finish_line: int | None = None  # of the chart, where players choose none

    # A seat's figure

    def shown(self, view: View, seat: int) -> int:
        return view.scoring.figures(view.standing)[seat]

    def figure(self, shown: int) -> str:
        """In full, as it is heard."""
        return points_text(shown)

    def total(self, shown: int) -> str:
        """On the scoreboard."""
        return points_text(shown)

    def badge(self, shown: int, goal: int | None) -> Node:
        """On a seat's name plate."""
        return h("span.badge-score", short_points(shown), aria_hidden=True)

    def in_play(self, view: View, seat: int) -> str | None:
        """The figure in short, if one cannot follow the round without it."""
        return None

    def within_round(self, view: View) -> list[tuple[int, ...]]:
        """Every seat's figures at each change, if they change before the round ends."""
        return []

    # Results side by side

    def gap(self, gap: int) -> str:
        return points_text(gap)

    def with_unit(self, figures: object) -> str:
        """Points go without saying."""
        return str(figures)

    def figures(self, of_seats: Sequence[int]) -> str:
        return self.with_unit(" – ".join(map(str, of_seats)))

    # The match's length

    def length(self, target: Target) -> str | None:
        return target_name(target)

    def no_length(self, *, is_short: bool = False) -> str | None:
        """What stands in place of the choice of a length, if there is none to choose."""
        return None

    # The end of a round, and of the match

    def decides(self) -> str | None:
        """Unless it goes without saying."""
        return None

    def gain(self, points: int) -> str:
        """What the round's winner gets."""
        return f"+{points_text(points)}"

    def closing(self) -> YouOrAnother | None:
        """Of the winner of a round that is not blocked, unless it ends as they go out."""
        return None

    def race(self, view: View, round_number: int) -> str:
        """While the match has no winner."""
        goal = view.scoring.goal(view.target)
        if isinstance(view.target, Rounds):
            goal, made = view.target.rounds, sum(view.wins)
            text = _("Round {number} of {target}")
        else:
            made, text = max(view.scoring.figures(view.standing)), self._race_to_goal()
        if goal and made >= goal:
            text = self._level()
        return text.format(number=round_number, target=goal, count=goal)

    def _race_to_goal(self) -> str:
        return _("Round {number} · first to {target}")

    def _level(self) -> str:
        return _("Round {number} · level for the highest score: play goes on")

    def how_won(self, view: View, winner: int) -> str:
        return _("Final score: {points}").format(points=self.figure(self.shown(view, winner)))

    def near_miss(
        self, view: View, seat: int, to_go: int | None, goal: int | None
    ) -> YouOrAnother | None:
        if to_go is None or goal is None:
            was_next = view.counts[seat] == 1 and not all(view.counts) and not view.gone_out
            words = _("You had only one card left."), _("{name} had only one card left.")
            return words if was_next else None
        words = _("You were only {points} short."), _("{name} was only {points} short.")
        return words if to_go * 100 <= _NEAR * goal else None

    def last_round_in_vain(self) -> str | None:
        """To whoever wins the last round and loses the match to `{name}`, if that can be."""
        return _("You won the last round, but {name} has the highest score.")

    def stopped_at(self) -> YouOrAnother | None:
        """How far a loser came, where no chart shows it."""
        return None

    def comeback(self, behind: int, goal: int) -> YouOrAnother | None:
        words = (
            _("You came back from {points} behind."),
            _("{name} came back from {points} behind."),
        )
        return words if behind * 100 >= _FAR_BEHIND * goal else None

    # The help: but for `winning`, ask those of the rules alone, `scoring_of(rules)`

    def aim(self) -> str:
        return _("Be the first to get rid of all your cards.")

    def going_out(self, rules: Rules) -> str:
        if any(rules.role(card).action for card in rules.cards):
            return _("Your last card wins you the round at once: its effect is not played.")
        return _("Your last card wins you the round.")

    def counting(self) -> str:
        """It leads to the list of what each card is worth."""
        return _("The round’s winner scores the cards left in the other hands:")

    def blocked(self) -> str:
        return _("The hand worth the fewest points wins, and scores the others.")

    def winning(self, goal: int) -> str:
        return _("The first to reach {points} wins the match.").format(points=points_text(goal))

    def winning_after(self, rounds: int) -> str:
        text = _(
            "After {count} rounds, the highest score wins the match. If several players share "
            "it, another round is played."
        )
        return text.format(count=rounds)


class _Penalties(ScoringWords):
    name = "penalties"
    winner_scores = more_is_better = False
    goal_loses = True

    def figure(self, shown: int) -> str:
        text = ngettext("{count} penalty point", "{count} penalty points", shown)
        return text.format(count=shown)

    def with_unit(self, figures: object) -> str:
        return _("{figures} (penalties)").format(figures=figures)

    def decides(self) -> str:
        return _("Cards left in hand count against you: the lowest score wins.")

    def gain(self, points: int) -> str:
        return _("No penalty")

    def _race_to_goal(self) -> str:
        return _("Round {number} · at {target}, the lowest score wins")

    def _level(self) -> str:
        return _("Round {number} · level for the lowest score: play goes on")

    def how_won(self, view: View, winner: int) -> str:
        if view.target is None:
            return _("The others count their cards against them.")
        return _("Lowest score: {points}").format(points=points_text(view.scores[winner]))

    def last_round_in_vain(self) -> str:
        return _("You won the last round, but {name} has the lowest score.")

    def counting(self) -> str:
        return _("Points are penalties. Each loser of a round scores the cards left in their hand:")

    def blocked(self) -> str:
        return _("The hand worth the fewest points wins, and the others score as usual.")

    def winning(self, goal: int) -> str:
        text = _(
            "Once someone has reached {points}, the lowest score wins the match. If several "
            "players share it, another round is played."
        )
        return text.format(points=points_text(goal))

    def winning_after(self, rounds: int) -> str:
        text = _(
            "After {count} rounds, the lowest score wins the match. If several players share "
            "it, another round is played."
        )
        return text.format(count=rounds)


class _RoundsWon(ScoringWords):
    name = "rounds"
    winner_scores = False
    has_stars = True

    def figure(self, shown: int) -> str:
        return rounds_won_text(shown)

    def total(self, shown: int) -> str:
        return ngettext("{count} round", "{count} rounds", shown).format(count=shown)

    def badge(self, shown: int, goal: int | None) -> Node:
        return h("span.badge-score", STAR, f"{shown}/{goal}", aria_hidden=True)

    def gap(self, gap: int) -> str:
        return ngettext("{gap} round", "{gap} rounds", gap).format(gap=gap)

    def with_unit(self, figures: object) -> str:
        return _("{figures} (rounds)").format(figures=figures)

    def decides(self) -> str:
        return _("Only rounds won count: the points decide nothing.")

    def gain(self, points: int) -> str:
        return _("+1 round")

    def _race_to_goal(self) -> str:
        return _("Round {number} · first to win {count}")

    def near_miss(
        self, view: View, seat: int, to_go: int | None, goal: int | None
    ) -> YouOrAnother | None:
        words = _("You were only one round short."), _("{name} was only one round short.")
        return words if to_go == 1 else None

    def comeback(self, behind: int, goal: int) -> YouOrAnother | None:
        of_you = _("You came back from {count} rounds behind.")
        return (of_you, _("{name} came back from {count} rounds behind.")) if behind > 1 else None

    def winning(self, goal: int) -> str:
        text = _("The first to win {count} rounds wins the match: the points decide nothing.")
        return text.format(count=goal)


class _Countdown(ScoringWords):
    """The engine's figures are the steps made. The table shows the count that is left."""

    name = "steps"
    shows_points = winner_scores = more_is_better = False
    finish_line = FIRST_COUNT

    def shown(self, view: View, seat: int) -> int:
        return view.countdown[seat] if view.counts[seat] else 0

    def figure(self, shown: int) -> str:
        return _("count at {count}").format(count=shown)

    def total(self, shown: int) -> str:
        return _("Count {count}").format(count=shown)

    def badge(self, shown: int, goal: int | None) -> Node:
        return h("span.badge-score.badge-count", icon("next"), shown, key=shown, aria_hidden=True)

    def in_play(self, view: View, seat: int) -> str:
        return _("count {count}").format(count=self.shown(view, seat))

    def within_round(self, view: View) -> list[tuple[int, ...]]:
        made, totals = [0] * len(view.counts), []
        for event in view.history:
            if event.kind == "step-down":
                made[event.seat] += 1
                totals.append(tuple(made))
        return totals

    def gap(self, gap: int) -> str:
        return ngettext("{gap} step", "{gap} steps", gap).format(gap=gap)

    def with_unit(self, figures: object) -> str:
        return _("{figures} (steps)").format(figures=figures)

    def length(self, target: Target) -> None:
        return None

    def no_length(self, *, is_short: bool = False) -> str:
        return _("From 8 down to 1") if is_short else _("Always one long round")

    def decides(self) -> str:
        return _("Each hand emptied lowers your count. The first to empty one at 1 wins.")

    def gain(self, points: int) -> str:
        return _("Winner")

    def how_won(self, view: View, winner: int) -> str:
        return _("The countdown is over.")

    def near_miss(
        self, view: View, seat: int, to_go: int | None, goal: int | None
    ) -> YouOrAnother | None:
        words = _("You were on your last hand."), _("{name} was on the last hand.")
        return words if view.countdown[seat] == 1 else None

    def stopped_at(self) -> YouOrAnother:
        return _("Your count stopped at {count}."), _("{name} was still at {count}.")

    def aim(self) -> str:
        return _("Be the first to empty your hand eight times.")

    def going_out(self, rules: Rules) -> str:
        return _(
            "The card that empties your hand still takes effect. You win by emptying it at a "
            "count of 1, or when no card is left to give you."
        )

    def counting(self) -> str:
        return _("Points only settle a blocked round, between players at the same count:")

    def blocked(self) -> str:
        return _("The lowest count wins, then the hand worth the fewest points.")


class _Places(ScoringWords):
    """The cards left in a hand count for nothing, unless the round is blocked."""

    name = "places"
    winner_scores = False

    def with_unit(self, figures: object) -> str:
        return _("{figures} (for places)").format(figures=figures)

    def decides(self) -> str:
        return _("In each round, you score a point for every player who finishes after you.")

    def closing(self) -> YouOrAnother:
        return (
            _("The round is over: you win it, as the first to go out."),
            _("The round is over: {name} wins it, as the first to go out."),
        )

    def aim(self) -> str:
        return _("Get rid of all your cards, ahead of as many players as you can.")

    def going_out(self, rules: Rules) -> str:
        return _(
            "Whoever empties their hand leaves the round, and the others play on until only one "
            "is left. Until then, a last card takes effect like any other, but never lets you "
            "play again."
        )

    def counting(self) -> str:
        settling = _("What the cards are worth only settles a blocked round:")
        return f"{self.decides()} {settling}"

    def blocked(self) -> str:
        return _(
            "Those still in take the remaining places: the hand worth the fewest points first."
        )

    def winning(self, goal: int) -> str:
        text = _("Once someone has reached {points}, whoever is alone in the lead wins the match.")
        return text.format(points=points_text(goal))


_WORDS = {
    it.name: it for it in (ScoringWords(), _Penalties(), _Places(), _RoundsWon(), _Countdown())
}


def words_of(scoring: Scoring) -> ScoringWords:
    return _WORDS[scoring.name]


def rounds_won_text(count: int) -> str:
    return ngettext("{count} round won", "{count} rounds won", count).format(count=count)


def place_name(place: int) -> str:
    """In short, from 1."""
    first = {1: pgettext("place", "1st"), 2: pgettext("place", "2nd"), 3: pgettext("place", "3rd")}
    return first.get(place) or pgettext("place", "{number}th").format(number=place)


def _placing(event: Event) -> Telling:
    if event.count == 1:
        told = _("{name} is the first to go out."), _("You are the first to go out.")
    else:
        told = _("{name} goes out, in {place} place."), _("You go out, in {place} place.")
    of_another, of_you = (it.replace("{place}", place_name(event.count)) for it in told)
    return Telling(of_another, of_you, _("Done!"), "call", "step-down")


def _playing_on_tip(view: View) -> str | None:
    text = _("Here, the round goes on: the sooner you go out, the more you score.")
    return text if view.gone_out else None


def _playing_on_how_to(rules: Rules) -> HowTo | None:
    text = _("Watch the others finish, or tap “Skip to the round’s end”.")
    return HowTo(_("Once you are out"), text) if rules.playing_on else None


def _usual_points_control(field: Field[int | None]) -> Child:
    usual = _("{points}, as usual").format(points=points_text(DEFAULT_TARGET))
    offered = sorted({*_USUAL_POINTS, *filter(None, [field.value])})
    options: dict[int | None, str] = {points: points_text(points) for points in offered}
    return picker(_("Usual length of a match"), {None: usual, **options}, field)


def _usual_points_help(rules: Rules) -> dict[Topic, str]:
    text = _("Unless you choose another length, a match goes to {points}.")
    usual = rules.usual_points
    return {"length": text.format(points=points_text(usual))} if usual else {}


def _usual_points_in_brief(rules: Rules) -> str | None:
    usual = rules.usual_points
    return _("up to {points}").format(points=points_text(usual)) if usual else None


def _countdown_control(field: Field[bool]) -> Child:
    aside = _("No other card is then wild, and the match is one long round.")
    return [
        switch(_("Countdown: your wild goes from 8 down to the ace"), field),
        h("p.muted", aside) if field.value else None,
    ]


def countdown_help(rules: Rules) -> str:
    text = _(
        "Each player has a count, which starts at 8. In your hand, the cards of that rank are "
        "wild: they let you choose the suit to follow, and have no other effect. Each time you "
        "empty your hand, your count goes down by one and you get that many cards. At 1, your "
        "wilds are the aces."
    )
    if not rules.wild_on_wild:
        text += " " + _("A wild card cannot go on another.")
    return text


def _countdown_tip(view: View) -> str | None:
    text = _("Your wild card is {rank}. It changes each time you empty your hand.")
    return text.format(rank=a_rank(wild)) if (wild := view.wild_rank(view.seat)) else None


def _stepping_down(event: Event) -> Telling:
    of_another = _("{name} empties their hand and counts down to {count}.")
    return Telling(
        of_another.format(name="{name}", count=event.count),
        _("You empty your hand and count down to {count}.").format(count=event.count),
        _("Down to {count}!").format(count=event.count),
        "wild",
        "step-down",
    )


SCORING_TERMS: dict[str, GameTerm] = {
    "countdown": GameTerm(
        section="rare",
        control=_countdown_control,
        brief=lambda rules: _("countdown") if rules.countdown else None,
        tip=Tip("countdown", 70, _countdown_tip),
        tellings={
            "step-down": _stepping_down,
            "refill": lambda _event: Telling(
                _("{name} gets a new hand of {cards}."),
                _("You get a new hand of {cards}."),
                sound="deal",
            ),
        },
    ),
    "playing_on": GameTerm(
        section="rare",
        applies=lambda rules: not rules.countdown,
        control=lambda field: switch(_("The others play on for the remaining places"), field),
        brief=lambda rules: _("play on for places") if rules.playing_on else None,
        tip=Tip("places", 95, _playing_on_tip),
        tellings={"place": _placing},
        how_to=_playing_on_how_to,
    ),
    "penalty_scoring": GameTerm(
        section="rare",
        applies=lambda rules: not (rules.countdown or rules.playing_on),
        control=lambda field: switch(_("Points are penalties: the lowest score wins"), field),
        brief=lambda rules: _("lowest score wins") if rules.penalty_scoring else None,
    ),
    "usual_points": GameTerm(
        section="rare",
        applies=lambda rules: (it := scoring_of(rules)).has_length and it.offers_points,
        otherwise=None,
        control=_usual_points_control,
        help=_usual_points_help,
        brief=_usual_points_in_brief,
    ),
}
