"""The language in use. The source is written in English; the catalogues hold the French."""

import gettext
import io
import pkgutil
from functools import cache
from typing import Literal, TypeAlias

from huit.engine.cards import Rank
from huit.engine.refusal import Refusal

Language: TypeAlias = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")

_language: Language = "en"


def set_language(language: Language) -> None:
    global _language
    _language = language


def language() -> Language:
    return _language


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    # Not `gettext.translation`: in the page, the package is a zip.
    compiled = pkgutil.get_data("huit", f"locale/{language}.mo")
    return gettext.GNUTranslations(io.BytesIO(compiled or b""))


def _(message: str) -> str:
    return _catalogue(_language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


def explain(refusal: Refusal) -> str:
    """A refusal, and those that it wraps, in the language in use."""
    details = {
        name: explain(value) if isinstance(value, Refusal) else value
        for name, value in refusal.details.items()
    }
    return _(refusal.template).format(**details)


def rank_index(rank: Rank) -> str:
    """What a card shows in its corner."""
    match rank:
        case "A":
            return pgettext("index", "A")
        case "J":
            return pgettext("index", "J")
        case "Q":
            return pgettext("index", "Q")
        case "K":
            return pgettext("index", "K")
        case "T":
            return "10"
        case "X":
            return "★"
    return rank
