"""The translated parts of index.html.

`<p data-t>Words</p>` marks an element that holds only text. `data-t-label` and `data-t-content`
give the text of `aria-label` and `content`. Each comes out in the first language, and carries them
all for the boot script to choose from.
"""

import html
import re
from collections.abc import Callable

from dom.html import escape
from tools.project import BuildError

_ATTRIBUTES = r"""(?:\s+[\w:-]+(?:="[^"]*")?)*"""
_TEXT = re.compile(
    rf"<(?P<tag>[\w-]+)(?P<before>{_ATTRIBUTES}?)\s+data-t(?P<after>{_ATTRIBUTES})\s*>"
    r"(?P<text>[^<]*)</(?P=tag)\s*>"
)
_ATTRIBUTE = re.compile(r'(?<=\s)data-t-(?P<kind>label|content)="(?P<text>[^"]*)"')
_LEFT_OVER = re.compile(r"<\w[^<>]*\sdata-t(?:-[\w-]+)?[\s=>][^<]{0,40}")
_TARGETS = {"label": "aria-label", "content": "content"}


def translate_template(template: str, translate: Callable[[str], dict[str, str]]) -> str:
    """`translate` gives a message by language."""

    def versions(match: re.Match[str], kind: str) -> tuple[str, str]:
        said = translate(re.sub(r"[ \t\r\n]+", " ", html.unescape(match["text"])).strip())
        carried = "".join(f' data-{kind}-{code}="{escape(text)}"' for code, text in said.items())
        return escape(next(iter(said.values()))), carried

    def text(match: re.Match[str]) -> str:
        first, carried = versions(match, "text")
        return f"<{match['tag']}{match['before']}{match['after']}{carried}>{first}</{match['tag']}>"

    def attribute(match: re.Match[str]) -> str:
        first, carried = versions(match, match["kind"])
        return f'{_TARGETS[match["kind"]]}="{first}"{carried}'

    page = _ATTRIBUTE.sub(attribute, _TEXT.sub(text, template))
    if missed := _LEFT_OVER.search(page):
        excerpt = " ".join(missed[0].split())
        raise BuildError(f"index.html: data-t needs an element that holds only text: {excerpt}")
    return page


def template_messages(template: str) -> list[str]:
    found: list[str] = []

    def note(message: str) -> dict[str, str]:
        found.append(message)
        return {"": message}

    translate_template(template, note)
    return found
