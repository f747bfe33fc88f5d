"""Each round's winner and points, the totals, and the way to the target."""

from collections.abc import Sequence
from functools import lru_cache

from dom import Child, Node, h
from huit.kit.language import _, language, ngettext
from huit.kit.names import level_name, level_of, points_text, rules_name, target_name
from huit.kit.widgets import facts, icon, isolated, unseen
from huit.play.sight import Ending, Sight
from huit.table.outcome import why_blocked
from huit.table.seats import way_to_target


def scoreboard(sight: Sight, names: Sequence[str]) -> Node:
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
    scores = tuple(zip(names, view.scores, strict=True))
    return _board(scores, sight.endings, view.target, sight.winner, about, language())


@lru_cache(maxsize=1)  # it is in the page at every move, and changes once a round
def _board(
    scores: tuple[tuple[str, int], ...],
    endings: tuple[Ending, ...],
    target: int | None,
    winner: int | None,
    about: tuple[tuple[str, object], ...],
    _language: str,
) -> Node:
    def standing(seat: int, name: str, score: int) -> Node:
        note = None
        if winner == seat:
            note = h("span.standing-note", icon("trophy"), _("Winner"))
        elif target and winner is None:
            to_go = ngettext("{count} to go", "{count} to go", target - score)
            note = h("span.standing-note", to_go.format(count=target - score))
        total = [h("strong", points_text(score)), way_to_target(score, target)]
        return h("li.standing", h("span.standing-name", isolated(name)), " ", total, " ", note)

    return h(
        "div.scoreboard",
        h("ul.standings", [standing(seat, *score) for seat, score in enumerate(scores)]),
        _rounds(scores, endings) if endings else h("p.muted", _("No round has ended yet.")),
        facts(dict(about)),
        data_testid="scoreboard",
    )


def _rounds(scores: Sequence[tuple[str, int]], endings: Sequence[Ending]) -> Node:
    columns = [_("Round"), *(isolated(name) for name, _score in scores)]
    totals = [h("td", score) for _name, score in scores]
    return h(
        "table.figures",
        h("thead", h("tr", [h("th", column, scope="col") for column in columns])),
        h("tbody", [_row(number, each, len(scores)) for number, each in enumerate(endings, 1)]),
        h("tfoot", h("tr", h("th", _("Total"), scope="row"), totals)),
    )


def _row(number: int, ending: Ending, players: int) -> Child:
    nothing = [h("span.muted", "–", aria_hidden=True), unseen(0)]
    cells = [
        h("td", h("strong", f"+{ending.points}") if seat == ending.winner else nothing)
        for seat in range(players)
    ]
    data = {"winner": ending.winner, "points": ending.points}
    why = why_blocked(ending)
    return [
        h("tr", h("th", number, scope="row"), cells, data=data),
        h("tr", h("td.muted", why, colspan=players + 1)) if why else None,
    ]
