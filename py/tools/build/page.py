"""Fill in index.html: its translations, its `<!-- build:... -->` slots, and its head."""

import importlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from huit.app import i18n
from huit.app.markup import escape, h, to_html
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

    with _speaking("fr"):
        return _COMMENT.sub(slot, translate_template(template, i18n._))


def _render(dotted_name: str) -> str:
    module, _, name = dotted_name.rpartition(".")
    try:
        function = getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError) as error:
        raise BuildError(f"index.html: cannot render {dotted_name}: {error}") from error
    versions = []
    for language in i18n.LANGUAGES:
        with _speaking(language):
            versions.append(h("div", function(), data_only=language, lang=language))
    return to_html(versions)


@contextmanager
def _speaking(language: i18n.Language) -> Iterator[None]:
    before = i18n.language()
    i18n.set_language(language)
    try:
        yield
    finally:
        i18n.set_language(before)
