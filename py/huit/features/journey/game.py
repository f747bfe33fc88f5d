"""The journey as a kind of game, and all that its screens may ask or do."""

from collections.abc import Callable
from typing import NamedTuple

from huit.engine.match import Match
from huit.engine.tags import Person
from huit.features.journey import attempts, goals, progress
from huit.features.journey.progress import Progress
from huit.features.journey.stages import Stage
from huit.kit import household
from huit.kit.language import _
from huit.kit.storage import Store
from huit.play.aids import CHILD, Aids
from huit.play.session import Kind, Session
from huit.play.setup import random_id
from huit.play.status import is_touched

_SEAT = 0  # the traveller's


class Ending(NamedTuple):
    stage: Stage
    is_won: bool
    is_new_stamp: bool  # this match is the one that earned the stamp and the reward
    is_goal_met: bool  # with or without help
    is_helped: bool  # by a hint or an undo, which the star does not allow
    has_star: bool  # from this match or an earlier one
    is_new_star: bool
    next: Stage | None  # the traveller's first stage that is not won
    may_go_on: bool  # or else its player has since left the household


class Journey(Kind):
    slot = attempts.SLOT
    is_sendable = False  # a link cannot seat its characters
    is_pointing_help = False  # or a child could never earn a star

    def __init__(
        self, session: Session, store: Store, aids: Aids, show: Callable[[], None]
    ) -> None:
        """`show` puts the session's match on the table."""
        self._session = session
        self._store = store
        self._aids = aids
        self._show = show

    def title(self) -> str:
        stage = attempts.stage_of(self._session.match)
        return _("Stage {number}").format(number=stage.number) if stage else _("The journey")

    def count(self, match: Match) -> None:
        stage, person = attempts.stage_of(match), attempts.person_of(match)
        if stage and person and match.winner == _SEAT:
            earned = {stage.key: match.id or ""}
            has_star = goals.is_met(stage.goal, match, _SEAT) and not match.tags.helped
            progress.add(self._store, person.id, Progress(earned, earned if has_star else {}))

    @property
    def traveller(self) -> Person:
        """Someone who has never been in the household joins it with their first stage."""
        return progress.traveller(self._store) or Person("")

    @property
    def is_for_child(self) -> bool:
        return CHILD in self._aids.of(progress.traveller(self._store))

    @property
    def travellers(self) -> list[Person]:
        return household.people(self._store)

    def choose(self, person: Person) -> None:
        progress.choose(self._store, person)

    @property
    def progress(self) -> Progress:
        return self.progress_of(self.traveller)

    def progress_of(self, person: Person) -> Progress:
        return progress.of(self._store, person)

    def is_begun(self, stage: Stage) -> bool:
        """Whether `play` would resume it. It replays a record: too slow for every drawing."""
        attempt = attempts.unfinished(self._session, self._store, stage, self.traveller)
        return attempt is not None and is_touched(attempt)

    def play(self, stage: Stage) -> None:
        if self.progress.state(stage) == "locked":
            return
        if not self.travellers:
            # They have chosen nothing, so the name and face that a backup brings prevail.
            newcomer = household.Member(Person(random_id()), changed=0)
            household.save(self._store, [*household.members(self._store), newcomer])
        attempts.play(
            self._session, self._store, stage, self.traveller, for_child=self.is_for_child
        )
        self._show()

    def go_on(self, match: Match, stage: Stage) -> None:
        """From a match's end, for whoever played it."""
        if person := attempts.person_of(match):
            self.choose(person)
        self.play(stage)

    def ending(self, match: Match) -> Ending | None:
        stage, person = attempts.stage_of(match), attempts.person_of(match)
        if not (stage and person) or match.winner is None:
            return None
        own = self.progress_of(person)
        return Ending(
            stage,
            is_won=match.winner == _SEAT,
            is_new_stamp=own.stamps.get(stage.key) == match.id,
            is_goal_met=goals.is_met(stage.goal, match, _SEAT),
            is_helped=match.tags.helped,
            has_star=stage.key in own.stars,
            is_new_star=own.stars.get(stage.key) == match.id,
            next=own.next,
            may_go_on=any(it.id == person.id for it in self.travellers),
        )
