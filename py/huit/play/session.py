"""The match on the table. Every change to it is saved here, before anything is shown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from huit.engine.document import Data
from huit.engine.match import Match
from huit.engine.record import write_record
from huit.kit import documents
from huit.kit.documents import Unreadable
from huit.kit.storage import Store
from huit.play import checked, played, preferences, replaced
from huit.play.result import Comparison, Result
from huit.play.setup import begin, identified, random_id
from huit.play.status import (
    Length,
    contains,
    is_same_match,
    is_together,
    is_touched,
    is_under_way,
    length_of,
    playable,
    savable,
    supersedes,
)


class Kind:
    """Unless it says otherwise, it is saved and ends as the person's own match does."""

    slot = "game"  # the name under which it is saved
    is_for_real = True  # or else its cards are known, and its result is nothing to boast of
    is_sendable = True  # as a challenge
    is_pointing_help = True  # the hand that points for a child marks it, as a hint does

    def title(self) -> str | None:
        """Shown on the toolbar, with the way back to the person's own match."""
        return None

    def is_over(self, match: Match) -> bool:
        return match.winner is not None

    def count(self, match: Match) -> None:
        """It has ended, or was replaced while under way. It may be heard of more than once."""

    def result(self, match: Match) -> Result | None:
        """The one that a challenge would carry."""

    def comparison(self, match: Match) -> Comparison | None:
        """What to show once it is over."""


MAIN = Kind.slot
OWNER = "owner"  # the tab that may save
PLAYING = "playing"  # the side slot on the table, if any
WELCOME = "welcome"  # the id of the match beside which a first visit's welcome stands
VISITING = "visiting"  # when this device was last a guest in a room that it has not left


class Displaced(Exception):
    """Another tab has taken the match."""


