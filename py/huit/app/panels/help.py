"""How to play, written from the rules in force so that it is never wrong."""

from huit.app.i18n import _
from huit.app.markup import Child, h
from huit.app.shortcuts import key_list
from huit.engine.match import DEFAULT_TARGET
from huit.engine.presets import CLASSIC
from huit.engine.rules import Rules


def classic_help() -> Child:
    """Drawn into the page by the build, to be read while Python loads."""
    return help_text(CLASSIC, DEFAULT_TARGET)


def help_text(rules: Rules, target: int | None) -> Child:
    return [h("h3", _("Controls")), key_list()]
