"""The one switch."""

from typing import NamedTuple

from dom import Node, h
from huit.features.child import levels
from huit.kit.language import _
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import button
from huit.play.flow import Flow
from huit.play.matches import Matches
from huit.play.session import Session


class ChildSwitch(NamedTuple):
    settings: Settings
    store: Store
    session: Session
    flow: Flow
    matches: Matches

    def turn(self, is_on: bool) -> Node | None:
        """Returns what there is to say if the match on the table has to keep its levels."""
        match = self.session.match
        self.settings.update({"child": "on" if is_on else "off"})
        seats = (levels.soften if is_on else levels.restore)(self.store, match.seats)
        if seats == match.seats:
            return None
        if levels.may_reseat(match) and not self.session.is_beside:
            self.flow.reseat(seats)
            return None
        news = (
            _("The computers will be gentle from the next match.")
            if is_on
            else _("The computers get their level back at the next match.")
        )
        start = button(_("Start it now"), self.matches.start_preferred)
        return h("span.next-match", h("span", news), start)

    def hand_to_child(self) -> None:
        """On, with gentle computers at once."""
        if self.turn(True):
            self.matches.start_preferred()
        self.flow.resume()
