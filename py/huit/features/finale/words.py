"""What is said of a finished match: a kind word, and one true thing."""

from collections.abc import Sequence

from dom import Child, weave
from huit.kit.language import _, ngettext
from huit.kit.names import points_text
from huit.kit.score_chart import Course
from huit.kit.widgets import isolated
from huit.play.sight import Sight

_NEAR = 15  # percent of the target, still to go
_FAR_BEHIND = 25  # percent of the target


def kind_word(course: Course, sight: Sight) -> str | None:
    """For the people who have lost."""
    losers = [n for n in course.ranking[1:] if sight.players[n] == "human"]
    if not losers:
        return None
    if sight.players[course.ranking[0]] == "human":
        return _("Well played, everyone!")
    if any(_came_close(course, sight, seat) for seat in losers):
        return _("So close!")
    if any(course.wins[seat] for seat in losers):
        return _("You put up a good fight!")
    return _("Better luck next time!")


def story(course: Course, sight: Sight, names: Sequence[str]) -> Child:
    """The most telling thing. Someone who has lost alone hears first of what they did well."""

    def about(seat: int, of_you: str, of_another: str, points: int = 0, **figures: int) -> Child:
        template = of_you if seat == sight.you else of_another
        return weave(template, name=isolated(names[seat]), points=points_text(points), **figures)

    winner, runner_up = course.ranking[:2]
    hero = winner if sight.you is None else sight.you
    seat = runner_up if hero == winner else hero
    if sight.you == sight.endings[-1].winner != winner:
        text = _("You won the last round, but {name} has the lowest score.")
        return weave(text, name=isolated(names[winner]))
    if _came_close(course, sight, seat):
        return about(seat, *_how_close(course), course.to_go(seat) or 0)
    if counts := sight.view.countdown:
        of_you = _("Your count stopped at {count}.")
        return about(seat, of_you, _("{name} was still at {count}."), count=counts[seat])
    if course.target is None:
        return None
    leads = [course.lead(hero, after) for after in range(course.rounds + 1)]
    if hero != winner and max(leads) > 0:
        last = max(after for after, lead in enumerate(leads) if lead > 0)
        return _("You were in the lead after round {number}.").format(number=last)
    behind = -min(leads) if hero == winner else 0
    if course.scoring.name == "rounds" and behind > 1:
        of_you = _("You came back from {count} rounds behind.")
        return about(hero, of_you, _("{name} came back from {count} rounds behind."), count=behind)
    if course.scoring.name != "rounds" and behind * 100 >= _FAR_BEHIND * course.target:
        of_you = _("You came back from {points} behind.")
        return about(hero, of_you, _("{name} came back from {points} behind."), behind)
    if course.rounds == 1:
        return _("One round was enough.")
    seat = hero if course.wins[hero] else winner
    if not (won := course.wins[seat]):
        return _("A match won without winning a single round.")
    if won == course.rounds:
        return about(seat, _("You won every round."), _("{name} won every round."))
    of_you = ngettext(
        "You won {count} round of {total}.", "You won {count} rounds of {total}.", won
    )
    of_another = ngettext(
        "{name} won {count} round of {total}.", "{name} won {count} rounds of {total}.", won
    )
    return about(seat, of_you, of_another, count=won, total=course.rounds)


def _came_close(course: Course, sight: Sight, seat: int) -> bool:
    if sight.view.countdown:
        return sight.view.countdown[seat] == 1
    if (to_go := course.to_go(seat)) is None:
        return sight.view.counts[seat] == 1 and not sight.endings[-1].blocked
    if course.scoring.name == "rounds":
        return to_go == 1
    return to_go * 100 <= _NEAR * (course.target or 0)


def _how_close(course: Course) -> tuple[str, str]:
    """Said of the reader, and of another."""
    if course.scoring.name == "steps":
        return _("You were on your last hand."), _("{name} was on the last hand.")
    if course.target is None:
        return _("You had only one card left."), _("{name} had only one card left.")
    if course.scoring.name == "rounds":
        return _("You were only one round short."), _("{name} was only one round short.")
    return _("You were only {points} short."), _("{name} was only {points} short.")
