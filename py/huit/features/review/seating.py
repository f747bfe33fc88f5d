"""Who sat where, as the review shows them."""

from collections.abc import Mapping
from typing import NamedTuple

from huit.engine.match import Match
from huit.kit.faces import animals_at
from huit.kit.language import _
from huit.kit.names import POSITIONS, position_name
from huit.kit.seating import seat_faces, seat_names
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.status import is_playable, people_of


class Seating(NamedTuple):
    names: list[str]
    faces: Mapping[int, str]


def seating_of(match: Match, store: Store, settings: Settings) -> Seating:
    if is_playable(match):
        table = (match.seats, people_of(match), store, settings)
        return Seating(seat_names(*table), seat_faces(*table))
    names = [_("South"), *map(position_name, POSITIONS[len(match.seats)][1:])]
    return Seating(names, animals_at(match.seats))
