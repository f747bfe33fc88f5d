"""From all that the device holds to a backup, and back.

Whatever is stored outside a backup's named parts travels as it is, under its own name. So a new
key is in every backup without a word here, and reaches each device that lacks it.
"""

import re
from collections.abc import Container, Mapping
from typing import NamedTuple

from huit.engine.document import read_document
from huit.engine.match import Match
from huit.engine.record import match_to_data, write_record
from huit.engine.refusal import Refusal
from huit.engine.rules_format import rules_to_data
from huit.features.backup import arrival, file, journey
from huit.features.backup.file import Backup
from huit.features.challenge import sent as sent_challenges
from huit.features.challenge import signature
from huit.features.daily import attempts as daily_attempts
from huit.features.daily import results as daily
from huit.features.daily.deal import SLOT as DAILY
from huit.features.journey import progress
from huit.features.review import mistakes
from huit.features.rulebook import saved as rulebook
from huit.features.statistics import friends, history, quality, recent, together
from huit.features.statistics.history import History
from huit.features.statistics.result import key_of
from huit.features.statistics.stored import SET_ASIDE
from huit.features.statistics.summary import summarise
from huit.kit import household
from huit.kit.documents import keep_unreadable
from huit.kit.settings import KEY as SETTINGS
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play import aids, checked, played, preferences, replaced
from huit.play.session import MAIN, OWNER, PLAYING, VISITING, WELCOME, Session
from huit.play.setup import identified
from huit.play.status import is_touched, is_under_way, savable, supersedes
from huit.players.work import Work
from huit.table import guidance

# Which tab saves, what it is showing and has checked, who it is in a room, and a list that earlier
# releases kept.
DEVICE_ONLY = (
    OWNER,
    PLAYING,
    aids.SHOWN,
    SET_ASIDE,
    WELCOME,
    VISITING,
    checked.KEY,
    "room/guest",
    "backups-seen",
)
_NAMED_PARTS = (MAIN, SETTINGS, daily.KEY, *history.OLD_NAMES)
_FIGURES = tuple(scale.key for scale in quality.SCALES)
_MERGED_APART = (household.KEY, aids.KEY, together.KEY, *_FIGURES, mistakes.KEY, played.KEY)
_MERGERS = {
    sent_challenges.KEY: sent_challenges.merge,
    signature.KEY: signature.merge,
    friends.KEY: friends.merge,
    preferences.KEY: preferences.merge,
    daily.CALENDAR_KEY: daily.merge_calendar,
}
# Where a record is a match to play on. Each kind of game has a slot with no folder.
_RECORD = re.compile(rf"[^/]+|({replaced.REPLACED}|{daily_attempts.PREFIX}).+")
_NUMBERED = re.compile(r"(.+/)\d{6}", re.ASCII)


class Gains(NamedTuple):
    """What a backup brought that the device did not have."""

    matches: int
    rule_sets: int
    matches_together: int
    people: int
    is_match_seated: bool  # or else the table was left alone
    put_aside: str | None  # the name of the match under way that it replaced


def exporting(session: Session, store: Store, settings: Settings) -> Work[str]:
    records = replaced.texts_under(store, recent.PREFIX)
    return replaced.with_at_hand(records, lambda: export(session, store, settings))


def export(session: Session, store: Store, settings: Settings) -> str:
    """The text of a backup. Raises `Refusal` rather than write one that would not be read."""
    # Reading a document puts it aside if an import would refuse it.
    settings.put_aside_if_unreadable()
    for read in (
        household.members,
        together.load,
        progress.load,
        *(it.load for it in quality.SCALES),
    ):
        read(store)
    mistakes.load(store, mistakes.replayed)
    aids.Aids(store, settings).of(None)
    rule_sets, records = rulebook.entries(store), replaced.stored_matches(store, recent.PREFIX)
    parts = {
        "format": file.FORMAT,
        "version": file.VERSION,
        "match": match_to_data(savable(session.main_match)),
        "settings": settings.saved(),
        "rule_sets": [rules_to_data(rules) for rules in rule_sets.values()],
        "statistics": history.to_data(history.load(store)),
        "daily": daily.to_data(daily.load(store)),
        "recent": [match_to_data(match) for match in records.values()],
    }
    names = (n for n in store.names("") if _travels(n) and n not in rule_sets and n not in records)
    stored = {name: store.get(name) for name in names if name != daily.CALENDAR_KEY}
    return file.write({**parts, "stored": stored})


