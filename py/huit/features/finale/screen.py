"""The story of a finished match. The table puts it between the headline and the next steps."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from dom import Child, Node, h
from huit.features.finale import words
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _
from huit.kit.score_chart import Course, chart, finishers
from huit.kit.widgets import unseen
from huit.play.sight import Sight
from huit.table.cast.stars import stars
from huit.table.outcome import course_of, why_blocked

_MOST_STARS = 5  # in a row; more are counted in figures


class Finale(NamedTuple):
    picture: Node
    sentences: list[Child]  # to be announced


def finale(
    sight: Sight, names: Sequence[str], faces: Mapping[int, str], *, is_whole: bool, for_child: bool
) -> Finale:
    course = course_of(sight, is_whole=is_whole)
    comfort = words.kind_word(course, sight)
    told = None if for_child else words.story(course, sight, names)
    scores: Child = None
    if for_child and words_of(course.scoring).has_stars:
        scores = finishers(course, names, faces, lambda n: stars(course.wins[n], _MOST_STARS))
    elif course.target is not None:
        scores = [
            chart(course, course.target, names, _("Totals after each round.")),
            finishers(course, names, faces, partial(_total, course)),
        ]
    # The table has already announced why a round was blocked.
    shown = (None if scores else why_blocked(sight.endings[-1])) or told
    said = [h("strong", comfort) if comfort else None, " ", h("span", shown) if shown else None]
    picture = h(
        "div.finale" if scores else "div.finale.finale-bare",
        h("p.finale-words", said) if comfort or shown else None,
        h("div.finale-scores", scores) if scores else None,
        id="finale",
    )
    return Finale(picture, [sentence for sentence in (comfort, told) if sentence])


def _total(course: Course, seat: int) -> Child:
    total = course.totals[-1][seat]
    return [
        h("strong", total, aria_hidden=True),
        " ",
        unseen(words_of(course.scoring).figure(total)),
    ]
