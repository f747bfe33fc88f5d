"""The translated parts of index.html.

`<p data-t>English</p>` marks an element that holds only text. `data-t-label` and `data-t-content`
give the English of `aria-label` and `content`. Each comes out in French, and carries both languages
for the boot script to choose from.
"""

import html
import re
from collections.abc import Callable

from huit.app.markup import escape
from tools.project import BuildError

_ATTRIBUTES = r"""(?:\s+[\w:-]+(?:="[^"]*")?)*"""
_TEXT = re.compile(
    rf"<(?P<tag>[\w-]+)(?P<before>{_ATTRIBUTES}?)\s+data-t(?P<after>{_ATTRIBUTES})\s*>"
    r"(?P<text>[^<]*)</(?P=tag)\s*>"
)
_ATTRIBUTE = re.compile(r'(?<=\s)data-t-(?P<kind>label|content)="(?P<text>[^"]*)"')
_LEFT_OVER = re.compile(r"<\w[^<>]*\sdata-t(?:-[\w-]+)?[\s=>][^<]{0,40}")
_TARGETS = {"label": "aria-label", "content": "content"}


def translate_template(template: str, to_french: Callable[[str], str]) -> str:
    def both(match: re.Match[str]) -> tuple[str, str]:
        english = re.sub(r"[ \t\r\n]+", " ", html.unescape(match["text"])).strip()
        return escape(to_french(english)), escape(english)

    def text(match: re.Match[str]) -> str:
        french, english = both(match)
        tag, others = match["tag"], match["before"] + match["after"]
        return f'<{tag}{others} data-fr="{french}" data-en="{english}">{french}</{tag}>'

    def attribute(match: re.Match[str]) -> str:
        french, english = both(match)
        kind = match["kind"]
        return f'{_TARGETS[kind]}="{french}" data-{kind}-fr="{french}" data-{kind}-en="{english}"'

    page = _ATTRIBUTE.sub(attribute, _TEXT.sub(text, template))
    if missed := _LEFT_OVER.search(page):
        excerpt = " ".join(missed[0].split())
        raise BuildError(f"index.html: data-t needs an element that holds only text: {excerpt}")
    return page


def template_messages(template: str) -> list[str]:
    found: list[str] = []

    def note(english: str) -> str:
        found.append(english)
        return english

    translate_template(template, note)
    return found
