"""The names and faces of the household's people."""

from functools import partial

from dom import Child, Node, h, weave
from huit.engine.naming import MAX_NAME, tidy_name
from huit.engine.tags import Person
from huit.kit import household
from huit.kit.faces import FACES, face_name, portrait
from huit.kit.household import called
from huit.kit.language import _, pgettext
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, choice, isolated, picker, text_field, tool, unseen
from huit.play.setup import random_id


class People:
    """For one opening of the dialog. A change is not saved while it makes two people alike."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._at_first = {person.id: person for person in household.people(store)}
        self._refused: dict[str, Person] = {}  # by id
        self._last_moved: str | None = None  # the id of whoever was removed or brought back

    def fields(self) -> Child:
        everyone = [
            it
            for it in household.members(self._store)
            if not it.is_removed or it.person.id in self._at_first
        ]
        if len(everyone) <= 1 and not any(it.person.name for it in everyone):
            return self._own_face(everyone[0].person if everyone else Person(random_id()))
        rows = [
            self._gap(number, it) if is_removed else self._row(number, self._refused.get(it.id, it))
            for number, (it, _changed, is_removed) in enumerate(everyone)
        ]
        note = h("p.muted", _("When you play alone, you have the first of these faces."))
        return [h("h3", _("Names and faces when you play together")), rows, note]

    def refusal(self) -> Child:
        text = _("Someone else is called {name}, so this change is not saved.")
        return next((weave(text, name=isolated(called(it))) for it in self._refused.values()), None)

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
        remove = tool(
            "trash",
            _("Remove {name}").format(name=called(person)),
            partial(self._move, person, is_removed=True),
            id=f"remove-person-{number}",
            autofocus=person.id == self._last_moved,
        )
        parts = portrait(person.face), name, face, remove
        return h("div.member", parts, role="group", aria_label=called(person), key=person.id)

    def _gap(self, number: int, person: Person) -> Node:
        """It holds the row's place, so that a second tap removes nobody else."""
        news = weave(_("{name} is no longer on the list."), name=isolated(called(person)))
        undo = button(
            pgettext("removing a person", "Undo"),
            partial(self._move, person, is_removed=False),
            id=f"restore-person-{number}",
            aria_describedby=f"removed-{number}",
            autofocus=person.id == self._last_moved,
        )
        parts = portrait(person.face), h("span", news, id=f"removed-{number}"), undo
        return h("div.member.member-removed", parts, key=f"removed-{person.id}")

    def _move(self, person: Person, *, is_removed: bool) -> None:
        self._last_moved = person.id
        self._refused.pop(person.id, None)
        (saved,) = household.as_known(self._store, [person])
        household.keep(self._store, saved, is_removed=is_removed)
        self._keep_refused()

    def _change(self, person: Person) -> None:
        self._refused.pop(person.id, None)
        if not self._keep(person):
            self._refused[person.id] = person
            # The letters typed on the way were saved: "Léa", refused, must not leave "Lé".
            self._keep(self._at_first.get(person.id, person))
        self._keep_refused()

    def _keep_refused(self) -> None:
        """A name may have come free."""
        self._refused = {key: it for key, it in self._refused.items() if not self._keep(it)}

    def _keep(self, person: Person) -> bool:
        name = called(person).casefold()
        holders = [it.id for it in household.people(self._store) if called(it).casefold() == name]
        if holders and person.id not in holders:
            return False
        household.keep(self._store, person)
        return True
