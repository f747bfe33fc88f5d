"""Each round's winner and points, the totals, and the way to the target."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dom import Child, Node, h
from huit.kit.faces import portrait
from huit.kit.language import _, language, ngettext
from huit.kit.names import level_name, level_of, points_text, rules_name, target_name
from huit.kit.widgets import facts, icon, isolated, unseen
from huit.play.sight import Ending, Sight
from huit.table.cast.casting import Cast
from huit.table.cast.stars import rounds_won, stars
from huit.table.outcome import why_blocked
from huit.table.seats import way_to_target

_ROOM_FOR_STARS = 6


class _Column(NamedTuple):
    name: str
    face: str | None
    score: int


def scoreboard(sight: Sight, names: Sequence[str], cast: Cast) -> Node:
    view = sight.view
    about = (
        (_("Match"), target_name(view.target)),
        (_("Rules"), rules_name(view.rules)),
        *(
            [(_("Level"), level_name(level_of(sight.players)))]
            if set(sight.players) != {"human"}
            else []
        ),
        (_("Deal number"), sight.deal),
    )
    columns = tuple(_Column(it, cast.faces.get(n), view.scores[n]) for n, it in enumerate(names))
    race = view.target, sight.winner
    return _board(columns, sight.endings, race, about, language(), has_stars=cast.has_stars)


@lru_cache(maxsize=1)  # it is in the page at every move, and changes once a round
def _board(
    columns: tuple[_Column, ...],
    endings: tuple[Ending, ...],
    race: tuple[int | None, int | None],
    about: tuple[tuple[str, object], ...],
    _language: str,
    *,
    has_stars: bool,
) -> Node:
    target, winner = race

    def standing(seat: int, column: _Column) -> Node:
        name, face, score = column
        note = None
        if winner == seat:
            note = h("span.standing-note", icon("trophy"), _("Winner"))
        elif target and winner is None and not has_stars:
            to_go = ngettext("{count} to go", "{count} to go", target - score)
            note = h("span.standing-note", to_go.format(count=target - score))
        won = rounds_won(endings, seat)
        total = h("strong", stars(won, _ROOM_FOR_STARS) if has_stars else points_text(score))
        return h(
            "li.standing",
            portrait(face) if face else None,
            h("span.standing-name", isolated(name)),
            " ",
            total,
            way_to_target(score, target),
            " ",
            note,
        )

    rounds = _rounds(columns, endings, has_stars=has_stars)
    return h(
        "div.scoreboard",
        h("ul.standings", [standing(*each) for each in enumerate(columns)]),
        rounds if endings else h("p.muted", _("No round has ended yet.")),
        facts(dict(about)),
        data_testid="scoreboard",
    )


def _rounds(columns: Sequence[_Column], endings: Sequence[Ending], *, has_stars: bool) -> Node:
    def title(column: _Column) -> Child:
        name = isolated(column.name)
        return [portrait(column.face), unseen(name)] if column.face else name

    def row(number: int, ending: Ending) -> Child:
        prize = stars(1, room=1) if has_stars else h("strong", f"+{ending.points}")
        nothing = [h("span.muted", "–", aria_hidden=True), unseen(0)]
        cells = [h("td", prize if n == ending.winner else nothing) for n in range(len(columns))]
        data = {"winner": ending.winner, "points": ending.points}
        why = why_blocked(ending)
        return [
            h("tr", h("th", number, scope="row"), cells, data=data),
            h("tr", h("td.muted", why, colspan=len(columns) + 1)) if why else None,
        ]

    titles = [_("Round"), *map(title, columns)]
    totals = h("tr", h("th", _("Total"), scope="row"), [h("td", it.score) for it in columns])
    return h(
        "table.figures",
        h("thead", h("tr", [h("th", each, scope="col") for each in titles])),
        h("tbody", [row(*each) for each in enumerate(endings, 1)]),
        None if has_stars else h("tfoot", totals),
    )
