"""The page that says who takes a seat, and with which face."""

from collections.abc import Callable, Sequence
from functools import partial

from dom import Node, h
from huit.engine.tags import Person
from huit.features.new_match.table import Table
from huit.kit.dialogs import Dialog
from huit.kit.faces import FACES, face_name, portrait
from huit.kit.household import called
from huit.kit.language import _
from huit.kit.widgets import button, isolated


def person_page(
    title: str,
    person: Person,
    table: Table,
    known: Sequence[Person],
    choose: Callable[[Person], None],
) -> Dialog:
    """Each choice leads back to the sheet."""
    taken = {other.face for other in table.people if other.id != person.id}

    def member(it: Person) -> Node:
        label = portrait(it.face), isolated(called(it))
        return button(label, partial(choose, it), aria_pressed=it.id == person.id)

    def face(it: str) -> Node:
        return button(
            portrait(it),
            partial(choose, person._replace(face=it)),
            aria_label=face_name(it),
            aria_pressed=it == person.face,
            disabled=it in taken and it != person.face,
        )

    is_named = any(it.id == person.id and it.name for it in known)
    everyone = {it.id: it for it in (*known, *table.people)}
    add = button(_("Someone else"), lambda: choose(table.newcomer(known)), symbol="plus")
    who = [
        h("h3", _("Who plays?")),
        h("div.people", map(member, everyone.values()), add if table.is_together else None),
        h("p.muted", _("A name can be changed in the settings.")) if is_named else None,
    ]
    body = [
        who if len(everyone) > 1 else None,
        h("h3", _("Face")),
        h("div.faces", map(face, FACES)),
    ]
    return Dialog("new-person", title, body)
