"""Each seat's face, and how the settings want the seats shown."""

from collections.abc import Mapping
from typing import NamedTuple

from huit.kit import company
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.sight import Sight


class Cast(NamedTuple):
    faces: Mapping[int, str] = {}  # by seat
    reacts: bool = False
    has_stars: bool = False  # for rounds won, in place of points


def cast_of(sight: Sight, store: Store, settings: Settings) -> Cast:
    return Cast(
        company.seat_faces(sight.players, sight.people, store, settings),
        reacts=settings["reactions"] == "on",
        has_stars=settings["child"] == "on",
    )
