"""Each seat's face, and what it has just done or said."""

from collections.abc import Mapping
from typing import NamedTuple

from huit.kit import seating
from huit.kit.house_rules.scorings import words_of
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.sight import Sight
from huit.table.cast.last_move import LastMove, last_moves
from huit.table.cast.reactions import Reaction, current


class Cast(NamedTuple):
    faces: Mapping[int, str] = {}  # by seat
    last_moves: Mapping[int, LastMove] = {}
    reaction: Reaction | None = None
    has_stars: bool = False  # for a child, and only where rounds won decide the match


def cast_of(sight: Sight, store: Store, settings: Settings) -> Cast:
    return Cast(
        seating.seat_faces(sight.players, sight.people, store, settings),
        last_moves(sight.view),
        current(sight.view.history, sight.players) if settings["reactions"] == "on" else None,
        has_stars=settings["child"] == "on" and words_of(sight.view.scoring).has_stars,
    )
