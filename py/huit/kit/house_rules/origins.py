"""Where each preset comes from, and what sets it apart, in the order of the list."""

from collections.abc import Iterable
from typing import NamedTuple

from huit.engine.presets import preset_name
from huit.engine.rules import Rules
from huit.kit.language import _, language
from huit.locale import LANGUAGES

# Those that have left the lists, and what took their place. They still open where they are named.
REPLACED = {"blackjack": "switch", "tschausepp": "sepp"}

_SPOKEN_IN = {"pl": "PL", "cs": "CZ"}  # languages that the game does not speak
_CLASSIC_IN = ("US", "FR")  # where the game's name means the classic one
_browser_tags: list[str] = []


class Origin(NamedTuple):
    country: str  # its code
    sentence: str
    parent: str | None = None  # the preset of which it is a variant


def countries() -> dict[str, str]:
    return {
        "US": _("United States"),
        "FR": _("France"),
        "CA": _("Canada"),
        "CH": _("Switzerland"),
        "DE": _("Germany"),
        "NL": _("Netherlands"),
        "GB": _("United Kingdom"),
        "CZ": _("Czechia"),
        "PL": _("Poland"),
    }


def set_browser_languages(tags: Iterable[str]) -> None:
    _browser_tags[:] = tags


def home_country() -> str:
    """The browser's region says more than the language, unless the visitor reads another."""
    known = countries()
    for tag in _browser_tags:
        spoken, *rest = tag.split("-")
        if spoken == language() or spoken not in LANGUAGES:
            for code in (*map(str.upper, rest), _SPOKEN_IN.get(spoken)):
                if code in known:
                    return code
            if spoken == language():
                break
    return LANGUAGES[language()].country


def local_game() -> str | None:
    """The preset that the visitor's country knows, if it is not the classic one."""
    return None if home_country() in _CLASSIC_IN else next(iter(origins()))


def origins() -> dict[str, Origin]:
    """The listed presets: the visitor's country's, then the classic game's, then the others."""
    home = home_country()
    return dict(sorted(_origins().items(), key=lambda entry: entry[1].country != home))


def _origins() -> dict[str, Origin]:
    return {
        "classic": Origin("US", _("The simplest: only the 8 is special.")),
        "american": Origin("US", _("Adds cards that attack, skip and reverse."), "classic"),
        "french": Origin("FR", _("Six special cards, and you call “Last card!”")),
        "contre-carte": Origin("FR", _("Catch whoever forgets to call “Last card!”"), "french"),
        "family": Origin("FR", _("Lively, with two jokers that deal out 4 cards.")),
        "grand-huit": Origin("FR", _("For big tables: two packs, and the lowest score wins.")),
        "countdown": Origin("CA", _("A long race: empty your hand eight times.")),
        "sepp": Origin("CH", _("36 cards, and the lowest score wins.")),
        "maumau": Origin("DE", _("Quick, with 32 cards: the jack picks the suit.")),
        "maumau-club": Origin(
            "DE", _("The lowest score wins, and a last jack counts double."), "maumau"
        ),
        "pesten": Origin("NL", _("Heavy attacks, and no finishing on a special card.")),
        "pesten-plus": Origin(
            "NL", _("All attacks add up, and a missed call can cost 5 cards."), "pesten"
        ),
        "switch": Origin("GB", _("Black jacks attack, and red jacks stop them.")),
        "prsi": Origin("CZ", _("Very short rounds, with 4 cards each.")),
        "makao": Origin("PL", _("The jack demands a rank, and you play on for every place.")),
    }


def introduction(rules: Rules) -> str | None:
    """Families and clubs differ, so no preset but the game's own may pass for the rule."""
    name = preset_name(rules)
    if name is None or name == "classic":
        return None
    text = _("{country}: this is one common way to play, not an official rule.")
    return text.format(country=countries()[_origins()[REPLACED.get(name, name)].country])