def _travels(name: str) -> bool:
    return name not in (*DEVICE_ONLY, *_NAMED_PARTS) and not name.startswith(history.PAGES)


def records_to_merge(backup: Backup, store: Store) -> list[str]:
    """The texts that `take_in` opens, some of them several times."""
    theirs = [text for name, text in (backup.stored or {}).items() if _RECORD.fullmatch(name)]
    return replaced.texts_under(store, replaced.REPLACED, recent.PREFIX) + theirs


def take_in(backup: Backup, session: Session, store: Store, settings: Settings) -> Gains:
    """Merge a backup. One that this device has left behind adds what is missing, and no more."""
    present, before = session.main_match, history.load(store)
    after = history.merged(before, backup.history)
    has_results = after.results != before.results or summarise(after) != summarise(before)
    is_old = not has_results and _is_left_behind(backup, session, store, before)
    ended = arrival.ended(store, before)
    replays = ended & {*map(key_of, (present, *replaced.stored_matches(store).values()))}

    if has_results:
        history.save(store, after)
    recent.merge(store, backup.recent, after.lines)
    for scale, grades in backup.grades.items():
        scale.add(store, grades)
    mistakes.add(store, backup.mistakes)
    rule_sets = rulebook.merge(store, backup.rule_sets)
    traveller = progress.traveller(store)
    matches_together, people = _merge_household(backup, store)
    known = together.known_here(store)
    others = aids.Aids(store, settings).merge(backup.aids, backup.settings, backup.people, known)
    settings.merge(others, replaces=not is_old)

    is_seated, put_aside = _seat(
        backup.match, session, store, ended, is_old=is_old, has_results=has_results
    )
    skipped = (*_MERGED_APART, preferences.KEY) if is_old else _MERGED_APART
    _merge_texts(backup.stored or {}, skipped, session, store)
    journey.take_in(backup, traveller, session, store)
    daily.merge(store, backup.days)  # after the attempts, which the device's own results may bar
    if not is_old:
        _prefer_its_table(backup, store)
    for match in backup.recent:
        arrival.catch_up(match, session, store)

    # A match that either device has finished is not left to be resumed, even with its record
    # gone. The copies that the person had chosen to play again stay.
    chosen = replays | {key_of(backup.match)} if is_seated else replays
    is_seated |= arrival.drop_unfinished(arrival.ended(store, after) - chosen, session, store)
    if put_aside:  # it may since have been caught up, or have ended
        copies = replaced.copies_of(store, present).items()
        put_aside = next((name for name, copy in reversed(copies) if is_under_way(copy)), None)
    was = summarise(before, key_of(present)).total
    now = summarise(history.load(store), key_of(session.main_match)).total
    matches = max(now.finished - was.finished, 0) + max(now.abandoned - was.abandoned, 0)
    return Gains(matches, rule_sets, matches_together, people, is_seated, put_aside)


def _is_left_behind(backup: Backup, session: Session, store: Store, known: History) -> bool:
    """Whether play has gone on here since a backup whose results are all known."""
    match, ours = arrival.welcome(backup.match, session, store)
    if ours:
        is_undone = ours.tags.helped and not backup.match.tags.helped
        return is_undone or not (match == session.main_match or supersedes(match, ours))
    if key_of(match) in known.lines or key_of(match) in arrival.ended(store, known):
        return True
    # An untouched deal leaves no trace, so only the results that came with it can tell.
    has_moved_on = known != backup.history or is_under_way(session.main_match)
    return not is_touched(match) and bool(backup.history.lines) and has_moved_on


def _seat(
    arriving: Match,
    session: Session,
    store: Store,
    ended: Container[str],
    *,
    is_old: bool,
    has_results: bool,
) -> tuple[bool, str | None]:
    """Put the backup's match on the table if it is news there, and name the one put aside."""
    match, ours = arrival.welcome(arriving, session, store)
    if ours:
        is_news = not is_old and supersedes(match, ours)
    elif key_of(match) in ended:
        is_news = False
    elif is_touched(match):
        is_news = not is_old or is_under_way(match)
    elif session.main_match.winner is not None:
        is_news = has_results  # or else this end may be what the same backup brought
    else:
        is_news = not is_old and not is_under_way(session.main_match)
    put_aside = arrival.seat(match, session, store) if is_news else None
    return is_news or match == session.main_match, put_aside


