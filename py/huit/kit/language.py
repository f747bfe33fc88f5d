"""The language in use. The source is written in English; the catalogues hold the others."""

import gettext
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeAlias

from dom import Child, to_text
from huit.engine.refusal import Refusal
from huit.kit import standards
from huit.locale import LANGUAGES, SOURCE

# Words that stay on screen are kept unsaid, so that they follow a change of language.
Wording: TypeAlias = Callable[[], Child]

_language = SOURCE
_catalogue = gettext.NullTranslations()
_catalogues = {SOURCE: _catalogue}


def set_language(code: str) -> None:
    global _language, _catalogue
    if not has_catalogue(code):
        raise LookupError(f"there is no catalogue for {code!r}")
    _language, _catalogue = code, _catalogues[code]


def language() -> str:
    return _language


def add_catalogue(code: str, compiled: bytes) -> None:
    _catalogues[code] = gettext.GNUTranslations(io.BytesIO(compiled))


def has_catalogue(code: str) -> bool:
    """Outside the page, they all lie in the package. The page downloads each."""
    if code not in _catalogues:
        import pkgutil  # off the start path

        with suppress(OSError):
            add_catalogue(code, pkgutil.get_data("huit", f"locale/{code}.mo") or b"")
    return code in _catalogues


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def explain(refusal: Refusal) -> str:
    """A refusal, and those that it wraps, in the language in use."""
    details = {
        name: explain(value) if isinstance(value, Refusal) else value
        for name, value in refusal.details.items()
    }
    return _(refusal.template).format(**details)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other capitals alone."""
    return text[:1].upper() + text[1:]


def locale() -> str:
    return LANGUAGES[_language].locale


def any_of(items: Sequence[Child]) -> Child:
    return _listed(items, "disjunction")


def all_of(items: Sequence[Child]) -> Child:
    return _listed(items, "conjunction")


def _listed(items: Sequence[Child], kind: standards.ListType) -> Child:
    if len(items) < 2:
        return items
    between = standards.library.separators(tuple(map(to_text, items)), locale(), kind)
    return list(zip(["", *between], items, strict=True))
