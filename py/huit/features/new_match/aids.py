"""The aids of the people at a table being laid. They are stored once it is dealt."""

from collections.abc import Sequence

from huit.engine.tags import Person
from huit.features.new_match.table import Table, setup_for
from huit.kit import household
from huit.kit.storage import Store
from huit.play.aid_controls import AidControls
from huit.play.aids import Aids
from huit.play.setup import Setup


class TableAids:
    def __init__(self, aids: Aids, owner: Sequence[Person]) -> None:
        """Until there is a household, its `owner` stands for whoever plays alone."""
        self._aids = aids
        self._chosen = {it.id: aids.of(None) | aids.of(it) for it in owner}

    def of(self, person: Person) -> set[str]:
        return self._chosen.get(person.id, self._aids.of(person))

    def controls(self, person: Person) -> AidControls:
        def turn(aid: str, is_on: bool) -> None:
            self._chosen[person.id] = self.of(person) - {aid} | ({aid} if is_on else set())

        return AidControls(self.of(person), turn)

    def enrol(self, store: Store, table: Table) -> Setup:
        """What to deal. A newcomer who turns out to be a member has that member's aids too."""
        shown = {it.id: self.of(it) for it in table.own_people}
        setup = setup_for(store, table)
        members = setup.people if table.is_together else [household.alone(store)]
        for seated, member in zip(table.people, members, strict=True):
            if seated.id in shown:
                theirs = self._aids.of(member) if member and member.id != seated.id else set()
                self._aids.give(member, shown[seated.id] | theirs)
        return setup
