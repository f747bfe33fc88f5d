"""Matches and rounds won, by level, by table size and by rules."""

from dom import Child, Node, h
from huit.engine.presets import PRESETS
from huit.features.statistics.result import TABLE_LEVELS
from huit.features.statistics.sections.figures import bar, out_of, percentage, table
from huit.features.statistics.summary import Summary
from huit.features.statistics.tally import Tally
from huit.kit.language import _
from huit.kit.names import level_name, players_text, rules_name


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


def _table(title: str, rows: dict[str, Tally]) -> Node:
    body = [_row(name, tally) for name, tally in rows.items() if tally.rounds]
    return table("breakdown", (title, _("Matches"), _("Rounds")), body)


def _row(name: str, tally: Tally) -> Node:
    cells = _cell(tally.won, tally.finished), _cell(tally.rounds_won, tally.rounds)
    return h("tr", h("th", name, scope="row"), cells)


def _cell(won: int, played: int) -> Node:
    share = h("span", h("strong", percentage(won, played)), bar(won / (played or 1)))
    return h("td", share, " ", h("small", out_of(won, played)))
