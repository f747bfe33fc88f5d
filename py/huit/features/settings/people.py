"""The names and faces of the household's people."""

from dom import Node, h
from huit.kit import household
from huit.kit.faces import FACES, face_name, portrait
from huit.kit.household import Person
from huit.kit.language import _
from huit.kit.settings import MAX_NAME
from huit.kit.storage import Store
from huit.kit.widgets import Field, picker, text_field


def household_fields(store: Store) -> Node | None:
    def row(number: int, person: Person) -> Node:
        def field(key: str) -> Field[str]:
            def change(value: str) -> None:
                household.keep(store, person._replace(**{key: value}))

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

    rows = [row(*each) for each in enumerate(household.people(store))]
    summary = h("summary", _("The people who play together"))
    return h("details.members", summary, rows) if rows else None
