"""The settings dialog."""

from collections.abc import Mapping

from huit.app.cardface import back, face
from huit.app.i18n import _, language
from huit.app.markup import Child, Node, h
from huit.app.settings import MAX_NAME, Settings
from huit.app.widgets import button, choice, switch, text_field
from huit.app.words.names import POSITIONS, position_name

# The values for which a switch is off, then on.
SWITCHES = {
    "sound": ("off", "on"),
    "autodraw": ("off", "on"),
    "deck": ("standard", "four-colour"),
    "print": ("standard", "large"),
    "handed": ("right", "left"),
}

_CHANGE = "panels.settings.change"
_SAMPLE = ("KS", "7H", "AC", "TD")


def settings_form(settings: Settings) -> Child:
    def pick(key: str, legend: str, labels: Mapping[str, Child]) -> Node:
        return choice(legend, key, labels, settings[key], _CHANGE)

    def toggle(key: str, label: str) -> Node:
        return switch(label, key, _CHANGE, is_on=settings[key] == SWITCHES[key][1])

    languages = {"fr": h("span", "Français", lang="fr"), "en": h("span", "English", lang="en")}
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    orders = {"suit": _("By suit"), "rank": _("By rank"), "dealt": _("As dealt")}
    themes = {"system": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    felts = {"green": _("Green"), "blue": _("Blue"), "red": _("Red"), "slate": _("Slate")}
    backs = {"red": _("Red"), "blue": _("Blue"), "green": _("Green"), "plum": _("Plum")}
    return [
        choice(_("Language"), "language", languages, language(), _CHANGE),
        h("h3", _("Play")),
        pick("speed", _("Speed"), speeds),
        pick("order", _("Order of the hand"), orders),
        toggle("sound", _("Sounds")),
        toggle("autodraw", _("Draw and pass for me when there is no choice")),
        toggle("handed", _("Left-handed layout")),
        h("h3", _("Cards")),
        h("div.sample-cards", [face(card) for card in _SAMPLE]),
        toggle("deck", _("Four-colour deck")),
        toggle("print", _("Large print")),
        pick(
            "back",
            _("Card back"),
            {key: [h("span.swatch-back", back(), data_back=key), backs[key]] for key in backs},
        ),
        h("h3", _("Table")),
        pick("theme", _("Theme"), themes),
        pick(
            "felt",
            _("Felt"),
            {key: [h("span.swatch-felt", data_felt=key), felts[key]] for key in felts},
        ),
        h("h3", _("Names")),
        h("div.field-grid", _name_fields(settings)),
        h("p", button(_("Show the tips again"), "panels.settings.reset_tips", id="reset-tips")),
    ]


def _name_fields(settings: Settings) -> Child:
    return [
        text_field(
            position_name(place),
            f"name-{place}",
            settings[f"name-{place}"],
            _CHANGE,
            maxlength=MAX_NAME,
            data_testid="player-name",
        )
        for place in POSITIONS[4]
    ]
