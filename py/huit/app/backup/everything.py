"""From what the device holds to a backup, and back. The match itself is left to `arrival`."""

from typing import NamedTuple

from huit.app import rulebook
from huit.app.backup.arrival import Kinship
from huit.app.backup.file import Backup
from huit.app.settings import Settings
from huit.app.statistics import archive, daily, recent
from huit.app.statistics.result import key_of
from huit.app.statistics.summary import summarise
from huit.app.storage import Store
from huit.engine.match import Match


class Gains(NamedTuple):
    """What a backup brought that the device did not have."""

    matches: int
    rule_sets: int
    is_match_spent: bool  # its match is a part of one that has been finished since

    def leaves_match(self, kinship: Kinship) -> bool:
        """A backup merges: it never takes the person back to where they have already been."""
        return kinship == "earlier" or (kinship == "other" and self.is_match_spent)


def gather(store: Store, settings: Settings, match: Match) -> Backup:
    settings.reload()
    return Backup(
        match=match,
        settings=settings.saved(),
        rule_sets=rulebook.saved_sets(store),
        ledger=archive.up_to_date(store),
        days=daily.load(store),
        recent=recent.matches(store),
    )


def take_in(store: Store, settings: Settings, backup: Backup) -> Gains:
    """Merge a backup into the device. Only the ledger, which goes first, can still refuse it."""
    before = summarise(archive.up_to_date(store)).total.matches
    ledger = archive.up_to_date(store, backup.ledger)
    recent.merge(store, backup.recent, ledger.results)
    daily.merge(store, backup.days)
    settings.update(backup.settings)
    return Gains(
        matches=max(summarise(ledger).total.matches - before, 0),
        rule_sets=rulebook.merge(store, backup.rule_sets),
        is_match_spent=backup.match.winner is None and ledger.has_finished(key_of(backup.match)),
    )
