"""For whoever suspects the deal: the eights that each place was given, and those it was due."""

from dom import Child, Node, h
from huit.engine.match import Match
from huit.features.statistics.eights import Share, shares
from huit.features.statistics.result import result_of
from huit.features.statistics.sections.figures import decimal, gauge, number, table
from huit.features.statistics.tally import Totals, with_results
from huit.kit.language import _, pgettext
from huit.kit.names import Position, position_name
from huit.kit.settings import Settings
from huit.kit.widgets import facts, isolated
from huit.play.status import is_together


def section(totals: Totals, match: Match, settings: Settings) -> Child:
    own = [] if is_together(match) else [result_of(match, now=0)]  # several people have no place
    tables = {
        _("All matches"): shares(totals),
        _("This match"): shares(with_results([], own)),
    }
    about = _(
        "The cards depend on the deal number alone, never on the level or the score. "
        "Here are the eights dealt in finished rounds. "
        "Chance alone lands within the range shown about 19 times in 20."
    )
    if not any(tables.values()):
        return None
    return [
        h("h3", _("Is the deal fair?")),
        h("p.muted", about),
        [_table(title, rows, settings) for title, rows in tables.items() if rows],
        facts({_("Deal number of this match"): match.deal}),
    ]


def _table(title: str, rows: dict[Position, Share], settings: Settings) -> Node:
    scale = 1.1 * max(max(share.dealt, share.usual[1], 1) for share in rows.values())
    columns = (title, pgettext("eights", "Dealt"), pgettext("eights", "Expected"))
    body = [
        _row(settings[f"name-{place}"] or position_name(place), share, scale)
        for place, share in rows.items()
    ]
    return table("breakdown.eights", columns, body)


def _row(name: str, share: Share, scale: float) -> Node:
    low, high = share.usual
    usual = _("{low} to {high}").format(low=number(low), high=number(high))
    return h(
        "tr",
        h("th", isolated(name), gauge(share.dealt / scale, low / scale, high / scale), scope="row"),
        h("td", h("strong", number(share.dealt))),
        h("td", decimal(share.expected), " ", h("small", usual)),
    )
