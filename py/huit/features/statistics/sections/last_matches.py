"""The recent matches, each with its deal number and a way into the review."""

import datetime as dt
from collections.abc import Callable

from dom import Child, Node, h
from huit.engine.presets import PRESETS
from huit.features.statistics.recent import Glance
from huit.kit import dates
from huit.kit.language import _, pgettext
from huit.kit.names import level_phrase, players_text, rules_name
from huit.kit.widgets import icon, unseen
from huit.play.result import figures_text

_SYMBOLS = {"won": "trophy", "lost": "robot", "abandoned": "close"}


def section(glances: list[Glance], today: dt.date, review: Callable[[str], None]) -> Child:
    if not glances:
        return None
    rows = [h("li", _row(glance, today, review)) for glance in glances]
    return [h("h3", _("Recent matches")), h("ul.recent", rows)]


def _row(glance: Glance, today: dt.date, review: Callable[[str], None]) -> Node:
    ending = glance.result.ending
    content = [
        h(f"span.recent-ending.recent-{ending}", icon(_SYMBOLS[ending])),
        h("span.recent-text", _description(glance, today)),
    ]
    if not glance.result.rounds:  # the review shows finished rounds only
        return h("div.recent-row", content)
    return h(
        "button.recent-row",
        content,
        unseen(" ", _("Review this match")),
        icon("review"),
        on_click=lambda: review(glance.name),
    )


def _description(glance: Glance, today: dt.date) -> Child:
    result = glance.result
    endings = {
        "won": pgettext("match", "Won"),
        "lost": pgettext("match", "Lost"),
        "abandoned": pgettext("match", "Abandoned"),
    }
    level, players, rules = result.table
    facts = [
        dates.relative(dates.local_date(result.started), today),
        players_text(players),
        level_phrase(level),
    ]
    if rules != "classic":
        facts.append(rules_name(PRESETS[rules]) if rules in PRESETS else _("House rules"))
    if result.helped:
        facts.append(_("with help"))
    scores = figures_text(glance.scores, glance.scoring)
    deal = _("Deal no. {number}").format(number=glance.deal)
    return [
        h("strong", endings[result.ending]),
        " ",
        h("span.recent-scores", scores) if result.rounds else None,
        " ",
        h("small", " · ".join(facts)),
        " ",
        None if glance.deal is None else h("small", deal),
    ]
