"""Each round's winner and points, the totals, and the way to the target."""

from collections.abc import Sequence

from huit.app.i18n import _
from huit.app.markup import Child, Node, h, icon, unseen
from huit.app.setup import level_of
from huit.app.table.seat import way_to_target
from huit.app.words.names import isolated, level_name, points_text, rules_name, target_name
from huit.engine.match import Match
from huit.engine.round import Outcome


def scoreboard(match: Match, names: Sequence[str]) -> Child:
    facts = [target_name(match.target), rules_name(match.rules), level_name(level_of(match))]
    labels = [_("Match"), _("Rules"), _("Level")]
    return [
        h("ul.standings", [_standing(match, seat, name) for seat, name in enumerate(names)]),
        _rounds(match, names) if match.outcomes else h("p.muted", _("No round has ended yet.")),
        h(
            "dl.facts",
            [
                h("div", h("dt", label), h("dd", isolated(fact)))
                for label, fact in zip(labels, facts, strict=True)
            ],
            h("div", h("dt", _("Deal number")), h("dd", match.deal)),
        ),
    ]


def _standing(match: Match, seat: int, name: str) -> Node:
    score, note = match.scores[seat], None
    if match.winner == seat:
        note = h("span.standing-note", icon("trophy"), _("Winner"))
    elif match.target and match.winner is None:
        note = h("span.standing-note", _("{points} to go").format(points=match.target - score))
    return h(
        "li.standing",
        h("span.standing-name", isolated(name)),
        " ",
        h("strong", points_text(score)),
        way_to_target(score, match.target),
        " ",
        note,
    )


def _rounds(match: Match, names: Sequence[str]) -> Node:
    columns = [_("Round"), *map(isolated, names)]
    rows = [_row(number, outcome, len(names)) for number, outcome in enumerate(match.outcomes, 1)]
    totals = h("tr", h("th", _("Total"), scope="row"), [h("td", total) for total in match.scores])
    return h(
        "table.figures",
        h("thead", h("tr", [h("th", column, scope="col") for column in columns])),
        h("tbody", rows),
        h("tfoot", totals),
    )


def _row(number: int, outcome: Outcome, players: int) -> Child:
    nothing = [h("span.muted", "–", aria_hidden=True), unseen(0)]
    cells = [
        h("td", h("strong", f"+{outcome.points}") if seat == outcome.winner else nothing)
        for seat in range(players)
    ]
    row = h(
        "tr",
        h("th", number, scope="row"),
        cells,
        data_winner=outcome.winner,
        data_points=outcome.points,
    )
    why = _("Nobody could play or draw: the lowest hand wins.")
    return [row, h("tr", h("td.muted", why, colspan=players + 1)) if outcome.blocked else None]
