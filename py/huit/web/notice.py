"""The one place for messages about saving, loading and updating. It never blocks the game."""

from typing import TYPE_CHECKING

from huit.app.i18n import _
from huit.app.markup import Child, Node, h, icon
from huit.web import dom, focus, speech

if TYPE_CHECKING:
    from huit.web.page import Page

_QUIET_SECONDS = 5

_entries: dict[str, Node] = {}
_quiet_topics: set[str] = set()
_timer = dom.Timer()


def show(topic: str, text: Child, *buttons: Node, quiet: bool = False) -> None:
    """Show a message in place of any other on its topic. A quiet one leaves by itself."""
    close = h(
        "button.tool", icon("close"), data_action="notice.close", value=topic, aria_label=_("Close")
    )
    body = h("div.notice-text", h("p", text), buttons)
    _entries[topic] = h("div.notice-entry", body, close, data_topic=topic, data_quiet=quiet or None)
    _quiet_topics.discard(topic)
    if quiet:
        _quiet_topics.add(topic)
        _timer.after(_QUIET_SECONDS, lambda: dismiss(*_quiet_topics))
    speech.say(text)
    _draw()


def dismiss(*topics: str) -> None:
    if [topic for topic in topics if _entries.pop(topic, None)]:
        _draw()


def close(_page: "Page", control: dom.Element) -> None:
    dismiss(control.value)


def _draw() -> None:
    dom.fill("notice", _entries.values())
    dom.by_id("notice").hidden = not _entries
    focus.rescue()
