"""A guest's side of a room: the device shows another's table, while its own match waits."""

import time
from collections.abc import Callable
from functools import partial

from dom import Child, Node, h
from huit.engine.match import Match
from huit.engine.tags import Person, Tags
from huit.features.room.codes import Invitation
from huit.features.room.guest_dialog import GuestActions, GuestDialog
from huit.features.room.guests import as_guest, seat_of
from huit.features.room.visit import Visit
from huit.features.statistics.counting import count
from huit.kit import household
from huit.kit.dialogs import Dialog
from huit.kit.household import called
from huit.kit.language import _
from huit.kit.storage import Store
from huit.kit.widgets import button, icon
from huit.play import replaced
from huit.play.aids import Aids
from huit.play.channel import Message
from huit.play.scene import Scene
from huit.play.session import VISITING
from huit.play.setup import identified, random_id
from huit.play.status import human_seats, people_of
from huit.shell.core import Core
from huit.shell.platform import Platform

_OVER = ("closed", "full", "other-release", "no-network")
_FIRST_FRAME = 0.05  # seconds


class Visiting:
    def __init__(self, core: Core, platform: Platform) -> None:
        self._core = core
        self._platform = platform
        self._timer = platform.new_timer()
        self.visit: Visit | None = None
        self._has_table = False  # the device shows one that this visit has brought
        self._records: dict[int | None, Match] = {}  # by deal: an earlier one may come late
        self._last_said = ""
        self.dialog = GuestDialog(
            platform.network,
            core.dialogs,
            core.store,
            platform.outbox,
            own_name=core.settings["name-0"],
            visit=lambda: self.visit,
            actions=GuestActions(self._join, self.leave),
        )

    @property
    def state(self) -> str | None:
        """The page's, where it is not the table's phase."""
        if self.dialog.has_invitation:
            return "joining"
        if self.visit is None:
            return None
        if self._has_ended:  # nothing covers a result
            return None
        if self.visit.is_cut_off:
            return "cut-off"
        return None if self._has_table and self.visit.stage == "playing" else "joining"

    @property
    def record(self) -> Match | None:
        """That of the match on the table, once it has ended."""
        return self._records.get(self._core.device.scene.sight.deal)

    @property
    def _has_ended(self) -> bool:
        return self._has_table and self._core.device.scene.sight.winner is not None

    def title(self, scene: Scene) -> str:
        sight = scene.sight
        hosts = [it for seat, it in enumerate(sight.people) if it and seat not in sight.remote]
        if not (self._has_table and hosts):
            return _("Shared table")
        return _("{name}’s table").format(name=f"\u2068{called(hosts[0])}\u2069")

    def what_next(self) -> Node:
        """At the end of a match, where only the host can deal another."""
        if self.visit and self.visit.stage in _OVER:
            return h(
                "button.action",
                icon("home"),
                _("Back to my match"),
                id="play-again",
                data_testid="play-again",
                on_click=self.leave,
            )
        if self.visit and self.visit.is_cut_off:
            scan = icon("scan"), _("Scan a new code")
            return h("button.action", scan, id="scan-for-more", on_click=self._scan)
        return h("p.awaited", _("Waiting for the host to deal again…"), id="awaited")

    def curtain(self) -> Child:
        """What covers the table while there is no playing at it."""
        if self.dialog.is_open or not (words := self._why_covered()):
            return None
        scan = button(
            _("Scan a new code"), self._scan, symbol="scan", primary=True, id="scan-again"
        )
        leave = button(_("Leave the table"), self.ask_to_leave, id="leave-covered")
        ways = [scan, leave] if self.state == "cut-off" else leave
        return [h("h2", words[0]), h("p", words[1]), ways]

    def ask_to_leave(self, then: Callable[[], None] | None = None) -> None:
        """Between matches, whoever presses "Leave" needs no asking."""
        dialogs, visit = self._core.dialogs, self.visit

        def leave() -> None:
            self.leave()
            if then:
                then()

        is_mid_match = visit and visit.stage == "playing" and not self._has_ended
        if not (is_mid_match or (then and visit and visit.stage not in _OVER)):
            leave()
            return
        why = [
            h("p", _("The others will be left waiting for you.")) if is_mid_match else None,
            h("p", _("To come back, you will have to scan a code on the host’s phone again.")),
        ]
        foot = [
            button(_("Stay"), dialogs.back, id="stay"),
            button(_("Leave the table"), leave, primary=True, id="leave"),
        ]
        dialogs.show(Dialog("leave", _("Leave this table?"), why, foot))

    def leave(self) -> None:
        visit, self.visit, self._has_table = self.visit, None, False
        if visit:
            visit.leave()
            self._note_seat()
            self._core.come_home()

    def _scan(self) -> None:
        self.dialog.open(None)

    def _why_covered(self) -> tuple[str, str] | None:
        if self.visit is None or self.state is None:
            return None
        if self.visit.stage in _OVER:  # as it was dealing again
            return _("The host has closed the room."), ""
        if self.state == "joining" and self.visit.is_carried_on:
            return _("The match goes on at the host’s device"), _(
                "Play your turns there. The match will count on this phone too, "
                "and you need no new code for the next."
            )
        if self.state == "joining":
            return _("Waiting for the host"), _(
                "For now, the host has no match under way with you. "
                "Keep this screen on: your cards will appear here by themselves."
            )
        if self.visit.is_lost:
            advice = _("To get your seat back, scan a new code on the host’s phone.")
        else:
            advice = _(
                "The table will come back by itself once the host’s phone shows the game again, "
                "on the same Wi-Fi. If it does not, scan a new code on that phone."
            )
        return _("The host is out of reach"), advice

    def _join(self, invitation: Invitation, person: Person) -> None:
        earlier, self.visit, self._has_table = self.visit, None, False
        if earlier:
            earlier.leave()
        self._core.go_visiting(self._ask)
        self.visit = Visit(
            self._platform.network,
            invitation,
            person,
            self._platform.new_timer(),
            self._hear,
            partial(self._keep, as_guest(person)),
            self._follow,
            is_hidden=self._platform.is_hidden,
        )
        self._platform.redraw()

    def _ask(self, request: Message) -> None:
        """A card leaves first: the host's answer would otherwise come before its first frame."""
        if request["ask"] == "move" and self._core.device.scene.pace.travel:
            self._timer.after(_FIRST_FRAME, partial(self._send, request))
        else:
            self._send(request)

    def _send(self, request: Message) -> None:
        if self.visit and self._has_table:
            self.visit.ask(request)

    def _hear(self, news: Message) -> None:
        core, is_first = self._core, not self._has_table
        self._has_table = True
        if is_first and self.dialog.is_open:
            core.dialogs.close()
        core.device.hear(news)
        if news["cause"] in ("open", "deal"):
            self._note_seat()

    def _note_seat(self) -> None:
        """For a page that is reloaded, which would otherwise know nothing of it."""
        is_in = self.visit and self.visit.stage in ("waiting", "playing")
        self._core.store.set(VISITING, str(int(time.time())) if is_in else None)

    def _follow(self) -> None:
        core = self._core
        if self.visit and self.visit.stage != "replying":
            self._note_seat()
        if self.visit and self.visit.stage in _OVER and not self.dialog.is_open:
            if not self._has_ended:  # or else the result stays for as long as it is looked at
                self.leave()
            core.notices.show("room", lambda: _("The host has closed the room."))
        elif self.visit and self.visit.is_cut_off and self._has_ended:
            core.notices.show("room", lambda: f"{_('The host is out of reach')}.")
        said = "" if self.dialog.is_open else " ".join(self._why_covered() or ())
        if said and said != self._last_said:
            core.speech.say(said)
        self._last_said = said
        self._platform.redraw()

    def _keep(self, guest: Person, record: Match) -> None:
        """Hearing of it again changes nothing."""
        store, record = self._core.store, identified(record)
        copies = replaced.copies_of(store, record).values()
        match = next((it for it in copies if it.winner is not None), None)
        if match is None:
            match = _as_played_by(guest, record, store, self._core.aids)
            count(store, match)
            replaced.keep_replaced(store, match)
            replaced.drop_oldest_ended(store)
        self._records[match.deal] = match
        self._platform.redraw()


def _as_played_by(guest: Person, record: Match, store: Store, aids: Aids) -> Match:
    """From this side, everyone else was at another device."""
    seat, people = seat_of(guest, record), people_of(record)
    people = tuple(
        # The room may have lent them another face.
        _at_home(it._replace(face=guest.face), store, aids) if it and n == seat else it
        for n, it in enumerate(people)
    )
    remote = tuple(n for n in human_seats(record) if n != seat)
    return record._replace(tags=Tags(people, remote=remote))


def _at_home(guest: Person, store: Store, aids: Aids) -> Person:
    """The household's person of that name, who joins it if there is none, with their aids."""
    for person in household.people(store):
        if called(person).casefold() == called(guest).casefold():
            return person
    household.keep(store, person := guest._replace(id=random_id()))
    aids.give(person, aids.of(None))
    return person
