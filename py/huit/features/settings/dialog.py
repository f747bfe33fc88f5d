"""Each change takes effect, and is saved, at once: a name, at every letter."""

from collections.abc import Callable, Iterable, Mapping

from dom import Child, Node, h
from huit.engine.naming import MAX_NAME
from huit.engine.rules import BIG_TABLE, TABLE_SIZES
from huit.features.settings.people import People
from huit.kit.cardface import BACK, CLOTH, face
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.language import _, pgettext
from huit.kit.names import CHAIRS, chair_name
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, choice, icon, switch, text_field
from huit.locale import LANGUAGES
from huit.table import guidance

_SAMPLE = ("KS", "7H", "AC", "TD")


def settings_dialog(
    settings: Settings,
    store: Store,
    dialogs: Dialogs,
    people: People,
    language: str,
    won: Callable[[str], dict[str, str]],
) -> Dialog:
    """`language` is in use, or on its way. `won` names the journey's backs or felts."""

    def field(key: str) -> Field[str]:
        def change(value: str) -> None:
            settings.update({key: value})
            dialogs.tell(None)

        return Field(key, settings[key], change)

    def pick(key: str, legend: str, labels: Mapping[str, Child]) -> Node:
        return choice(legend, labels, field(key))

    def toggle(key: str, label: str, off: str = "off", on: str = "on") -> Node:
        return switch(
            label, Field(key, settings[key] == on, lambda it: field(key).set(on if it else off))
        )

    def reset_tips() -> None:
        store.set(guidance.TIPS_KEY, None)
        dialogs.tell(_("The tips will be shown again."))

    own_aids, whose = people.own_aids()
    languages = {code: h("span", each.name, lang=code) for code, each in LANGUAGES.items()}
    chosen = field("language")._replace(value=language)
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    orders = {"suit": _("By suit"), "rank": _("By rank"), "dealt": _("As dealt")}
    themes = {"system": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    felts = {"green": _("Green"), "blue": _("Blue"), "red": _("Red"), "slate": _("Slate")}
    backs = {"red": _("Red"), "blue": _("Blue"), "green": _("Green"), "plum": _("Plum")}

    def names(chairs: Iterable[int], hook: str) -> Node:
        fields = [
            text_field(
                chair_name(chair),
                field(f"name-{chair}"),
                maxlength=MAX_NAME,
                data_testid=hook,
            )
            for chair in chairs
        ]
        return h("div.field-grid", fields)

    usual = CHAIRS[BIG_TABLE - 1]
    more_names = h(
        "details",
        h("summary", _("From five players"), icon("next")),
        names([it for it in CHAIRS[max(TABLE_SIZES)] if it not in usual], "more-player-name"),
    )
    body = [
        h("div.languages", choice(_("Language"), languages, chosen, is_hook=True)),
        [whose, own_aids.child(), own_aids.large_print()] if whose else None,
        h("h3", pgettext("heading of settings", "Play")),
        None if whose else own_aids.child(),
        pick("speed", _("Speed"), speeds),
        pick("order", _("Order of the hand"), orders),
        toggle("sound", _("Sounds")),
        toggle("autodraw", _("Draw and pass for me when there is no choice")),
        toggle("handed", _("Left-handed layout"), "right", "left"),
        h("h3", _("Cards")),
        h("div.sample-cards", [face(card) for card in _SAMPLE]),
        toggle("deck", _("Four-colour deck"), "standard", "four-colour"),
        None if whose else own_aids.large_print(),
        pick("back", _("Card back"), _swatches("back", backs | won("back"), BACK)),
        h("h3", _("Table")),
        toggle("reactions", _("The computers react to the game")),
        pick("theme", _("Theme"), themes),
        pick("felt", _("Felt"), _swatches("felt", felts | won("felt"), CLOTH)),
        people.fields(),
        h("h3", _("Names when you play alone")),
        names(usual, "player-name"),
        more_names,
        h("p", button(_("Show the tips again"), reset_tips)),
    ]
    return Dialog("settings", _("Settings"), body, status=people.refusal())


def _swatches(key: str, labels: Mapping[str, str], sample: Child) -> dict[str, Child]:
    return {v: [h("span.swatch", sample, data={key: v}), labels[v]] for v in labels}
