"""What screen readers are told: a log, so that a quick move never replaces the one before it."""

from huit.app.markup import Child, h, to_text
from huit.web import dom

_KEPT = 300  # far more than is ever waiting to be read

_waiting: list[str] = []


def say(*sentences: Child) -> None:
    """Behind a dialog the log is not read, so the sentences wait for the next call without one."""
    _waiting.extend(map(to_text, sentences))
    if _waiting and not dom.find("dialog[open]"):
        dom.append(dom.by_id("speech"), [h("p", sentence) for sentence in _waiting])
        _waiting.clear()
        _trim(_KEPT)


def forget() -> None:
    """Drop a past round's lines, but for the last few, which may not have been read yet."""
    _trim(10)


def _trim(kept: int) -> None:
    log = dom.by_id("speech")
    for _line in range(log.childElementCount - kept):
        log.firstElementChild.remove()
