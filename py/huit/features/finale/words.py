"""What is said of a finished match: a kind word, and one true thing."""

from collections.abc import Sequence

from dom import Child, weave
from huit.features.finale.course import Course
from huit.kit.language import _, ngettext
from huit.kit.names import points_text
from huit.kit.widgets import isolated
from huit.play.sight import Sight

_NEAR = 15  # percent of the target, still to go
_FAR_BEHIND = 25  # percent of the target


def kind_word(course: Course, sight: Sight) -> str | None:
    """For the people who have lost."""
    losers = [n for n in course.ranking[1:] if sight.players[n] == "human"]
    if not losers:
        return None
    if sight.players[course.winner] == "human":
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
    if _came_close(course, sight, seat := runner_up if hero == winner else hero):
        if (to_go := course.to_go(seat)) is None:
            return about(
                seat, _("You had only one card left."), _("{name} had only one card left.")
            )
        of_you = _("You were only {points} short.")
        return about(seat, of_you, _("{name} was only {points} short."), to_go)
    if course.target is None:
        return None
    leads = [course.lead(hero, after) for after in range(course.rounds + 1)]
    if hero != winner and max(leads) > 0:
        last = max(after for after, lead in enumerate(leads) if lead > 0)
        return _("You were in the lead after round {number}.").format(number=last)
    if hero == winner and -min(leads) * 100 >= _FAR_BEHIND * course.target:
        of_you = _("You came back from {points} behind.")
        return about(hero, of_you, _("{name} came back from {points} behind."), -min(leads))
    if course.rounds == 1:
        return _("One round was enough.")
    seat = hero if course.wins[hero] else winner
    if (won := course.wins[seat]) == course.rounds:
        return about(seat, _("You won every round."), _("{name} won every round."))
    of_you = ngettext(
        "You won {count} round of {total}.", "You won {count} rounds of {total}.", won
    )
    of_another = ngettext(
        "{name} won {count} round of {total}.", "{name} won {count} rounds of {total}.", won
    )
    return about(seat, of_you, of_another, count=won, total=course.rounds)


def _came_close(course: Course, sight: Sight, seat: int) -> bool:
    if (to_go := course.to_go(seat)) is None:
        return sight.view.counts[seat] == 1 and not sight.endings[-1].blocked
    return to_go * 100 <= _NEAR * (course.target or 0)
