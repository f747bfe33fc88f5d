"""Whether the person's links carry their name and face, and the part of a dialog that asks."""

from dom import Child, h, weave
from huit.engine import document
from huit.engine.naming import MAX_NAME, tidy_name
from huit.engine.tags import Person
from huit.features.statistics import together
from huit.kit import documents, household
from huit.kit.faces import FACES, face_name
from huit.kit.language import _
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import Field, isolated, picker, switch, text_field
from huit.play.links import digest
from huit.play.setup import random_id

KEY = "challenge-signers"
FORMAT = "huit-americain/challenge-signers"
VERSION = 1


def sender(store: Store) -> Person | None:
    """Whoever plays alone, as their friends know them, if they have agreed."""
    person, answers = household.alone(store), _load(store)
    if person and answers.get(first_id := _first_id(store, person)):
        return person._replace(id=digest(first_id))
    return None


def is_own(store: Store, signed: Person) -> bool:
    return signed.id in map(digest, _load(store))


def merge(store: Store, others: document.Data) -> None:
    """Take in another device's answers. Those given here stand, and stay first."""
    ours = _load(store)
    if (both := ours | _from_data(others) | ours) != ours:
        _save(store, both)


class Question:
    """For one opening of a dialog. Someone who had no name by then may give one."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._at_first = household.alone(store) or Person(random_id())
        self._typed: str | None = None  # a name that someone else has

    def draw(self) -> Child:
        is_on = sender(self._store) is not None
        about = _("Anyone who gets the link sees them. Your friend can then keep score with you.")
        return h(
            "div.signature",
            switch(_("Add my name and face"), Field("signed", is_on, self._answer)),
            self._fields() if is_on and not self._at_first.name else None,
            h("p.muted", about),
        )

    def refusal(self) -> Child:
        text = _("Someone else is called {name}, so this change is not saved.")
        return weave(text, name=isolated(self._typed)) if self._typed else None

    @property
    def _person(self) -> Person:
        return household.as_known(self._store, [self._at_first])[0]

    def _answer(self, agrees: bool) -> None:
        store, person, self._typed = self._store, self._person, None
        if agrees and not person.name:
            named = person._replace(name=Settings(store)["name-0"])
            if not household.keep_unless_taken(store, named):
                household.keep(store, person)
        _save(store, _load(store) | {_first_id(store, person): agrees})

    def _fields(self) -> Child:
        person = self._person
        name = text_field(
            _("Name"),
            Field("own-name", self._typed or person.name, self._rename),
            maxlength=MAX_NAME,
            placeholder=face_name(person.face),
        )
        faces = {it: face_name(it) for it in (*FACES, person.face)}
        face = picker(_("Face"), faces, Field("own-face", person.face, self._change_face))
        return h("div.signature-fields", name, face)

    def _rename(self, typed: str) -> None:
        self._change(self._person._replace(name=tidy_name(typed)))

    def _change_face(self, face: str) -> None:
        self._change(self._person._replace(face=face))

    def _change(self, person: Person) -> None:
        is_kept = household.keep_unless_taken(self._store, person)
        self._typed = None if is_kept else household.called(person)
        if not is_kept:  # the letters typed on the way were saved
            household.keep(self._store, self._person._replace(name=""))


def _first_id(store: Store, person: Person) -> str:
    """The one under which they first answered: a backup may know them by another."""
    known = together.known_here(store)
    theirs = (it for it in _load(store) if it in known and known[it].person.id == person.id)
    return next(theirs, person.id)


def _load(store: Store) -> dict[str, bool]:
    return documents.load(store, KEY, _from_data) or {}


def _save(store: Store, answers: dict[str, bool]) -> None:
    documents.save(store, KEY, {"format": FORMAT, "version": VERSION, "people": answers})


def _from_data(data: document.Data) -> dict[str, bool]:
    document.check_format(data, FORMAT, VERSION)
    people = document.as_object(document.field(data, "people"))
    return {person: document.flag(people, person, default=False) for person in people}
