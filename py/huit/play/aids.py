"""Each person's aids, and which of them the screen shows.

The settings `child` and `print` are those of whoever plays alone, where the boot script finds them.
The others' wait in a document of their own, so that no record, link or room can carry them.
"""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from huit.engine import document
from huit.engine.document import Data
from huit.engine.tags import Person
from huit.kit import documents, household
from huit.kit.household import Member
from huit.kit.seating import people_at
from huit.kit.settings import CHOICES, Settings
from huit.kit.storage import Store
from huit.play.preferences import preferred
from huit.play.scene import Scene
from huit.play.sight import Sight

KEY = "household/aids"
FORMAT = "huit-americain/aids"
VERSION = 1
SHOWN = "print-shown"  # for the boot script, while the print on screen is not that of the settings

CHILD, PRINT = AIDS = "child", "print"  # as the settings are named
_NOBODY = ""  # the id of whoever plays alone, until there is a household


class Choice(NamedTuple):
    """Of two, the greater prevails: the later, or else the one that keeps the aid."""

    changed: int = 0  # seconds since 1970, or 0 if it came from the device's settings
    is_on: bool = False


Choices: TypeAlias = dict[tuple[str, str], Choice]  # by a person's id and an aid


class Saved(NamedTuple):
    alone: str  # the id of the person whose aids were in the settings
    choices: Choices


class Audience(NamedTuple):
    """Whoever is looking at the screen."""

    has_child: bool = False  # pictures, stars and a voice, which cost an adult nothing
    has_only_children: bool = False  # a hand points, and figures are left out
    needs_large_print: bool = False

    @property
    def looks(self) -> dict[str, str]:
        """As the settings would put it."""
        return {
            CHILD: CHOICES[CHILD][self.has_child],
            PRINT: CHOICES[PRINT][self.needs_large_print],
        }


