"""What screen readers are told: a log, so that a quick move never replaces the one before it."""

from huit.app.markup import Child, h, to_text
from huit.web import dom

_KEPT = 300  # far more than is ever waiting to be read


def say(*sentences: Child) -> None:
    if not sentences:
        return
    log = dom.by_id("speech")
    dom.append(log, [h("p", to_text(sentence)) for sentence in sentences])
    _trim(_KEPT)


def forget() -> None:
    """Drop a past round's lines, but for the last few, which may not have been read yet."""
    _trim(10)


def _trim(kept: int) -> None:
    log = dom.by_id("speech")
    for _line in range(log.childElementCount - kept):
        log.firstElementChild.remove()
