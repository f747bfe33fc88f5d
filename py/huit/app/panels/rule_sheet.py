"""One rule set's own page: its rules in full, and what can be done with it."""

from huit.app.i18n import _, pgettext
from huit.app.links import rules_token
from huit.app.markup import Child, Node, h
from huit.app.panels.rule_guide import guide
from huit.app.panels.rules import play_button, table_limit
from huit.app.widgets import button
from huit.engine.presets import preset_name
from huit.engine.rules import Rules


def rule_sheet(rules: Rules, *, is_saved: bool, is_received: bool) -> Child:
    topics = guide(rules, "h3")
    arrival = _("These rules came in a link. Your match stays as it is unless you play them.")
    return [
        h("p", arrival) if is_received else None,
        h("div.rule-tools", _tools(rules, is_saved=is_saved)),
        table_limit(rules),
        # The special cards are what tells one set from another.
        h("div.guide", topics.pop("effects"), topics.values()),
    ]


def sheet_foot(rules: Rules, players: int) -> Child:
    back = button(_("All rules"), "panels.rules.show", rules_token(rules), symbol="previous")
    return h("div.rule-foot", back, play_button(rules, players))


def _tools(rules: Rules, *, is_saved: bool) -> list[Node]:
    def tool(label: str, action: str, symbol: str) -> Node:
        return button(
            label, f"panels.{action}", rules_token(rules), symbol=symbol, id=f"rules-{symbol}"
        )

    share = tool(pgettext("rules", "Share"), "rules.share", "share")
    if is_saved:
        return [
            tool(pgettext("rules", "Edit"), "rule_editor.edit", "edit"),
            share,
            tool(pgettext("rules", "Copy"), "rule_editor.copy", "new"),
            tool(pgettext("rules", "Delete"), "rules.delete", "trash"),
        ]
    adapt = tool(pgettext("rules", "Adapt"), "rule_editor.copy", "edit")
    if preset_name(rules):
        return [adapt, share]
    return [tool(pgettext("rules", "Save"), "rules.save", "download"), adapt, share]