class Aids:
    """In place of a person, None is whoever plays alone."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        self._texts: tuple[str | None, str | None] | None = None
        self._people: list[Person] = []
        self._saved: Saved | None = None

    def of(self, person: Person | None) -> set[str]:
        saved = self._load()
        return _in_use(saved.choices, person.id if person else saved.alone)

    def sets_levels(self, person: Person | None) -> bool:
        """Whether the next match is theirs alone, so that their switch may choose its computers."""
        is_first = person is None or person.id == self._load().alone
        return is_first and preferred(self._store).seats.count("human") == 1

    def choose(self, person: Person | None, aid: str, *, is_on: bool) -> None:
        self._settings.reload()
        alone, choices = self._load()
        key = person.id if person else alone, aid
        # Another device's clock may have been ahead.
        changed = max(int(time.time()), choices.get(key, Choice()).changed + 1)
        self._save(Saved(alone, choices | {key: Choice(changed, is_on)}))

    def give(self, person: Person | None, wanted: set[str]) -> None:
        for aid in self.of(person) ^ wanted:
            self.choose(person, aid, is_on=aid in wanted)

    def holder(self, sight: Sight) -> Person | None:
        """Who has the device, had it last or is to take it. One with no seat has its own aids."""
        return self._seated(sight).get(sight.view.seat)

    def audience(self, scene: Scene, reader: Person | None = None) -> Audience:
        """Everyone looks at the end of a round, and at hands that are open.

        The print is the `reader`'s, while a dialog of their own covers the table.
        """
        sight, seated = scene.sight, self._seated(scene.sight)
        everyone = [*seated.values()] or [None]
        alone, choices = self._load(filter(None, everyone))
        looking = everyone if scene.is_over else [seated.get(sight.view.seat)]
        reading = [reader] if reader else everyone if sight.open_hands else looking

        def have(aid: str, people: Sequence[Person | None]) -> list[bool]:
            return [aid in _in_use(choices, it.id if it else alone) for it in people]

        children = have(CHILD, looking)
        return Audience(any(children), all(children), any(have(PRINT, reading)))

    def note_print(self, audience: Audience | None) -> None:
        """So that the next start has it from the first paint. With None, that of the settings."""
        size = audience.looks[PRINT] if audience else self._settings[PRINT]
        note = None if size == self._settings[PRINT] else f'{{"{PRINT}":"{size}"}}'
        if note != self._store.get(SHOWN):
            self._store.set(SHOWN, note)

    def merge(
        self,
        saved: Saved | None,
        settings: Data,
        people: Sequence[Member],
        known: Mapping[str, Member],
    ) -> Data:
        """Take in a backup's, once its `people` are `known` to the household.

        Returns the settings that are left to merge: all of them, if it has no household.
        """
        alone, choices = self._load()
        theirs = _completed(saved, [it.person for it in people], settings.get)
        first = next((it.person.id for it in people if not it.is_removed), None)
        if first and theirs.alone == _NOBODY:
            theirs = _inherited(theirs, first)
        merged = dict(choices)
        for (id_, aid), choice in theirs.choices.items():
            if any(it.person.id == id_ for it in people):
                key = known[id_].person.id if id_ in known else id_, aid
                merged[key] = max(choice, merged.get(key, Choice()))
        # With no document, the whole household would take the aids in those settings.
        if merged != choices or (self._saved is None and theirs.choices):
            self._save(Saved(alone, merged))
        return {key: value for key, value in settings.items() if not (first and key in AIDS)}

    def _seated(self, sight: Sight) -> dict[int, Person | None]:
        """Those who play on this device, by seat."""
        self._read()
        return {seat: self._person_at(sight, seat) for seat in _own_seats(sight)}

    def _person_at(self, sight: Sight, seat: int) -> Person | None:
        person, known = sight.people[seat], self._people
        if seat in sight.remote:  # this device's guest, whom the room knows by another id
            name = person.name.casefold() if person else ""
            return next((it for it in known if name and it.name.casefold() == name), None)
        if not sight.is_together:
            return next((it for it in known if person and it.id == person.id), None)
        if person or (seat == sight.players.index("human") and len(known) <= 1):
            return person
        return people_at(sight.players, sight.people, self._store, self._settings)[seat]

    def _read(self) -> None:
        """Each drawing asks, and they seldom change."""
        store = self._store
        if (texts := (store.get(household.KEY), store.get(KEY))) != self._texts:
            self._texts, self._people = texts, household.people(store)
            self._saved = documents.load(store, KEY, from_data)

    def _load(self, seated: Iterable[Person] = ()) -> Saved:
        """If someone else now plays alone, the settings become theirs."""
        self._read()
        everyone = [*self._people, *seated]
        saved = _completed(self._saved, everyone, self._settings.__getitem__)
        first = self._people[0].id if self._people else _NOBODY
        if saved.alone != first:
            saved = _inherited(saved, first) if saved.alone == _NOBODY else saved
            saved = saved._replace(alone=first)
        if self._saved.alone != first if self._saved else saved.choices:
            self._save(saved)
        return saved

    def _save(self, saved: Saved) -> None:
        documents.save(self._store, KEY, _to_data(saved))
        in_use = _in_use(saved.choices, saved.alone)
        values = {aid: CHOICES[aid][aid in in_use] for aid in AIDS}
        if changes := {aid: it for aid, it in values.items() if it != self._settings[aid]}:
            self._settings.update(changes)


def _own_seats(sight: Sight) -> list[int]:
    if sight.holder in sight.remote:
        return [sight.view.seat]
    return [n for n, it in enumerate(sight.players) if it == "human" and n not in sight.remote]


def _in_use(choices: Choices, id_: str) -> set[str]:
    return {aid for aid in AIDS if choices.get((id_, aid), Choice()).is_on}


def _completed(
    saved: Saved | None, everyone: Sequence[Person], setting: Callable[[str], object]
) -> Saved:
    """With the aids in the settings. Before there was a document, those were everyone's."""
    alone, choices = saved or Saved(_NOBODY, {})
    ids, choices = [alone] if saved else [alone, *(it.id for it in everyone)], dict(choices)
    for aid in AIDS:
        is_on = setting(aid) == CHOICES[aid][True]
        for key in ((id_, aid) for id_ in ids):
            if (choice := choices.get(key, Choice())).is_on != is_on:
                choices[key] = choice._replace(is_on=is_on)
    return Saved(alone, choices)


def _inherited(saved: Saved, first: str) -> Saved:
    """A new household's first person is the one who played alone until then."""
    choices = dict(saved.choices)
    for aid in AIDS:
        if choice := choices.pop((_NOBODY, aid), None):
            choices[first, aid] = max(choice, choices.get((first, aid), Choice()))
    return Saved(first, choices)


def _to_data(saved: Saved) -> Data:
    choices = [
        {"id": id_, "aid": aid, "on": choice.is_on, "changed": choice.changed}
        for (id_, aid), choice in sorted(saved.choices.items())
    ]
    return {"format": FORMAT, "version": VERSION, "alone": saved.alone, "choices": choices}


def from_data(data: Data) -> Saved:
    document.check_format(data, FORMAT, VERSION)
    choices = {
        (document.string(it, "id"), document.string(it, "aid")): Choice(
            document.integer(it, "changed", 0, 2**53), document.flag(it, "on", default=False)
        )
        for it in map(document.as_object, document.array(data, "choices"))
    }
    return Saved(document.string(data, "alone"), choices)
