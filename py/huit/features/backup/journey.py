"""Another device's journeys, each given to the person as this household knows them."""

from huit.engine.tags import Person
from huit.features.backup.file import Backup
from huit.features.journey import attempts, progress
from huit.features.statistics import together
from huit.kit.documents import keep_unreadable
from huit.kit.storage import Store
from huit.play import replaced
from huit.play.session import Session


def is_merged(name: str) -> bool:
    return name == progress.KEY or _is_attempt(name)


def take_in(backup: Backup, traveller: Person | None, session: Session, store: Store) -> None:
    """Once the households are one. `traveller` was this device's before that."""
    known = {id_: it.person for id_, it in together.known_here(store).items()}
    for id_, theirs in backup.journey.people.items():
        progress.add(store, known[id_].id if id_ in known else id_, theirs)

    for text in (text for name, text in (backup.stored or {}).items() if _is_attempt(name)):
        if (attempt := replaced.playable_in(text)) and (person := attempts.person_of(attempt)):
            attempts.take_in(session, store, attempt, known.get(person.id, person))
        else:
            keep_unreadable(store, text)

    first = next((it.person.id for it in backup.people if not it.is_removed), "")
    arriving = known.get(backup.journey.traveller or first)
    if arriving and _may_be_their_own(store, arriving, traveller):
        progress.choose(store, arriving)


def _is_attempt(name: str) -> bool:
    return name == attempts.SLOT or name.startswith(attempts.PREFIX)


def _may_be_their_own(store: Store, arriving: Person, traveller: Person | None) -> bool:
    """Where no name tells them apart, the map opens on whichever has gone further."""
    if traveller and traveller.name and arriving.name:
        return False
    here = progress.of(store, traveller).stamps if traveller else {}
    return len(progress.of(store, arriving).stamps) > len(here)
