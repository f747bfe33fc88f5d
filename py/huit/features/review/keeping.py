"""What a review leaves behind for someone who played alone: the match's figure, and mistakes."""

import time
from typing import Literal, NamedTuple, TypeAlias

from huit.engine.match import Match
from huit.features.review import mistakes
from huit.features.review.marks import Mark
from huit.features.review.question import askable
from huit.features.statistics import quality
from huit.features.statistics.result import key_of
from huit.kit.device import Calendar
from huit.kit.storage import Store
from huit.play.status import start_of

Fate: TypeAlias = Literal["charted", "not-charted", "unsaved"]


class Keeper(NamedTuple):
    store: Store
    calendar: Calendar

    def keep_mistakes(self, match: Match, marks: list[Mark]) -> bool:
        """False if they only reached memory."""
        if not (_is_own(match) and (asked := askable(marks))):
            return True
        now, today = int(time.time()), self.calendar.today().toordinal()
        found = [mistakes.mistake_of(mark, now, today) for mark in asked]
        return mistakes.add(self.store, mistakes.Mistakes(found, []))

    def keep_figure(self, match: Match, figure: int) -> Fate:
        """The deal of the day is left out, as it is of the matches won: it can be played again."""
        if not _is_own(match) or match.winner is None or match.tags.day:
            return "not-charted"
        now = int(time.time())
        grade = quality.Grade(key_of(match), start_of(match, now), now, figure, match.tags.helped)
        is_known = any(it.key == grade.key for it in quality.load(self.store))
        kept = quality.add(self.store, [] if is_known else [grade])
        if not self.store.is_saved(quality.KEY):
            return "unsaved"
        is_charted = any((it.key, it.figure) == (grade.key, figure) for it in kept)
        return "charted" if is_charted else "not-charted"


def _is_own(match: Match) -> bool:
    return match.seats.count("human") == 1 and not match.tags.guest
