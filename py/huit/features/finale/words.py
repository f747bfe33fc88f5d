"""What is said of a finished match: a kind word, and one true thing."""

from collections.abc import Sequence

from dom import Child, weave
from huit.kit.house_rules.scorings import YouOrAnother, words_of
from huit.kit.language import _, ngettext
from huit.kit.names import points_text
from huit.kit.score_chart import Course
from huit.kit.widgets import isolated
from huit.play.sight import Sight


def kind_word(course: Course, sight: Sight) -> str | None:
    """For the people who have lost."""
    losers = [n for n in course.ranking[1:] if sight.players[n] == "human"]
    if not losers:
        return None
    if sight.players[course.ranking[0]] == "human":
        return _("Well played, everyone!")
    if any(_near_miss(course, sight, seat) for seat in losers):
        return _("So close!")
    if any(course.wins[seat] for seat in losers):
        return _("You put up a good fight!")
    return _("Better luck next time!")


def story(course: Course, sight: Sight, names: Sequence[str]) -> Child:
    """The most telling thing. Someone who has lost alone hears first of what they did well."""

    def about(seat: int, of_you: str, of_another: str, count: int = 0) -> Child:
        template, name = of_you if seat == sight.you else of_another, isolated(names[seat])
        return weave(
            template, name=name, count=count, points=points_text(count), total=course.rounds
        )

    scoring = words_of(course.scoring)
    winner, runner_up = course.ranking[:2]
    hero = winner if sight.you is None else sight.you
    seat = runner_up if hero == winner else hero
    if sight.you == sight.endings[-1].winner != winner:
        text = _("You won the last round, but {name} has the lowest score.")
        return weave(text, name=isolated(names[winner]))
    if near_miss := _near_miss(course, sight, seat):
        return about(seat, *near_miss, course.to_go(seat) or 0)
    if stopped_at := scoring.stopped_at():
        return about(seat, *stopped_at, scoring.shown(sight.view, seat))
    if course.target is None:
        return None
    leads = [course.lead(hero, after) for after in range(course.rounds + 1)]
    if hero != winner and max(leads) > 0:
        last = max(after for after, lead in enumerate(leads) if lead > 0)
        return _("You were in the lead after round {number}.").format(number=last)
    behind = -min(leads) if hero == winner else 0
    if comeback := scoring.comeback(behind, course.target):
        return about(hero, *comeback, behind)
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
    return about(seat, of_you, of_another, won)


def _near_miss(course: Course, sight: Sight, seat: int) -> YouOrAnother | None:
    return words_of(course.scoring).near_miss(sight.view, seat, course.to_go(seat), course.target)
