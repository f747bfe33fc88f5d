"""The names, faces and aids of the household's people."""

from collections.abc import Callable, Iterable
from functools import partial

from dom import Child, Node, h, weave
from huit.engine.naming import MAX_NAME, tidy_name
from huit.engine.tags import Person
from huit.kit import household
from huit.kit.dialogs import Dialogs
from huit.kit.faces import face_name, portrait, wearable
from huit.kit.household import called
from huit.kit.language import _, pgettext
from huit.kit.seating import people_at
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, choice, isolated, picker, text_field, tool, unseen
from huit.play.aid_controls import AidControls
from huit.play.aids import CHILD, Aids
from huit.play.scene import is_for_all, is_shared
from huit.play.setup import random_id
from huit.play.sight import Sight


class People:
    """For one opening of the dialog. A change is not saved while it makes two people alike."""

    def __init__(
        self,
        store: Store,
        dialogs: Dialogs,
        aids: Aids,
        sight: Sight,
        turn_child: Callable[[bool, Person | None], Child],
        won: Callable[[str], Iterable[str]],
    ) -> None:
        """`turn_child` may have something to say."""
        self._store = store
        self._dialogs = dialogs
        self._aids = aids
        self._sight = sight
        self._turn_child = turn_child
        self._won = won
        self._at_first = {person.id: person for person in household.people(store)}
        self._refused: dict[str, Person] = {}  # by id
        self._last_moved: str | None = None  # the id of whoever was removed or brought back

    def own_aids(self) -> tuple[AidControls, Node | None]:
        """Those of whoever has the device, and a heading if that could be someone else."""
        store, sight, holder = self._store, self._sight, self._aids.holder(self._sight)
        controls, shown = self._controls(holder), holder or household.alone(store)
        if is_shared(sight) and not is_for_all(sight):
            shown = people_at(sight.players, sight.people, store, Settings(store))[sight.view.seat]
        elif not (shown and self._are_several):
            return controls, None
        title = weave(_("Aids for {name}"), name=isolated(called(shown)))
        return controls, h("h3.whose-aids", portrait(shown.face), h("span", title))

    @property
    def _are_several(self) -> bool:
        return len(self._at_first) > 1

    def _controls(self, person: Person | None, prefix: str = "") -> AidControls:
        def turn(aid: str, is_on: bool) -> None:
            if aid == CHILD:
                self._dialogs.tell(self._turn_child(is_on, person))
            else:
                self._aids.choose(person, aid, is_on=is_on)
                self._dialogs.tell(None)

        return AidControls(self._aids.of(person), turn, prefix, self._aids.sets_levels(person))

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

        faces = {
            it: [portrait(it), unseen(face_name(it))]
            for it in wearable(self._won("face"), person.face)
        }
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
        faces = wearable(self._won("face"), person.face)
        face = picker(_("Face"), {it: face_name(it) for it in faces}, field("face"))
        remove = tool(
            "trash",
            _("Remove {name}").format(name=called(person)),
            partial(self._move, person, is_removed=True),
            id=f"remove-person-{number}",
            autofocus=person.id == self._last_moved,
        )
        aids = self._controls(person, f"person-{number}-").folded() if self._are_several else None
        parts = portrait(person.face), name, face, remove, aids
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
        return household.keep_unless_taken(self._store, person)
