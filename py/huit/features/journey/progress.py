"""Each person's stamps and stars. Nothing here is ever taken away, so merging is a union."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.engine.tags import Person
from huit.features.journey.stages import STAGES, Reward, Stage
from huit.kit import documents, household
from huit.kit.storage import Store

KEY = "journey/progress"
FORMAT = "huit-americain/journey"
VERSION = 1


class Progress(NamedTuple):
    """By stage, the id of the match that first earned it. A later release's stages are kept."""

    stamps: Mapping[str, str] = {}
    stars: Mapping[str, str] = {}  # for the second goals

    @property
    def next(self) -> Stage | None:
        """None once every stage is won."""
        return next((stage for stage in STAGES if stage.key not in self.stamps), None)

    def state(self, stage: Stage) -> Literal["locked", "open", "won"]:
        return "won" if stage.key in self.stamps else "open" if stage == self.next else "locked"

    def plus(self, other: "Progress") -> "Progress":
        return Progress({**other.stamps, **self.stamps}, {**other.stars, **self.stars})


class Book(NamedTuple):
    people: Mapping[str, Progress] = {}  # by id
    traveller: str | None = None  # the id of whoever was chosen in place of the lone player


def of(store: Store, person: Person) -> Progress:
    return load(store).people.get(person.id, Progress())


def earned(store: Store) -> list[Reward]:
    """By anyone: the table is everyone's."""
    everyone = load(store).people.values()
    return [stage.reward for stage in STAGES if any(stage.key in it.stamps for it in everyone)]


def traveller(store: Store) -> Person | None:
    """Whose journey is shown. None until the household has someone."""
    chosen = load(store).traveller
    return next((it for it in household.people(store) if it.id == chosen), household.alone(store))


def choose(store: Store, person: Person) -> None:
    alone = household.alone(store)
    chosen = None if alone and alone.id == person.id else person.id
    _save(store, load(store)._replace(traveller=chosen))


def add(store: Store, person_id: str, more: Progress) -> None:
    book = load(store)
    whole = book.people.get(person_id, Progress()).plus(more)
    _save(store, book._replace(people={**book.people, person_id: whole}))


def load(store: Store) -> Book:
    return documents.load(store, KEY, from_data) or Book()


def from_data(data: Data) -> Book:
    document.check_format(data, FORMAT, VERSION)
    entries = document.as_object(document.field(data, "people"))
    people = {id_: _read_progress(document.as_object(entry)) for id_, entry in entries.items()}
    return Book(people, document.optional_string(data, "traveller"))


def _read_progress(data: Data) -> Progress:
    parts = (document.as_object(document.field(data, name)) for name in Progress._fields)
    return Progress(*({key: document.string(part, key) for key in part} for part in parts))


def _save(store: Store, book: Book) -> None:
    if book != load(store):
        people = {id_: progress._asdict() for id_, progress in book.people.items()}
        data = {"format": FORMAT, "version": VERSION, "people": people, "traveller": book.traveller}
        documents.save(store, KEY, data)
