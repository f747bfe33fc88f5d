"""The match on the table. Every change to it is saved here, before anything is shown."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from huit.app import preferences, shelf
from huit.app.setup import begin, identified, is_playable, is_under_way, random_id
from huit.app.storage import Store
from huit.engine.match import Match
from huit.engine.record import read_record, write_record
from huit.engine.refusal import Refusal

# "game" is the person's match. The others are played beside it, and leave it alone.
Slot: TypeAlias = Literal["game", "daily", "practice"]
_SIDE_SLOTS: tuple[Slot, ...] = ("daily", "practice")

OWNER = "owner"  # the tab that may save
_PLAYING = "playing"  # the side slot on the table, if any


class Displaced(Exception):
    """Another tab has taken the match."""


class Unreadable(NamedTuple):
    """A save that could not be opened, and the name under which it is kept."""

    name: str
    cause: Refusal


class Session:
    def __init__(
        self,
        store: Store,
        on_unreadable: Callable[[Unreadable], None],
        on_ended: Callable[[Slot, Match], None],
    ) -> None:
        """`on_ended` hears of each match that is finished, or replaced while under way."""
        self._store = store
        self._on_unreadable = on_unreadable
        self._on_ended = on_ended
        self._tab = random_id()
        self._matches: dict[Slot, Match] = {}
        self._rival: str | None = None
        self.slot: Slot = "game"
        self._filler: Match | None = None  # dealt for want of a save, and not yet shown

    @property
    def match(self) -> Match:
        """The match on the table."""
        return self._matches[self.slot]

    @property
    def main_match(self) -> Match:
        return self._matches["game"]

    @property
    def is_owner(self) -> bool:
        return self._store.get_shared(OWNER) in (None, self._tab, self._rival)

    def take_over(self) -> None:
        """Claim the saved match from any other tab, and open it."""
        unsaved = None
        if not self.is_owner:
            unsaved = None if self._store.is_saved("game") else self._matches.get("game")
            self._store.forget_unsaved()
        # Where the claim cannot be saved, the last one saved must not lock this tab out.
        self._rival = None if self._store.set(OWNER, self._tab) else self._store.get_shared(OWNER)
        match = self.saved("game") or self._matches.get("game")
        self._matches, self.slot = {}, "game"
        self.update(match or begin(preferences.preferred(self._store)))
        preferences.adopt(self._store, self.main_match)
        self._filler = None if match else self.main_match
        if unsaved and unsaved != match and is_under_way(unsaved):
            shelf.keep_replaced(self._store, unsaved)
        playing = self._store.get(_PLAYING)
        for slot in _SIDE_SLOTS:
            if slot == playing and (side := self.saved(slot)):
                self.open_side(slot, side)

    def note_shown(self) -> None:
        self._filler = None

    def saved(self, slot: Slot) -> Match | None:
        """The match stored in a slot. One that cannot be played is put aside, and reported."""
        text = self._store.get(slot)
        if text is None:
            return None
        try:
            match = read_record(text)
        except Refusal as refusal:
            cause = refusal
        else:
            if is_playable(match):
                return identified(match)
            cause = Refusal("it can only be reviewed, as seat 0 is not its one human player")
        copy = shelf.keep_unreadable(self._store, slot, text)
        self._store.set(slot, None)
        self._on_unreadable(Unreadable(copy, cause))
        return None

    def update(self, match: Match) -> None:
        """Save a later state of the match on the table."""
        self._check_owner()
        self._matches[self.slot] = match
        self._store.set(self.slot, write_record(match))
        if match.winner is not None:
            self._on_ended(self.slot, match)

    def replace(self, match: Match, *, keep_any: bool = False) -> str | None:
        """Make this the person's match. Returns the name of the one put aside, if under way.

        `keep_any` keeps the old one even with nothing at stake: for links and files, which
        replace it without asking.
        """
        name = self._swap(match, keep_any=keep_any)
        shelf.make_room(self._store)
        return name

    def take_back(self, name: str) -> bool:
        """Swap the person's match for one that was put aside. False if that one is gone."""
        self._check_owner()
        match = shelf.replaced_match(self._store, name)
        if match is None:
            return False
        self._swap(match, keep_any=False)
        if self._store.get_shared("game") == self._store.get(name):
            # The save was protected for this very match, which may now write over itself.
            self._store.release("game")
            self.update(self.match)
        if self._store.is_saved("game"):  # or else its old name holds the only lasting copy
            self._store.set(name, None)
        shelf.make_room(self._store)
        return True

    def open_side(self, slot: Slot, match: Match) -> None:
        self._check_owner()
        self.slot = slot
        self._store.set(_PLAYING, slot)
        self.update(match)

    def leave_side(self) -> None:
        self._check_owner()
        self.slot = "game"
        self._store.set(_PLAYING, None)

    def save_again(self) -> None:
        """Put back what this tab holds, after the storage was cleared."""
        self._store.set(OWNER, self._tab)
        for slot, match in self._matches.items():
            self._store.set(slot, write_record(match))
        preferences.adopt(self._store, self.main_match)

    def _swap(self, match: Match, *, keep_any: bool) -> str | None:
        self.leave_side()
        old, name = self.main_match, None
        if is_under_way(old) or (keep_any and old is not self._filler):
            name, is_safe = shelf.keep_replaced(self._store, old)
            if not is_safe:
                self._store.protect("game")
        if is_under_way(old):
            self._on_ended("game", old)
        self.update(identified(match))
        return name if is_under_way(old) else None

    def _check_owner(self) -> None:
        if not self.is_owner:
            raise Displaced