class Session:
    def __init__(
        self,
        store: Store,
        on_unreadable: Callable[[Unreadable], None],
        kind_for: Callable[[str], Kind | None],
        on_length: Callable[[Length], None],
    ) -> None:
        """`kind_for` gives the kind of game that is saved in a slot, if there is one.

        `on_length` hears when the match on the table nears or passes the limits of a record.
        """
        self._store = store
        self._on_unreadable = on_unreadable
        self._kind_for = kind_for
        self._on_length = on_length
        self._length: Length = "ordinary"
        self._tab = random_id()
        self._matches: dict[str, Match] = {}
        self._rival: str | None = None
        self.slot = MAIN
        # The preferences that new matches have changed since one under way was last put aside.
        self.unchosen: dict[str, object] = {}

    @property
    def match(self) -> Match:
        """The match on the table."""
        return self._matches[self.slot]

    @property
    def main_match(self) -> Match:
        return self._matches[MAIN]

    @property
    def kind(self) -> Kind:
        return self._kind_for(self.slot) or Kind()

    @property
    def is_beside(self) -> bool:
        """Whether another game is on the table, while the person's own match waits."""
        return self.slot != MAIN

    @property
    def is_owner(self) -> bool:
        rival = None if self._store.is_saved(OWNER) else self._rival
        return self._store.get_shared(OWNER) in (None, self._tab, rival)

    def take_over(self) -> None:
        """Claim the saved match from any other tab, and open it."""
        unsaved = None
        if not self.is_owner:
            unsaved = None if self._store.is_saved(MAIN) else self._matches.get(MAIN)
            self._store.forget_unsaved()
        # Where the claim cannot be saved, the last one saved must not lock this tab out.
        self._rival = None if self._store.set(OWNER, self._tab) else self._store.get_shared(OWNER)
        match = self.saved(MAIN) or self._matches.get(MAIN)
        self._matches, self.slot = {}, MAIN
        self.update(match or begin(preferences.preferred(self._store)))
        preferences.adopt(self._store, self.main_match)
        if unsaved and unsaved != match and is_under_way(unsaved):
            replaced.keep_replaced(self._store, unsaved)
        playing = self._store.get(PLAYING)
        if playing and self._kind_for(playing) and (side := self.saved(playing)):
            self.open_side(playing, side)

    def saved(self, slot: str) -> Match | None:
        """The match stored in a slot. One that cannot be played is put aside, and reported."""
        return documents.load(self._store, slot, self._read_playable, self._on_unreadable)

    def update(self, match: Match) -> None:
        """Save a later state of the match on the table, and whatever could not be saved before."""
        self._check_owner()
        before = self._matches.get(self.slot)
        self._matches[self.slot] = match
        self._save(self.slot, before)
        played.follow(self._store, before, match, is_for_real=self.kind.is_for_real)
        if match.winner is not None:
            self.kind.count(match)
            replaced.drop_copies(self._store, match, kept_as=self.slot)
        self._store.retry()
        if (length := length_of(match)) != self._length:
            self._length = length
            self._on_length(length)

    @contextmanager
    def all_or_nothing(self) -> Iterator[list[str]]:
        """As the store's, and the table too is put back if the changes cannot be saved."""
        self._check_owner()
        before = dict(self._matches), self.slot
        try:
            with self._store.all_or_nothing() as changed:
                yield changed
        except Exception:
            self._matches, self.slot = before
            raise

    def replace(self, match: Match, *, keep_any: bool = False, abandons: bool = True) -> str | None:
        """Make this the person's match. Returns the name of the one put aside, if under way.

        `keep_any` keeps a finished one too: for links and files, which replace it without asking.
        An import `abandons` nothing: the person did not choose to leave the old one.
        """
        self.leave_side()
        old, new, name = self.main_match, identified(match), None
        # The statistics keep the last records of one person, but not those of several.
        is_kept = is_touched(old) and (old.winner is None or keep_any or is_together(old))
        if is_kept and not (contains(new, old) or supersedes(new, old)):
            name = replaced.keep_replaced(self._store, old)
            if old.winner is None or keep_any:  # a souvenir must not keep play from being saved
                self._store.protect(MAIN, until=name)
        if abandons and is_under_way(old) and not is_same_match(new, old):
            self.kind.count(old)
        self.update(new)
        if is_touched(new):  # a fresh deal has no copy to look for
            replaced.drop_copies(self._store, new, kept_as=MAIN)
        if name and abandons and old.winner is not None:
            replaced.drop_oldest_ended(self._store)
        self._store.retry()
        if not (name and is_under_way(old)):
            return None
        self.unchosen = {}
        return name

    def take_back(self, name: str, *, abandons: bool = True) -> bool:
        """Swap the person's match for one that was put aside. False if that one is gone."""
        self._check_owner()
        match = replaced.stored_match(self._store, name)
        if match is None:
            return False
        self.replace(match, abandons=abandons)
        replaced.drop(self._store, name, kept_as=MAIN)
        return True

    def open_side(self, slot: str, match: Match) -> None:
        self._check_owner()
        self.slot = slot
        self._store.set(PLAYING, slot)
        self.update(match)

    def open_try(self, slot: str, match: Match, name_of: Callable[[Match], str | None]) -> None:
        """The slot holds one try at a time. The other unfinished ones wait under their names."""
        store, name, saved = self._store, name_of(match), self.saved(slot)
        if saved and saved.winner is None and (left := name_of(saved)) and left != name:
            store.set(left, write_record(saved))
            store.protect(slot, until=left)
        self.open_side(slot, match)
        if name and store.get(name) is not None:
            replaced.drop(store, name, kept_as=slot)
            store.retry()

    def leave_side(self) -> None:
        self._check_owner()
        self.slot = MAIN
        self._store.set(PLAYING, None)

    def save_again(self) -> None:
        """Put back what this tab holds, after the storage was cleared."""
        self._store.set(OWNER, self._tab)
        for slot in self._matches:
            self._save(slot, None)
        preferences.adopt(self._store, self.main_match)

    def _save(self, slot: str, before: Match | None) -> None:
        match = savable(self._matches[slot])
        text = write_record(match)
        if not self._store.set(slot, text):
            checked.make_room(self._store)
        elif slot == MAIN:
            checked.follow(self._store, before, match, text)

    def _read_playable(self, data: Data) -> Match:
        return identified(playable(checked.read(self._store, data)))

    def _check_owner(self) -> None:
        if not self.is_owner:
            raise Displaced
