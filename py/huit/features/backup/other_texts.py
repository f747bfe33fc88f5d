"""All that is stored outside a backup's named parts. It travels as it is, under its own name.

So a new key is in every backup without a word here, and reaches each device that lacks it.
"""

import re
from collections.abc import Mapping

from huit.engine.document import read_document
from huit.engine.match import Match
from huit.engine.record import write_record
from huit.engine.refusal import Refusal
from huit.features.backup import arrival, coaching, company, seen
from huit.features.challenge import sent as sent_challenges
from huit.features.daily import attempts as daily_attempts
from huit.features.daily import results as daily
from huit.features.daily.deal import SLOT as DAILY
from huit.features.rulebook import saved as rulebook
from huit.features.statistics import archive, journal, recent
from huit.features.statistics.stored import SET_ASIDE
from huit.kit import settings
from huit.kit.documents import keep_unreadable
from huit.kit.storage import Store
from huit.play import played, preferences, shelf
from huit.play.session import MAIN, OWNER, PLAYING, WELCOME, Session
from huit.play.status import supersedes
from huit.table import guidance

DEVICE_ONLY = (OWNER, PLAYING, SET_ASIDE, WELCOME)  # which tab saves, and what it is showing
_NAMED_PARTS = (MAIN, settings.KEY, archive.KEY, journal.KEY, daily.KEY)
# Where a record is a match to play on. Each kind of game has a slot with no folder.
_RECORD = re.compile(rf"[^/]+|({shelf.REPLACED}|{daily_attempts.PREFIX}).+")
_MERGERS = {
    sent_challenges.KEY: sent_challenges.merge,
    preferences.KEY: preferences.merge,
    daily.CALENDAR_KEY: daily.merge_calendar,
}
_MERGED_APART = (*company.KEYS, *coaching.KEYS, seen.KEY, played.KEY)
_NUMBERED = re.compile(r"(.+/)\d{6}", re.ASCII)


def gather(store: Store) -> dict[str, str]:
    records = shelf.stored_matches(store, recent.PREFIX)
    carried = {*DEVICE_ONLY, *_NAMED_PARTS, *rulebook.entries(store), *records}
    return {name: store.get(name) or "" for name in store.names("") if name not in carried}


def merge(texts: Mapping[str, str], session: Session, store: Store) -> None:
    """Add what the device lacks. Of two drafts, or two practices, its own stays."""
    numbered: dict[str, list[str]] = {}
    for name, text in sorted(texts.items()):
        if name in (*DEVICE_ONLY, *_NAMED_PARTS, *_MERGED_APART):
            continue
        if _RECORD.fullmatch(name) and (match := shelf.playable_in(text)):
            _merge_record(name, match, session, store)
        elif family := _NUMBERED.fullmatch(name):
            numbered.setdefault(family[1], []).append(text)
        else:
            _merge_text(name, text, store)
    for prefix, others in numbered.items():
        _add_numbered(prefix, others, store)
    played.merge(store, texts.get(played.KEY))


def _merge_record(name: str, match: Match, session: Session, store: Store) -> None:
    if name.startswith(shelf.REPLACED):
        if not arrival.catch_up(match, session, store):
            shelf.keep_replaced(store, arrival.welcome(match, session, store)[0])
    elif name == DAILY or name.startswith(daily_attempts.PREFIX):
        daily_attempts.take_in(session, store, match, name)
    elif not (ours := session.saved(name)) or supersedes(match, ours):  # another kind of game
        store.set(name, write_record(match))


def _merge_text(name: str, text: str, store: Store) -> None:
    ours = store.get(name)
    if ours is None:
        store.set(name, text)
    elif name == guidance.TIPS_KEY:
        store.set(name, " ".join(dict.fromkeys([*ours.split(), *text.split()])))
    elif name in _MERGERS:
        try:
            _MERGERS[name](store, read_document(text))
        except Refusal:
            keep_unreadable(store, text)


def _add_numbered(prefix: str, texts: list[str], store: Store) -> None:
    """A number only gives the order: the same one on two devices names two different things."""
    ours = set(map(store.get, store.names(prefix)))
    new = [text for text in dict.fromkeys(texts) if text not in ours]
    for text, name in zip(new, store.free_names(prefix), strict=False):
        store.set(name, text)
