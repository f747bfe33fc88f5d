"""The whole table at the end of a match, with the winner on the highest step."""

from collections.abc import Callable, Mapping, Sequence

from dom import Child, Node, h
from huit.kit.score_chart import Course
from huit.kit.widgets import isolated
from huit.table.cast import with_trophy

_MOST_ABREAST = 4
_WREATH = h(
    "svg.wreath",
    h("use", href="#laurel-branch"),
    h("use", href="#laurel-branch", svg={"transform": "scale(-1 1)"}),
    svg={"viewBox": "-35 -35 70 70"},
    aria_hidden=True,
)


def podium(
    course: Course, names: Sequence[str], faces: Mapping[int, str], figure: Callable[[int], Child]
) -> Node:
    """Those who are level stand at the same height. At a big table, the rest make a front row."""
    ranking = course.ranking
    ahead = {
        seat: sum(n == ranking[0] or course.lead(n) > course.lead(seat) for n in ranking[:place])
        for place, seat in enumerate(ranking)
    }
    cut = ahead[ranking[_MOST_ABREAST - 1]] if len(ranking) > _MOST_ABREAST else len(ranking)

    def finisher(seat: int) -> Node:
        is_winner = seat == ranking[0]
        face = with_trophy(faces.get(seat, ""), is_winner=is_winner)
        plate = h("span.finisher-name", isolated(names[seat])), " ", figure(seat)
        return h(
            f"li.finisher.ink-{ranking.index(seat)}",
            h("span.finisher-face", _WREATH if is_winner else None, face),
            h("span.finisher-step", plate),
            style=f"--ahead:{ahead[seat]}",
        )

    rest = ranking[cut:]
    return h(
        "div.podium.podium-crowded" if rest else "div.podium",
        h("ul.podium-steps", map(finisher, ranking[:cut]), style=f"--abreast:{cut}"),
        h("ul.podium-rest", map(finisher, rest), style=f"--abreast:{len(rest)}") if rest else None,
    )
