"""The host's side of a room: its invitations, and the guests that it joins to the host."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from huit.engine import document
from huit.engine.match import Match
from huit.engine.record import write_record
from huit.engine.refusal import Refusal
from huit.engine.rules import TABLE_SIZES
from huit.engine.tags import Person, read_person
from huit.features.room import codes
from huit.features.room.guests import as_guest, seat_of
from huit.features.room.link import BEAT, Link
from huit.kit.timer import Timer
from huit.play.channel import Message
from huit.play.host import Host
from huit.play.network import Contact, Network
from huit.play.session import Session

Camera = Literal["closed", "asking", "open", "refused"]
_UNREACHED_AFTER = 12  # beats


class Guest:
    """One line, from its invitation on. It has a person once they have said who they are."""

    def __init__(self, room: "Room", network: Network) -> None:
        self._room = room
        self.contact: Contact | None = None
        self.person: Person | None = None
        self.waited: int | None = None  # beats since its reply was read
        self.has_record: str | None = None  # the id of the last match sent whole
        self.line = network.open_line(None, self)
        self.link = Link(self.line, partial(room.hear, self), partial(room.follow, self))

    def on_contact(self, contact: Contact) -> None:
        self.contact = contact
        self._room.redraw()

    def on_open(self) -> None:
        """The guest speaks first."""

    def on_text(self, text: str) -> None:
        self.link.receive(text)

    def on_close(self) -> None:
        self.link.lose()


class Room:
    def __init__(
        self,
        network: Network,
        host: Host,
        session: Session,
        timer: Timer,
        redraw: Callable[[], None],
    ) -> None:
        self._network = network
        self._host = host
        self._session = session
        self._timer = timer
        self.redraw = redraw
        self.guests: list[Guest] = []  # in the order in which they came
        self._invited: list[Guest] = []  # not yet heard from
        self.camera: Camera = "closed"
        self.trouble: Refusal | None = None  # with the last code that was read
        self.free_seats = TABLE_SIZES[-1]  # for guests, those present included
        self._beat()

    @property
    def invitation(self) -> str | None:
        """The link for the next guest, once it is ready."""
        unused = [it.contact for it in self._invited if it.contact and it.waited is None]
        if not unused:
            return None
        invitation = codes.Invitation(self._network.release, unused[-1])
        return codes.write_invitation(self._network.address, invitation)

    @property
    def is_connecting(self) -> bool:
        return any(it.waited is not None and it.waited < _UNREACHED_AFTER for it in self._invited)

    def start_seating(self) -> None:
        """Show an invitation, and look for replies."""
        self.camera, self.trouble = "asking", None
        self._invite()
        self._network.open_camera(self._on_camera, self.take_reply)

    def stop_seating(self) -> None:
        self.camera = "closed"
        self._network.close_camera()

    def take_reply(self, text: str) -> None:
        """The camera reads the same one many times, which changes nothing."""
        try:
            self._accept(codes.read_reply(text))
        except Refusal as refusal:
            self.trouble = refusal
        self.redraw()

    def send_away(self, guest: Guest, why: str = "closed") -> None:
        guest.link.send({"bye": why})
        self._drop(guest)

    def close(self) -> None:
        self.stop_seating()
        self._timer.cancel()
        for guest in (*self.guests, *self._invited):
            self.send_away(guest)

    def hear(self, guest: Guest, message: Message) -> None:
        match message:
            case {"hello": hello} if guest in self._invited:
                try:
                    self._welcome(guest, as_guest(read_person(document.as_object(hello))))
                except Refusal:
                    return
            case {"bye": _}:
                self._drop(guest)
            case {"ask": _} if guest.person and guest in self.guests:
                self._host.hear(guest.person.id, message)

    def follow(self, guest: Guest) -> None:
        """It has come, gone quiet or come back."""
        if guest.person and guest in self.guests:
            if guest.link.is_there:
                seats = partial(_seats, guest.person)
                self._host.join(guest.person.id, partial(self._pass_on, guest), seats)
            else:
                self._host.leave(guest.person.id)
            self.redraw()

    def _invite(self) -> None:
        self._invited.append(Guest(self, self._network))

    def _on_camera(self, is_open: bool) -> None:
        self.camera = "open" if is_open else "refused"
        if is_open:  # browsers now give their real addresses, which more networks can use
            self._invite()
        self.redraw()

    def _accept(self, reply: codes.Reply) -> None:
        for guest in (*self._invited, *self.guests):
            if guest.contact and codes.mark(guest.contact) == reply.invitation:
                if guest.waited is None:
                    guest.waited, self.trouble = 0, None
                    guest.line.accept(reply.contact)
                    self._invite()
                return
        raise Refusal("this code answers another invitation")

    def _welcome(self, guest: Guest, person: Person) -> None:
        ids = [it.person and it.person.id for it in self.guests]
        if person.id not in ids and len(ids) >= self.free_seats:
            self.send_away(guest, "full")
            return
        self._invited.remove(guest)
        guest.person = person
        if person.id in ids:  # back after a reload, in the same place
            place = ids.index(person.id)
            self.guests[place].line.close()
            self.guests[place] = guest
        else:
            self.guests.append(guest)
        guest.link.send({"welcome": True})
        self.follow(guest)

    def _drop(self, guest: Guest) -> None:
        guest.line.close()
        if guest in self._invited:
            self._invited.remove(guest)
        elif guest.person and guest in self.guests:
            self.guests.remove(guest)
            self._host.leave(guest.person.id)
        self.redraw()

    def _pass_on(self, guest: Guest, news: Message) -> None:
        """The record goes first, so that it is there when the guest's table shows the end."""
        match = self._session.match
        if news["cause"] != "shut" and match.winner is not None and guest.has_record != match.id:
            guest.has_record = match.id
            guest.link.send({"record": write_record(match)})
        guest.link.send(news)

    def _beat(self) -> None:
        self._timer.after(BEAT, self._beat)
        for guest in list(self.guests):
            guest.link.beat()
        for guest in self._invited:
            if guest.waited is not None:
                guest.waited += 1
                if guest.waited == _UNREACHED_AFTER:
                    self.trouble = Refusal("that phone cannot be reached")
                    self.redraw()


def _seats(person: Person, match: Match) -> tuple[int] | None:
    return None if (seat := seat_of(person, match)) is None else (seat,)
