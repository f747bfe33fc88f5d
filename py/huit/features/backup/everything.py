"""From all that the device holds to a backup, and back."""

from collections.abc import Container
from typing import NamedTuple

from huit.features.backup import arrival, coaching, company, other_texts, seen
from huit.features.backup.file import Backup, write_backup
from huit.features.daily import results as daily
from huit.features.rulebook import saved as rulebook
from huit.features.statistics import archive, recent, together
from huit.features.statistics.ledger import Ledger, merge
from huit.features.statistics.result import key_of
from huit.features.statistics.summary import summarise
from huit.kit import household
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play import preferences, shelf
from huit.play.session import Session
from huit.play.setup import begin
from huit.play.status import is_touched, is_under_way, savable, supersedes


class Gains(NamedTuple):
    """What a backup brought that the device did not have."""

    matches: int
    rule_sets: int
    matches_together: int
    people: int
    is_match_seated: bool  # or else the table was left alone
    put_aside: str | None  # the name of the match under way that it replaced


def export(session: Session, store: Store, settings: Settings) -> str:
    """The text of a backup. Raises `Refusal` rather than write one that would not be read."""
    settings.put_aside_if_unreadable()
    household.members(store)  # reading puts aside what an import would refuse
    together.load(store)
    coaching.put_aside_if_unreadable(store)
    backup = Backup(
        match=savable(session.main_match),
        settings=settings.saved(),
        rule_sets=rulebook.saved_sets(store),
        ledger=archive.up_to_date(store),
        days=daily.load(store),
        recent=recent.matches(store),
        stored=other_texts.gather(store),  # last, as reading the others may put one aside
    )
    marks = seen.remember(store, backup)
    return write_backup(backup._replace(stored={**(backup.stored or {}), seen.KEY: marks}))


def take_in(backup: Backup, session: Session, store: Store, settings: Settings) -> Gains:
    """Merge a backup. One that was seen before only restores what the device has since lost."""
    ended = arrival.ended(store)
    replays = ended & {*map(key_of, (session.main_match, *shelf.stored_matches(store).values()))}
    before = ledger = archive.peek(store)
    if has_results := merge(before, backup.ledger) != before:
        ledger = archive.up_to_date(store, backup.ledger)
    is_old = seen.is_seen(store, backup) or (
        backup.stored is None and not has_results and _is_behind(backup, session, store, before)
    )
    present, counted_together = session.main_match, len(together.load(store).matches)
    people = company.merge(backup.stored or {}, store)
    recent.merge(store, backup.recent, ledger.results)
    daily.merge(store, backup.days)
    coaching.merge(backup.stored or {}, store)
    settings.merge(backup.settings, replaces=not is_old)
    rule_sets = rulebook.merge(store, backup.rule_sets)
    is_seated, put_aside = _seat(backup, session, store, before, ended, is_old=is_old)
    if not is_old:
        other_texts.merge(backup.stored or {}, session, store)
        company.reseat(store)
        if backup.stored is None:  # its match is the only trace of the table that was preferred
            preferences.choose_like(store, backup.match)
        for match in backup.recent:
            arrival.catch_up(match, session, store)
        seen.remember(store, backup)
    # A match that either device has finished is not left to be resumed, even with its record
    # gone. The copies that the person had chosen to play again stay.
    over = arrival.ended(store) - replays
    if not is_seated and session.main_match.winner is None and key_of(present) in over:
        is_seated = True
        arrival.seat(begin(preferences.preferred(store)), session, store)
    arrival.drop_unfinished(store, over)
    if put_aside:  # it may since have been caught up, or have ended
        copies = shelf.copies_of(store, present).items()
        put_aside = next((name for name, copy in reversed(copies) if is_under_way(copy)), None)
    was = summarise(before, key_of(present)).total
    now = summarise(archive.peek(store), key_of(session.main_match)).total
    matches = max(now.finished - was.finished, 0) + max(now.abandoned - was.abandoned, 0)
    matches_together = len(together.load(store).matches) - counted_together
    return Gains(matches, rule_sets, matches_together, people, is_seated, put_aside)


def _is_behind(backup: Backup, session: Session, store: Store, ledger: Ledger) -> bool:
    """A backup with no `stored` was never noted as seen: its match tells, undone since or not."""
    match, ours = arrival.welcome(backup.match, session, store)
    if ours is None:
        # An untouched deal leaves no trace, but all the results that came with it are known.
        return ledger.has_counted(key_of(match)) if is_touched(match) else bool(backup.ledger.books)
    return not supersedes(match, ours) or (ours.tags.helped and not backup.match.tags.helped)


def _seat(
    backup: Backup,
    session: Session,
    store: Store,
    before: Ledger,
    ended: Container[str],
    *,
    is_old: bool,
) -> tuple[bool, str | None]:
    """Put the backup's match on the table if it is news there, and name the one put aside."""
    match, ours = arrival.welcome(backup.match, session, store)
    present = session.main_match
    if ours:
        is_news = not is_old and supersedes(match, ours)
    elif key_of(match) in ended:
        is_news = False
    elif is_touched(match):
        is_news = not is_old or is_under_way(match)
    else:
        is_news = not is_old and not is_under_way(present) and not before.has_counted(key_of(match))
    if not is_news:
        return match == present, None
    return True, arrival.seat(match, session, store)
