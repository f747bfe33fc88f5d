"""The host's side of a room: its invitations, and the guests that it joins to the host."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal

from huit.engine.match import Match, tagged
from huit.engine.record import write_record
from huit.engine.refusal import Refusal
from huit.engine.rules import TABLE_SIZES
from huit.engine.tags import Person, Tags, read_person
from huit.features.room import codes
from huit.features.room.guests import as_host, bare, hashed, seat_of, shown_people
from huit.features.room.link import BEAT, FAREWELLS, LONGEST_REQUEST, Link
from huit.kit.faces import FACES
from huit.kit.timer import Timer
from huit.play.channel import GUEST_ASKS, Message
from huit.play.host import Host
from huit.play.network import Contact, Network
from huit.play.session import Session
from huit.play.status import people_of, remote_seats

Camera = Literal["closed", "asking", "open", "refused"]
_UNREACHED_AFTER = 12  # beats
_LAPSE_AFTER = 600  # beats with nobody being seated
_MOST_INVITED = 8  # lines on which nobody has spoken yet
_MOST_GUESTS = 2 * TABLE_SIZES[-1]  # with those who are away
_MOST_ENDED = 10  # matches kept for guests who missed their end
_NO_NETWORK = Refusal("this device is on no network: turn on the Wi-Fi")


class Guest:
    """One line, from its invitation on. It has a person once they have said who they are."""

    def __init__(self, room: "Room", network: Network) -> None:
        self._room = room
        self.contact: Contact | None = None
        self.person: Person | None = None
        self.waited: int | None = None  # beats since its reply was read
        self.line = network.open_line(None, self)
        hear, follow = partial(room.hear, self), partial(room.follow, self)
        self.link = Link(self.line, LONGEST_REQUEST, hear, follow)
        self.lobby: Message | None = None  # what it was last told while waiting
        self.has_records = 0  # by its own account
        self.may_catch_up = True  # once a beat, as a whole view is costly
        self._records: list[str] = []
        self._sent = 0

    @property
    def is_there(self) -> bool:
        return self.link.is_there

    def tell(self, news: Message) -> None:
        self._sent += 1
        self.link.send({"n": self._sent, **news})

    def give(self, record: str) -> None:
        self.link.send({"record": record, "nth": len(self._records)})
        self._records.append(record)

    def give_again(self) -> None:
        for nth, record in enumerate(self._records):
            if nth >= self.has_records:
                self.link.send({"record": record, "nth": nth})

    def beat(self) -> None:
        """From these figures it can tell whether it has missed anything."""
        self.may_catch_up = True
        self.link.send({"sent": self._sent, "records": len(self._records)})

    def on_contact(self, contact: Contact) -> None:
        self.contact = contact
        if not contact.addresses:
            self._room.trouble = _NO_NETWORK
        elif self._room.trouble is _NO_NETWORK:
            self._room.trouble = None
        self._room.redraw()

    def on_open(self) -> None:
        """The guest speaks first."""

    def on_text(self, text: str) -> None:
        if self._room.is_awake:
            self.link.receive(text)

    def on_close(self) -> None:
        self.link.close()
        self._room.follow(self)


class Room:
    def __init__(
        self,
        network: Network,
        host: Host,
        session: Session,
        timer: Timer,
        redraw: Callable[[], None],
        earlier: Match | None = None,
    ) -> None:
        """`earlier` is a match that ended before a reload, of which a guest may lack the record."""
        self._network = network
        self._host = host
        self._session = session
        self._timer = timer
        self.redraw = redraw
        self.guests: list[Guest] = []  # in the order in which they came, away or not
        self._hosts: tuple[Person, ...] = ()
        self.camera: Camera = "closed"
        self.trouble: Refusal | None = None  # with the last code that was read
        self.free_seats = TABLE_SIZES[-1]  # for guests, those present included
        self._invited: list[Guest] = []  # not yet heard from
        self._replies: dict[str, codes.Reply] = {}  # by the invitation that each has used up
        self._leaving: dict[Guest, list[str]] = {}  # the farewells still to be sent to each
        self._ended: list[Match] = []
        self._idle = 0  # beats since seating stopped
        self._is_closed = False
        if earlier:
            self._note_end(earlier)
        self._note_end(session.match)
        host.on_change = self._note_end
        self._beat()

    @property
    def invitation(self) -> str | None:
        """The link for the next guest, once it is ready."""
        unused = [it.contact for it in self._unused if it.contact and it.contact.addresses]
        if not unused:
            return None
        invitation = codes.Invitation(self._network.release, unused[-1])
        return codes.write_invitation(self._network.address, invitation)

    @property
    def is_connecting(self) -> bool:
        return any(it.waited is not None and it.waited < _UNREACHED_AFTER for it in self._invited)

    @property
    def is_awake(self) -> bool:
        """While another tab has the match, guests are kept waiting as if this one were frozen."""
        return self._session.is_owner

    @property
    def present(self) -> list[Guest]:
        """Those to deal to."""
        return [it for it in self.guests if it.is_there][: self.free_seats]

    @property
    def is_full(self) -> bool:
        """Whether a stranger is refused. One is not who could take over a seat."""
        waiting = len(self.newcomers)
        return len(self.present) >= self.free_seats and len(self.away_seats) <= waiting

    @property
    def newcomers(self) -> list[Guest]:
        """Those who are there, with no seat in the match on the table."""
        return [it for it in self.guests if it.is_there and self._seat_of(it) is None]

    @property
    def away_seats(self) -> dict[int, Person]:
        """In a match that has not ended."""
        match = self._session.match
        away = self._host.away if match.winner is None else ()
        return {seat: it for seat, it in enumerate(people_of(match)) if it and seat in away}

    def seat_hosts(self, hosts: tuple[Person, ...]) -> None:
        """Those at this device, who are named to waiting guests and keep their faces."""
        if hosts != self._hosts:
            self._hosts = hosts
            for guest in self.guests:
                guest.person = guest.person and self._with_free_face(guest.person)

    def start_seating(self) -> None:
        """Show an invitation, and look for replies."""
        self.camera, self.trouble = "asking", None
        self._invite()
        self._network.open_camera(self._on_camera, self.take_reply)

    def stop_seating(self) -> None:
        """Invitations stay good for a while: a guest may be typing a name."""
        self.camera, self._idle = "closed", 0
        self._network.close_camera()

    def take_reply(self, text: str) -> None:
        """The camera reads the same one many times, which changes nothing."""
        before = str(self.trouble), len(self._replies)
        try:
            self._accept(codes.read_reply(text))
        except Refusal as refusal:
            self.trouble = refusal
        if (str(self.trouble), len(self._replies)) != before:
            self.redraw()

    def hand_seat(self, seat: int, guest: Guest) -> None:
        """Give a newcomer the seat of someone away, whose phone may no longer know who it was."""
        if seat in self.away_seats and guest in self.newcomers:
            before = [it for it in self.guests if self._seat_of(it) == seat]
            match = self._session.match
            people = list(people_of(match))
            people[seat] = guest.person
            self._session.update(tagged(match, Tags(tuple(people))))
            self.follow(guest)
            for other in before:
                self.send_away(other)

    def send_away(self, guest: Guest, why: str = "closed") -> None:
        self._leaving[guest] = [why] * (FAREWELLS - 1)
        guest.link.send({"bye": why})
        self._forget(guest)

    def close(self) -> None:
        self.stop_seating()
        self._is_closed, self._host.on_change = True, None
        for guest in (*self.guests, *self._invited):
            self.send_away(guest)

    def hear(self, guest: Guest, message: Message) -> None:
        match message:
            case {"hello": dict(hello)} if guest in self._invited:
                with suppress(Refusal):
                    self._welcome(guest, hashed(read_person(hello)))
            case {"bye": True}:
                self._drop(guest)
            case {"records": int(records), "again": bool(again)}:
                guest.has_records = records
                if again and guest.may_catch_up:
                    guest.may_catch_up = False
                    self.follow(guest)
            case {"ask": ask} if ask in GUEST_ASKS and guest.person and guest in self.guests:
                self._host.hear(guest.person.id, message)

    def follow(self, guest: Guest) -> None:
        """It has come, gone quiet, come back or missed something."""
        if not (guest.person and guest in self.guests):
            return
        if guest.is_there:
            guest.give_again()
            guest.lobby = None
            seats = partial(_seats, guest.person)
            self._host.join(guest.person.id, partial(self._pass_on, guest), seats)
        else:
            self._host.leave(guest.person.id)
        self._tell_newcomers()
        self.redraw()

    @property
    def _unused(self) -> list[Guest]:
        return [it for it in self._invited if it.waited is None]

    def _seat_of(self, guest: Guest) -> int | None:
        return seat_of(guest.person, self._session.match) if guest.person else None

    def _with_free_face(self, person: Person) -> Person:
        """Guests choose before they see the table. One who comes back gets the same again."""
        match = self._session.match
        seated = people_of(match) if remote_seats(match) else ()
        everyone = [*filter(None, (*self._hosts, *(it.person for it in self.guests), *seated))]
        taken = {it.face for it in everyone if it.id != person.id}
        before = [it.face for it in everyone if it.id == person.id]
        return person._replace(face=min((person.face, *before, *FACES), key=taken.__contains__))

    def _with_guests(self, match: Match) -> Match:
        """Their seats are still theirs in a match that was carried on at this device."""
        ids = {it.person.id for it in self.guests if it.person}
        theirs = {seat for seat, it in enumerate(people_of(match)) if it and it.id in ids}
        remote = tuple(sorted(theirs.union(remote_seats(match))))
        return match._replace(tags=match.tags._replace(remote=remote))

    def _invite(self) -> None:
        """Someone may still be answering one of those before."""
        self._invited.append(Guest(self, self._network))
        if len(self._invited) > _MOST_INVITED:
            self._drop(self._invited[0])

    def _on_camera(self, is_open: bool) -> None:
        if self.camera == "closed":
            return
        self.camera = "open" if is_open else "refused"
        if is_open:  # browsers now give their real addresses, which more networks can use
            self._invite()
        self.redraw()

    def _accept(self, reply: codes.Reply) -> None:
        if first := self._replies.get(reply.invitation):
            if reply != first:
                raise Refusal(
                    "someone else has used that invitation: have the guest scan the code that "
                    "shows now"
                )
            return
        for guest in self._unused:
            if guest.contact and codes.mark(guest.contact) == reply.invitation:
                guest.waited, self.trouble, self._replies[reply.invitation] = 0, None, reply
                guest.line.accept(reply.contact)
                self._invite()
                return
        raise Refusal(
            "this code answers an old invitation: have the guest scan the code that shows now"
        )

    def _welcome(self, guest: Guest, person: Person) -> None:
        guest.person = self._with_free_face(person)
        before = next((it for it in self.guests if it.person and it.person.id == person.id), None)
        if self.is_full and not before and self._seat_of(guest) is None:
            self.trouble = Refusal("the table is full: free a seat, then scan again")
            self.send_away(guest, "full")
            return
        if (guest.waited or 0) >= _UNREACHED_AFTER:
            self.trouble = None
        self._invited.remove(guest)
        if before:  # back after a reload, in the same place
            self.guests[self.guests.index(before)] = guest
            self.send_away(before)
        else:
            self.guests.append(guest)
        if len(self.guests) > _MOST_GUESTS:
            self.send_away(min(self.guests, key=lambda it: it.is_there))
        for match in self._ended:
            _give_record(guest, match)
        self.follow(guest)

    def _drop(self, guest: Guest) -> None:
        guest.link.close()
        self._forget(guest)

    def _forget(self, guest: Guest) -> None:
        if guest in self._invited:
            self._invited.remove(guest)
        elif guest.person and guest in self.guests:
            self.guests.remove(guest)
            self._host.leave(guest.person.id)
            self._tell_newcomers()
        self.redraw()

    def _note_end(self, match: Match) -> None:
        """The record goes before the news, so that it is there when a table shows the end."""
        if match.winner is None or any(it.id == match.id for it in self._ended):
            return
        if remote_seats(match := self._with_guests(match)):
            self._ended = [*self._ended, bare(match, shown_people(match))][-_MOST_ENDED:]
            for guest in self.guests:
                _give_record(guest, self._ended[-1])

    def _pass_on(self, guest: Guest, news: Message) -> None:
        guest.lobby = None
        if news["cause"] == "shut":
            self._tell_newcomers()
            return
        if "people" in news["changes"]:
            news["changes"]["people"] = shown_people(self._session.match)
        guest.tell(news)

    def _tell_newcomers(self) -> None:
        if self._is_closed or not (newcomers := self.newcomers):
            return
        match = self._with_guests(self._session.match)
        is_match_on = bool(remote_seats(match)) and match.winner is None
        guests = [it.person for it in self.guests if it.person and it.is_there]
        company = [*(as_host(it, guests) for it in self._hosts), *guests]
        for guest in newcomers:
            has_seat = guest.person is not None and seat_of(guest.person, match) is not None
            lobby = {
                "cause": "shut",
                "company": [it._asdict() for it in company],
                "is_match_on": is_match_on,
                "is_carried_on": is_match_on and has_seat,
            }
            if guest.lobby != lobby:
                guest.lobby = lobby
                guest.tell(lobby)

    def _beat(self) -> None:
        for guest, farewells in list(self._leaving.items()):
            if farewells:
                guest.link.send({"bye": farewells.pop()})
            else:
                guest.link.close()
                del self._leaving[guest]
        if self._leaving or not self._is_closed:
            self._timer.after(BEAT, self._beat)
        if not self.is_awake:
            return
        for guest in (*self.guests, *self._invited):
            guest.link.beat()
        self._tell_newcomers()
        for guest in self.guests:
            guest.beat()
        self._follow_invitations()

    def _follow_invitations(self) -> None:
        is_seating = self.camera != "closed"
        self._idle += not is_seating
        for guest in list(self._invited):
            if not is_seating and self._idle >= _LAPSE_AFTER:
                self._drop(guest)
            elif is_seating and guest.contact and not guest.contact.addresses:
                self._drop(guest)
                self._invite()  # there may be a network by now
            elif guest.waited is not None:
                guest.waited += 1
                if guest.waited == _UNREACHED_AFTER:
                    self.trouble = Refusal(
                        "that phone cannot be reached: put both on the same Wi-Fi, or on another "
                        "phone’s hotspot, then scan again"
                    )
                    self.redraw()


def _seats(person: Person, match: Match) -> tuple[int] | None:
    return None if (seat := seat_of(person, match)) is None else (seat,)


def _give_record(guest: Guest, match: Match) -> None:
    if guest.person and seat_of(guest.person, match) is not None:
        guest.give(write_record(match))
