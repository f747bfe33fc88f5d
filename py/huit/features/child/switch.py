"""The one switch. For whoever plays alone, it sets the computers and the length too."""

from typing import NamedTuple

from dom import Node, h
from huit.engine.scoring import scoring_of, target_under
from huit.engine.tags import Person
from huit.features.child import levels
from huit.kit import household
from huit.kit.language import _
from huit.kit.names import target_name
from huit.kit.storage import Store
from huit.kit.widgets import button
from huit.play import preferences
from huit.play.aids import CHILD, Aids
from huit.play.device import Device
from huit.play.matches import Matches
from huit.play.session import Session
from huit.play.status import is_together, is_touched


class ChildSwitch(NamedTuple):
    aids: Aids
    store: Store
    session: Session
    device: Device
    matches: Matches
    is_in_room: bool  # where the aids are this device's, but the match is everyone's

    def turn(self, is_on: bool, person: Person | None = None) -> Node | None:
        """Returns what there is to say if the match on the table keeps its levels or its length."""
        match, before = self.session.match, preferences.preferred(self.store)
        self.aids.choose(person, CHILD, is_on=is_on)
        if not self.aids.sets_levels(person) and (is_on or self._has_child()):
            return None
        seats = (levels.soften if is_on else levels.restore)(self.store, match.seats)
        if self.is_in_room or is_together(match) or match.tags.stage:  # whose characters are set
            return None
        after = preferences.preferred(self.store)
        if levels.may_reseat(match) and not self.session.is_beside:
            is_free = not (is_touched(match) or match.tags.linked)
            is_usual = match.target == before.target
            target = (
                target_under(match.rules, after.target) if is_free and is_usual else match.target
            )
            if (changed := match._replace(seats=seats, target=target)) != match:
                self.matches.amend(match := changed)
        if seats != match.seats:
            news = (
                _("The computers will be gentle from the next match.")
                if is_on
                else _("The computers get their level back at the next match.")
            )
        elif (
            after.target not in (before.target, match.target) and scoring_of(after.rules).has_length
        ):
            news = _("Next match: {length}.").format(length=target_name(after.target))
        else:
            return None
        start = button(_("Start it now"), self.matches.start_preferred)
        return h("span.next-match.button-row", h("span", news), start)

    def hand_to_child(self) -> None:
        """On, with a child's match at once."""
        if self.turn(True):
            self.matches.start_preferred()
        self.device.resume()

    def _has_child(self) -> bool:
        return any(CHILD in self.aids.of(it) for it in (None, *household.people(self.store)))
