"""The one menu that holds all that is not on the toolbar."""

from collections.abc import Callable
from functools import partial
from typing import Unpack

from dom import Attributes, Child, Node, h
from huit.engine.match import LEVELS
from huit.kit.dialogs import Dialog, DialogView
from huit.kit.language import _, language
from huit.kit.names import level_name, level_of, rules_name
from huit.kit.widgets import icon, isolated
from huit.locale import LANGUAGES
from huit.play import shelf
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
    match = core.session.match
    can_undo = core.flow.can_undo()
    has_shelf = not shelf.is_empty(core.store)

    def undo() -> None:
        core.dialogs.close()
        core.controls.undo()

    def view() -> Dialog:
        rules = [_("Rules"), " ", h("small", isolated(rules_name(match.rules)))]
        languages = [
            _item(
                "language", each.name, partial(core.settings.update, {"language": code}), lang=code
            )
            for code, each in LANGUAGES.items()
            if code != language()
        ]
        groups: list[Child] = [
            [
                _item("new", _("New match"), core.matches.start_preferred),
                _item("rules", rules, features.rules),
                _item("calendar", _("Deal of the day"), features.daily),
                _item("share", _("Challenge a friend"), features.challenge),
                _item("upload", _("Open a link"), paste) if paste else None,
            ],
            [
                _item("undo", _("Undo my move"), undo, disabled=not can_undo),
                _item("scores", _("Scoreboard"), scores),
                _item("history", _("History"), features.history),
                _item(
                    "review", _("Review the round"), features.review, disabled=not match.outcomes
                ),
                _item("first", _("Matches put aside"), features.shelf) if has_shelf else None,
            ],
            [
                _item("stats", _("Statistics"), features.statistics),
                _item("download", _("Backup"), features.backup),
                _item("settings", _("Settings"), features.settings),
                languages,
                _item("info", _("About"), installation.about),
            ],
        ]
        install = _item("install", _("Install the game"), installation.offer, id="install-item")
        items = h("div", _levels(core), [h("div.menu-group", group) for group in groups])
        return Dialog("menu", _("Menu"), [items, install if installation.is_offered else None])

    return view


def _levels(core: Core) -> Node:
    """Buttons, not radios: arrow keys would start a match at each level on their way."""
    buttons = [
        h(
            "button.option",
            h("span", level_name(level)),
            aria_pressed=level == level_of(core.session.match.seats),
            on_click=partial(core.matches.choose_level, level),
        )
        for level in LEVELS
    ]
    return h("fieldset.choice", h("legend", _("Opponents’ level")), h("div.options", buttons))


def _item(
    symbol: str, label: Child, action: Callable[[], None], **attributes: Unpack[Attributes]
) -> Node:
    attributes |= {"on_click": action, "key": symbol}
    return h("button.menu-item", icon(symbol), h("span", label), **attributes)
