"""All that is not on the toolbar, in eight entries. Three of them lead to a few more."""

from collections.abc import Callable
from functools import partial
from typing import Unpack

from dom import Attributes, Child, Node, h
from huit.kit.dialogs import Dialog, DialogView
from huit.kit.language import _, pgettext
from huit.kit.names import rules_name
from huit.kit.widgets import button, icon, isolated
from huit.locale import LANGUAGES
from huit.play import replaced
from huit.shell.core import Core
from huit.shell.features import Features
from huit.shell.installation import Installation


def menu(
    core: Core,
    features: Features,
    installation: Installation,
    scores: Callable[[], None],
    paste: Callable[[], None] | None,
) -> DialogView:
    match, sight = features.match_on_table, core.device.scene.sight
    in_force = isolated(features.game_name or rules_name(sight.view.rules))
    can_undo = core.can_undo()
    has_put_aside = not replaced.is_empty(core.store)

    def leave_for(action: Callable[[], None]) -> Callable[[], None]:
        """The menu only leads somewhere: closing what it opened goes back to the table."""

        def leave() -> None:
            core.dialogs.close()
            action()

        return leave

    def page(name: str, title: str, items: Child) -> Dialog:
        back = button(_("Menu"), core.dialogs.back, symbol="previous")
        return Dialog(name, title, h("div.menu-group", items), back)

    def solo() -> Dialog:
        items = [
            _item("map", _("The journey"), leave_for(features.journey)),
            _item("calendar", _("Deal of the day"), leave_for(features.daily)),
        ]
        return page("menu-solo", _("Play solo"), items)

    def past() -> Dialog:
        items = [
            _item("scores", _("Scoreboard"), leave_for(scores)),
            _item("history", _("History"), leave_for(features.history)),
            _item(
                "review",
                _("Review the round"),
                leave_for(features.review),
                disabled=not (match and match.outcomes),
            ),
            _item("first", _("Matches put aside"), leave_for(features.put_aside))
            if has_put_aside
            else None,
        ]
        return page("menu-past", _("Scores and history"), items)

    def more() -> Dialog:
        install = _item(
            "install", _("Install the game"), leave_for(installation.offer), id="install-item"
        )
        items = [
            _item("download", _("Backup"), leave_for(features.backup)),
            _item("rules", _("Rules"), leave_for(features.rules), in_force),
            _item("upload", _("Open a link"), leave_for(paste)) if paste else None,
            install if installation.is_offered else None,
            _item("info", _("About"), leave_for(installation.about)),
        ]
        return page("menu-more", pgettext("menu", "More"), items)

    def view() -> Dialog:
        # Each in its own words, for someone who cannot read the rest.
        languages = _list(*(h("span", it.name, lang=code) for code, it in LANGUAGES.items()))
        in_past = _list(_("Review the round"), _("Matches put aside") if has_put_aside else None)
        in_more = _list(
            _("Backup"),
            _("Rules"),
            _("Open a link") if paste else None,
            _("Install the game") if installation.is_offered else None,
            _("About"),
        )
        show_solo, show_past, show_more = (
            partial(core.dialogs.open, it) for it in (solo, past, more)
        )
        items = [
            _item(
                "new",
                _("New match"),
                leave_for(features.new_match),
                _("Alone or together, level, rules"),
            ),
            _item("undo", _("Undo my move"), leave_for(core.controls.undo), disabled=not can_undo)
            if sight.allows_help
            else None,
            _item("map", _("Play solo"), show_solo, _list(_("The journey"), _("Deal of the day"))),
            _item("share", _("Challenge a friend"), leave_for(features.challenge))
            if not core.is_visiting  # it would send the guest's own match, which is out of sight
            else None,
            _item("scores", _("Scores and history"), show_past, in_past),
            _item("stats", _("Statistics"), leave_for(features.statistics)),
            _item("settings", _("Settings"), leave_for(features.settings), languages),
            _item("menu", pgettext("menu", "More"), show_more, in_more, id="more-item"),
        ]
        return Dialog("menu", _("Menu"), h("div.menu-group", items))

    return view


def _list(first: Child, *others: Child) -> Child:
    return [first, [[" · ", it] for it in others if it]]


def _item(
    symbol: str,
    label: str,
    action: Callable[[], None],
    detail: Child = None,
    **attributes: Unpack[Attributes],
) -> Node:
    attributes |= {"on_click": action, "key": symbol}
    small = [" ", h("small", detail)] if detail else None
    return h("button.menu-item", icon(symbol), h("span", label, small), **attributes)
