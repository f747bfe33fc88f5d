"""Each seat's face."""

from collections.abc import Mapping
from typing import NamedTuple

from huit.kit import company
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.sight import Sight


class Cast(NamedTuple):
    faces: Mapping[int, str] = {}  # by seat


def cast_of(sight: Sight, store: Store, settings: Settings) -> Cast:
    if not sight.is_together:
        return Cast()
    people = company.people_at(sight.players, sight.people, store, settings)
    return Cast({seat: person.face for seat, person in people.items()})
