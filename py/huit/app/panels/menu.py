"""The one menu that holds all that is not on the toolbar."""

from huit.app.i18n import _, language
from huit.app.markup import Attribute, Child, Node, h, icon
from huit.app.setup import Setup
from huit.app.words.names import isolated, level_name, rules_name
from huit.engine.match import LEVELS


def menu(
    setup: Setup, *, can_undo: bool, can_review: bool, has_shelf: bool, misses_links: bool
) -> Child:
    """`setup` is that of the match on the table."""
    rules = [_("Rules"), " ", h("small", isolated(rules_name(setup.rules)))]
    other, other_name = ("en", "English") if language() == "fr" else ("fr", "Français")
    return [
        _levels(setup),
        h(
            "div.menu-group",
            _item("new", _("New match"), "matches.new_match"),
            _item("rules", rules, "panels.rules.show"),
            _item("calendar", _("Deal of the day"), "panels.daily.show"),
            _item("share", _("Challenge a friend"), "panels.challenge.share"),
            _item("upload", _("Open a link"), "panels.paste.show") if misses_links else None,
        ),
        h(
            "div.menu-group",
            _item("undo", _("Undo my move"), "controls.undo", disabled=not can_undo),
            _item("scores", _("Scoreboard"), None, data_opens="scores"),
            _item("history", _("History"), "panels.history.show"),
            _item("review", _("Review the round"), "panels.review.show", disabled=not can_review),
            _item("first", _("Matches put aside"), "panels.shelf.show") if has_shelf else None,
        ),
        h(
            "div.menu-group",
            _item("stats", _("Statistics"), "panels.statistics.show"),
            _item("download", _("Backup"), "panels.backup.show"),
            _item("settings", _("Settings"), "panels.settings.show"),
            _item("language", other_name, "menu.switch_language", value=other, lang=other),
            _item("info", _("About"), None, data_opens="about"),
        ),
    ]


def _levels(setup: Setup) -> Node:
    """Buttons, not radios: arrow keys would start a match at each level on their way."""
    buttons = [
        h(
            "button.option",
            h("span", level_name(level)),
            data_action="matches.set_level",
            value=level,
            aria_pressed=level == setup.level,
        )
        for level in LEVELS
    ]
    return h("fieldset.choice", h("legend", _("Opponents’ level")), h("div.options", buttons))


def _item(symbol: str, label: Child, action: str | None, **attributes: Attribute) -> Node:
    return h("button.menu-item", icon(symbol), h("span", label), data_action=action, **attributes)
