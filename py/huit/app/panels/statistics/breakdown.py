"""Matches and rounds won, by level, by table size and by rules."""

from huit.app.i18n import _
from huit.app.markup import Child, Node, h
from huit.app.panels.statistics.figures import bar, out_of, percentage, table
from huit.app.statistics.result import TABLE_LEVELS
from huit.app.statistics.summary import Summary
from huit.app.statistics.tally import Tally
from huit.app.words.names import level_name, rules_name
from huit.engine.presets import PRESETS


def section(summary: Summary) -> Child:
    if not summary.total.rounds:
        return None
    levels = summary.by(lambda played: TABLE_LEVELS.index(played.level))
    sizes = summary.by(lambda played: played.players)
    rules = summary.by(lambda played: played.rules if played.rules in PRESETS else "")
    rules_names = {key: rules_name(preset) for key, preset in PRESETS.items()}
    rules_names[""] = _("House rules")
    return [
        h("h3", _("Wins in detail")),
        _table(_("Level"), {level_name(TABLE_LEVELS[n]): levels[n] for n in sorted(levels)}),
        _table(_("Table"), {players_text(size): sizes[size] for size in sorted(sizes)}),
        _table(_("Rules"), {name: rules[key] for key, name in rules_names.items() if key in rules}),
    ]


def players_text(players: int) -> str:
    return _("{players} players").format(players=players)


def _table(title: str, rows: dict[str, Tally]) -> Node:
    body = [_row(name, tally) for name, tally in rows.items() if tally.rounds]
    return table("breakdown", (title, _("Matches"), _("Rounds")), body)


def _row(name: str, tally: Tally) -> Node:
    return h(
        "tr",
        h("th", name, scope="row"),
        _cell(tally.won, tally.finished),
        _cell(tally.rounds_won, tally.rounds),
    )


def _cell(won: int, played: int) -> Node:
    share = h("span", h("strong", percentage(won, played)), bar(won / (played or 1)))
    return h("td", share, " ", h("small", out_of(won, played)))
