"""The end of a match: its podium, a kind word, one true thing about its scores, and what next."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Unpack

from dom import Attributes, Child, Node, h, weave
from huit.engine.match import LEVELS, Player
from huit.features.finale.podium import podium
from huit.kit.faces import ANIMALS, portrait
from huit.kit.house_rules.scorings import YouOrAnother, words_of
from huit.kit.language import _, ngettext, pgettext
from huit.kit.names import level_name, points_text
from huit.kit.score_chart import Course, chart
from huit.kit.widgets import icon, isolated, unseen
from huit.play.sight import Sight
from huit.table.cast import is_for_stars, stars
from huit.table.outcome import course_of, why_blocked
from huit.table.scores import medal

RUN = 3  # matches won or lost in a row, after which another level is offered
_MOST_STARS = 3  # in a row; more are counted in figures
_ROUNDS_FOR_A_CHART = 3


class Finale(NamedTuple):
    picture: Node
    sentences: list[Child]  # to be announced


def finale(
    sight: Sight,
    names: Sequence[str],
    faces: Mapping[int, str],
    *,
    is_whole: bool,
    for_child: bool,
    has_stars: bool = False,
    prize: Child = None,
) -> Finale:
    """A `prize` takes the place of the chart and of the sentence about the scores."""
    course = course_of(sight, is_whole=is_whole)
    comfort = kind_word(course, sight)
    told = None if for_child or prize else story(course, sight, names)
    has_target = course.scale is not None
    has_stars = (has_stars or for_child) and is_for_stars(course.scoring, has_target=has_target)
    # The table has already announced why a round was blocked.
    why = None if course.scale else why_blocked(sight.endings[-1], sight.view.rules.direction)
    shown = why or told
    said = [h("strong", comfort) if comfort else None, " ", h("span", shown) if shown else None]
    top = [
        podium(course, names, faces, partial(_figure, course, sight, has_stars=has_stars)),
        h("p.finale-words", said) if comfort or shown else None,
    ]
    below = None
    if prize:
        below = h("div.finale-prize", prize)
    elif course.scale and course.rounds >= _ROUNDS_FOR_A_CHART and not (for_child and has_stars):
        race = chart(course, course.target, names, _("Totals after each round."))
        below = h("div.finale-chart", race)
    picture = h("div.finale", h("div.finale-top", top), below, id="finale")
    return Finale(picture, [sentence for sentence in (comfort, told) if sentence])


def _figure(course: Course, sight: Sight, seat: int, *, has_stars: bool) -> Child:
    words, places = words_of(course.scoring), sight.endings[-1].places
    if places and course.scale is None:
        return medal(places, seat)
    if has_stars:
        return stars(course.wins[seat], _MOST_STARS)
    is_counted_down = words.in_play(sight.view, seat) is not None
    total = words.shown(sight.view, seat) if is_counted_down else course.totals[-1][seat]
    return [h("strong", total, aria_hidden=True), " ", unseen(words.figure(total))]


def kind_word(course: Course, sight: Sight) -> str | None:
    """For the people who have lost."""
    losers = [n for n in course.ranking[1:] if sight.players[n] == "human"]
    if not losers:
        return None
    if sight.players[course.ranking[0]] == "human":
        return _("Well played, everyone!")
    losers = losers if sight.you is None else [sight.you]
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
    if sight.you == sight.endings[-1].winner != winner and (text := scoring.last_round_in_vain()):
        return weave(text, name=isolated(names[winner]))
    if near_miss := _near_miss(course, sight, seat):
        return about(seat, *near_miss, course.to_go(seat) or 0)
    if stopped_at := scoring.stopped_at():
        return about(seat, *stopped_at, scoring.shown(sight.view, seat))
    if course.scale is None:
        return None
    leads = [course.lead(hero, after) for after in range(course.rounds + 1)]
    if hero != winner and max(leads) > 0:
        last = max(after for after, lead in enumerate(leads) if lead > 0)
        return _("You were in the lead after round {number}.").format(number=last)
    behind = -min(leads) if hero == winner else 0
    if comeback := scoring.comeback(behind, course.scale):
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
    if course.scale is None and sight.endings[-1].places:  # the last hand came last, however small
        return None
    return words_of(course.scoring).near_miss(sight.view, seat, course.to_go(seat), course.scale)


class Steps(NamedTuple):
    """Those that do not apply are None."""

    review: Callable[[], None]
    has_rounds: bool  # several, which are then reviewed as a whole
    turn_over: Callable[[], None]  # to the last round’s hands, or back
    challenge: Callable[[], None] | None
    is_answer: bool  # to a friend’s challenge
    daily: Callable[[], None] | None
    level: tuple[Player, Callable[[], None]] | None


def level_after(level: Player, *, is_won: bool) -> Player | None:
    """The one to try after a run of wins, or of losses."""
    place = LEVELS.index(level) + (1 if is_won else -1)
    return LEVELS[place] if 0 <= place < len(LEVELS) else None


def buttons(again: Child, steps: Steps) -> Child:
    review = _("Review the match") if steps.has_rounds else _("Review the round")
    others = [
        _step("cards", _("See the cards"), steps.turn_over, id="last-cards"),
        _step("review", review, steps.review, data_testid="review", aria_haspopup="dialog"),
        _step(
            "share",
            pgettext("to a challenge", "Answer") if steps.is_answer else _("Challenge a friend"),
            steps.challenge,
            id="challenge",
            data_testid="challenge",
            aria_haspopup="dialog",
        ),
        _step("calendar", _("Deal of the day"), steps.daily, aria_haspopup="dialog"),
    ]
    return [h("div.main-steps", again, _other_level(steps)), h("div.steps", others)]


def way_back(steps: Steps) -> Node:
    """It has the id of the button that led to the hands, and so takes over its focus."""
    return h(
        "button.round-button",
        icon("previous"),
        id="last-cards",
        aria_label=_("Back to the result"),
        on_click=steps.turn_over,
    )


def _other_level(steps: Steps) -> Node | None:
    if steps.level is None:
        return None
    level, start = steps.level
    label = _("Try the {level} level").format(level=level_name(level))
    return h(
        "button.action.other-level",
        portrait(ANIMALS[level][0]),
        label,
        id="other-level",
        on_click=start,
    )


def _step(
    symbol: str, label: str, action: Callable[[], None] | None, **attributes: Unpack[Attributes]
) -> Node | None:
    if action is None:
        return None
    attributes["on_click"] = action
    return h("button.step", icon(symbol), h("span", label), **attributes)
