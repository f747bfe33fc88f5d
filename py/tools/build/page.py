"""Fill in index.html: its translations, its `<!-- build:... -->` slots, and its head."""

import importlib
import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from dom import h, to_html
from dom.html import escape
from huit.kit import language as i18n
from huit.kit import standards
from huit.locale import FIRST, LANGUAGES
from tools import standards as library
from tools.build.template import translate_template
from tools.project import STATIC, BuildError

POLICY = {
    "default-src": "'self'",
    "script-src": "'self' 'wasm-unsafe-eval'",
    "img-src": "'self' data:",
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'none'",
}

_T = TypeVar("_T")
_COMMENT = re.compile(r"<!--\s*(.*?)\s*-->", re.DOTALL)


def void_tag(tag: str, **attributes: str) -> str:
    written = (
        f' {key.rstrip("_").replace("_", "-")}="{escape(v)}"' for key, v in attributes.items()
    )
    return f"<{tag}{''.join(written)}>"


def head(stylesheet: str, boot: str, fonts: Iterable[str], links: Iterable[str]) -> str:
    policy = "; ".join(f"{directive} {sources}" for directive, sources in POLICY.items())
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        # First, so that Python is on its way while the stylesheet loads.
        f'<script src="{boot}"></script>',
        void_tag("link", rel="stylesheet", href=stylesheet),
        *(void_tag("link", rel="preload", href=font, as_="font", crossorigin="") for font in fonts),
        *links,
    ]
    return "\n".join(tags)


def fill_page(template: str, head: str) -> str:
    """The finished page. Comments that are not slots are dropped."""

    def slot(comment: re.Match[str]) -> str:
        match comment[1].split():
            case ["build:head"]:
                return head
            case ["build:symbols"]:
                return (STATIC / "art" / "symbols.svg").read_text(encoding="utf-8")
            case ["build:render", function]:
                return _render(function)
            case [word, *_] if word.startswith("build:"):
                raise BuildError(f"index.html: unknown slot {comment[0]}")
        return ""

    standards.use(library)
    page = translate_template(template.replace("<html", f'<html lang="{FIRST}"'), translations)
    return _COMMENT.sub(slot, page)


def _render(dotted_name: str) -> str:
    module, _, name = dotted_name.rpartition(".")
    try:
        function = getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError) as error:
        raise BuildError(f"index.html: cannot render {dotted_name}: {error}") from error
    return to_html(
        [
            h("div", version, data={"only": code}, lang=code, hidden=code != FIRST)
            for code, version in _in_each_language(function).items()
        ]
    )


def translations(message: str) -> dict[str, str]:
    return _in_each_language(lambda: i18n._(message))


def _in_each_language(say: Callable[[], _T]) -> dict[str, _T]:
    before, said = i18n.language(), {}
    for code in LANGUAGES:
        i18n.set_language(code)
        said[code] = say()
    i18n.set_language(before)
    return said
