"""The language in use. The source is written in English; the catalogues hold the others."""

import gettext
import io
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from dom import Child
from huit.engine.refusal import Refusal
from huit.locale import SOURCE

# Words that stay on screen are kept unsaid, so that they follow a change of language.
Wording: TypeAlias = Callable[[], Child]

_language = SOURCE


def set_language(code: str) -> None:
    global _language  # noqa: PLW0603 (`_` is called everywhere, and takes only its message)
    _language = code


def language() -> str:
    return _language


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == SOURCE:
        return gettext.NullTranslations()
    # Not `gettext.translation`: in the page, the package is a zip.
    compiled = pkgutil.get_data("huit", f"locale/{code}.mo")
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


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other capitals alone."""
    return text[:1].upper() + text[1:]
