"""The names and faces of the household's people."""

from dom import Child, Node, h, weave
from huit.kit import household
from huit.kit.faces import FACES, face_name, portrait
from huit.kit.household import Person
from huit.kit.language import _
from huit.kit.settings import MAX_NAME, tidy_name
from huit.kit.storage import Store
from huit.kit.widgets import Field, choice, isolated, picker, text_field, unseen
from huit.play.setup import random_id


class People:
    """For one opening of the dialog. A change is not saved while it makes two people alike."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._at_first = {person.id: person for person in household.people(store)}
        self._refused: dict[str, Person] = {}  # by id

    def fields(self) -> Child:
        everyone = household.people(self._store)
        if len(everyone) <= 1 and not any(it.name for it in everyone):
            return self._own_face(everyone[0] if everyone else Person(random_id()))
        shown = (self._refused.get(it.id, it) for it in everyone)
        rows = [self._row(*each) for each in enumerate(shown)]
        note = h("p.muted", _("When you play alone, you have the first of these faces."))
        return [h("h3", _("Names and faces when you play together")), rows, note]

    def refusal(self) -> Child:
        text = _("Someone else is called {name}, so this change is not saved.")
        return next((weave(text, name=isolated(it.called)) for it in self._refused.values()), None)

    def _own_face(self, person: Person) -> Node:
        def change(face: str) -> None:
            household.keep(self._store, person._replace(face=face))

        faces = {it: [portrait(it), unseen(face_name(it))] for it in FACES}
        return h("div.own-face", choice(_("Your face"), faces, Field("face", person.face, change)))

    def _row(self, number: int, person: Person) -> Node:
        def field(key: str) -> Field[str]:
            def change(value: str) -> None:
                self._change(person._replace(**{key: tidy_name(value)}))

            return Field(f"person-{number}-{key}", getattr(person, key), change)

        name = text_field(
            _("Name"),
            field("name"),
            maxlength=MAX_NAME,
            placeholder=face_name(person.face),
            data_testid="player-name",
        )
        face = picker(_("Face"), {it: face_name(it) for it in FACES}, field("face"))
        parts = portrait(person.face), name, face
        return h("div.member", parts, role="group", aria_label=person.called, key=person.id)

    def _change(self, person: Person) -> None:
        self._refused.pop(person.id, None)
        if not self._keep(person):
            self._refused[person.id] = person
            # The letters typed on the way were saved: "Léa", refused, must not leave "Lé".
            self._keep(self._at_first.get(person.id, person))
        # A name may have come free.
        self._refused = {key: it for key, it in self._refused.items() if not self._keep(it)}

    def _keep(self, person: Person) -> bool:
        name = person.called.casefold()
        holders = [it.id for it in household.people(self._store) if it.called.casefold() == name]
        if holders and person.id not in holders:
            return False
        household.keep(self._store, person)
        return True