def _merge_household(backup: Backup, store: Store) -> tuple[int, int]:
    """Returns how many matches and people it has gained."""
    home, present = household.members(store), len(household.people(store))
    counted = len(together.load(store).matches)
    results = together.add(store, backup.together, backup.people)
    if (everyone := together.joined(results, home, backup.people)) != home:
        household.save(store, everyone)
    return len(results.matches) - counted, len(household.people(store)) - present


def _prefer_its_table(backup: Backup, store: Store) -> None:
    if backup.stored is None:  # its match is the only trace of the table that was preferred
        preferences.choose_like(store, backup.match)
    # That table may know someone by another id than this household does.
    seated = preferences.preferred(store).people
    known = together.known_here(store)
    ours = tuple(known[it.id].person if it.id in known else it for it in seated)
    ids = [person.id for person in ours]
    if ids != [person.id for person in seated] and len(set(ids)) == len(ids):
        preferences.choose(store, people=ours)


def _merge_texts(
    texts: Mapping[str, str], skipped: Container[str], session: Session, store: Store
) -> None:
    """Add what the device lacks. Of two drafts, or two practices, its own stays."""
    numbered: dict[str, list[str]] = {}
    shelved = _shelve(texts, session, store)
    for name, text in sorted(texts.items()):
        if name in skipped or name in shelved or journey.is_merged(name) or not _travels(name):
            continue
        if _RECORD.fullmatch(name) and (match := replaced.playable_in(text)):
            _merge_record(name, match, session, store)
        elif family := _NUMBERED.fullmatch(name):
            numbered.setdefault(family[1], []).append(text)
        else:
            _merge_text(name, text, store)
    # A number only gives the order: the same one on two devices names two different things.
    for prefix, others in numbered.items():
        ours = set(map(store.get, store.names(prefix)))
        new = [text for text in dict.fromkeys(others) if text not in ours]
        for text, name in zip(new, store.free_names(prefix), strict=False):
            store.set(name, text)
    played.merge(store, texts.get(played.KEY))


def _shelve(texts: Mapping[str, str], session: Session, store: Store) -> set[str]:
    """Settle the matches put aside that need no search of the shelf, and return their names.

    Those are the ones that it holds as they are, and those of which the device has no copy.
    """
    ours = set(replaced.texts_under(store, replaced.REPLACED))
    ids = {match.id for match in replaced.stored_matches(store).values()}
    free = {prefix: store.free_names(prefix) for prefix in (replaced.REPLACED, replaced.ENDED)}
    settled = set()
    for name, text in sorted(texts.items()):
        match = replaced.playable_in(text) if name.startswith(replaced.REPLACED) else None
        if not (match and match.id) or match.id == session.main_match.id:
            continue
        if match.id not in ids:
            ids.add(match.id)
            store.set(next(free[replaced.folder_of(match)]), write_record(identified(match)))
        elif text not in ours:
            continue
        settled.add(name)
    return settled


def _merge_record(name: str, match: Match, session: Session, store: Store) -> None:
    if name.startswith(replaced.REPLACED):
        if not arrival.catch_up(match, session, store):
            replaced.keep_replaced(store, arrival.welcome(match, session, store)[0])
    elif name == DAILY or name.startswith(daily_attempts.PREFIX):
        is_first_try = match.winner is None and not match.tags.replay
        if not (is_first_try and daily.result_of(store, match.tags.day or "")):
            daily_attempts.take_in(session, store, match, name)
    elif not (ours := session.saved(name)) or supersedes(match, ours):  # another kind of game
        store.set(name, write_record(match))


def _merge_text(name: str, text: str, store: Store) -> None:
    ours = store.get(name)
    if name in _MERGERS and (ours or name == daily.CALENDAR_KEY):
        try:
            _MERGERS[name](store, read_document(text))
        except Refusal:
            keep_unreadable(store, text)
    elif ours is None:
        store.set(name, text)
    elif name == guidance.TIPS_KEY:
        store.set(name, " ".join(dict.fromkeys([*ours.split(), *text.split()])))
