"""The host's dialog: seating guests before a deal, and bringing back those who are away."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dom import Attributes, Child, Node, h, weave
from huit.engine.match import Match
from huit.engine.rules import TABLE_SIZES
from huit.engine.tags import Person
from huit.features.new_match.form import Form
from huit.features.new_match.lengths import Lengths
from huit.features.new_match.table import Occupant, Table, last_table
from huit.features.room import parts
from huit.features.room.room import Guest, Room
from huit.features.rulebook.dialog import Rulebook
from huit.kit import household
from huit.kit.device import Outbox
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.faces import animals_at, portrait
from huit.kit.household import called
from huit.kit.language import Wording, _, all_of
from huit.kit.names import level_name
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, icon, isolated, switch, tool
from huit.play.network import Network
from huit.play.setup import Setup, random_id
from huit.play.sight import Sight
from huit.play.status import local_seats, people_of, remote_seats


class HostActions(NamedTuple):
    deal: Callable[[Setup, tuple[int, ...]], None]  # with the guests' seats
    stand_in: Callable[[int], None]
    carry_on: Callable[[], None]
    close: Callable[[], None]
    join: Callable[[], None]


class HostDialog:
    def __init__(
        self,
        room: Room,
        network: Network,
        dialogs: Dialogs,
        store: Store,
        outbox: Outbox,
        rulebook: Rulebook,
        lengths: Lengths,
        *,
        match: Callable[[], Match],
        sight: Callable[[], Sight],
        own_name: str,
        actions: HostActions,
    ) -> None:
        self._room = room
        self._address = network.address
        self._dialogs = dialogs
        self._store = store
        self._outbox = outbox
        self._match = match
        self._sight = sight
        self._own_name = own_name
        self._actions = actions
        self._new_form = partial(
            Form, dialogs=dialogs, store=store, rulebook=rulebook, lengths=lengths, deal=self._deal
        )
        self._form = self._new_form(self._first_table())
        self._code = parts.Code(network, dialogs.redraw)
        self._field = parts.PasteField("reply-field", self._take_reply)
        self._is_open = self._is_seating = False
        self._present: list[Person] = []  # at the last drawing
        self._news: Wording | None = None

    def open(self) -> None:
        match = self._match()
        if remote_seats(match) and match.winner is None:
            self._open(self._match_view)
        else:
            self.open_new()

    def open_new(self, terms: Table | None = None) -> None:
        """With the rules and the length of `terms`, if they were chosen elsewhere."""
        table = self._form.table
        if terms:
            table = table._replace(rules=terms.rules, wanted=terms.wanted)
        self._form = self._new_form(table)
        self._open(self._seating_view)

    def _open(self, view: Callable[[], Dialog]) -> None:
        if self._is_open:  # an address asked for it again
            self._is_open = False
            self._dialogs.close()
        self._is_open, self._news, self._present = True, None, self._connected()
        self._dialogs.open(view, self._on_close)

    def _on_close(self) -> None:
        self._seat(is_on=False)
        was_open, self._is_open = self._is_open, False
        if was_open and not self._room.guests and not remote_seats(self._match()):
            self._actions.close()

    def _first_table(self) -> Table:
        """This device's person alone, unless a room's match says who else plays here."""
        match = self._match()
        table = last_table(self._store, match, self._own_name)
        seats: list[Occupant] = [self._own_person()]
        if remote := remote_seats(match):
            everyone = enumerate(zip(people_of(match), match.seats, strict=True))
            own = [person or player for n, (person, player) in everyone if n not in remote]
            seats = [it for it in own if it != "human"]
            table = table._replace(rules=match.rules)
        return table._replace(seats=tuple(seats), open_hands=False, guests=frozenset())

    def _own_person(self) -> Person:
        known = household.people(self._store)
        person = known[0] if known else Person(random_id())
        return person if person.name or len(known) > 1 else person._replace(name=self._own_name)

    def _connected(self) -> list[Person]:
        return [it.person for it in self._room.guests if it.person and it.link.is_there]

    def _seat(self, *, is_on: bool) -> None:
        """The camera follows what is drawn."""
        if is_on != self._is_seating:
            self._is_seating = is_on
            (self._room.start_seating if is_on else self._room.stop_seating)()

    def _cover(self, view: Callable[[], Dialog]) -> None:
        self._seat(is_on=False)
        self._dialogs.open(view)

    def _take_reply(self, text: str) -> None:
        self._dialogs.tell(None)
        self._room.take_reply(text)

    # Before a deal

    def _laid(self) -> Table:
        """With whoever is connected now."""
        self._form.seat_guests(self._connected())
        table = self._form.table
        self._room.free_seats = TABLE_SIZES[-1] - len(table.seats) + len(table.guests or ())
        return table

    def _seating_view(self) -> Dialog:
        table = self._laid()
        has_room = len(self._room.guests) < self._room.free_seats
        self._seat(is_on=has_room)
        full = h("p.room-full", icon("check"), _("The table is full: deal the cards!"))
        more = button(
            _("Other players, rules, length"),
            partial(self._cover, self._table_view),
            symbol="settings",
            id="room-table",
        )
        join = button(_("Join a table instead"), self._join, symbol="scan", id="room-join")
        is_idle = not self._room.guests and not remote_seats(self._match())
        body = [
            self._steps(table.own_people, None) if has_room else full,
            self._seated(table),
            h("div.room-links", more, join if is_idle else self._close_button()),
        ]
        faces = h("div.room-faces", [portrait(it.face) for it in table.people])
        foot = faces, self._form.deal_button()
        status = self._status() or self._form.refusal() or self._latest()
        return Dialog("room", _("Everyone on their phone"), body, foot, status)

    def _seated(self, table: Table) -> Node:
        guests = {it.person.id: it for it in self._room.guests if it.person}
        animals = animals_at(table.as_played)

        def chip(seat: int, it: Occupant) -> Node:
            if not isinstance(it, Person):
                return h(
                    "li", portrait(animals[seat]), h("span", level_name(table.as_played[seat]))
                )
            if table.is_guest(it):
                return h("li", _named(it), self._dismissal(guests[it.id], it), **_hooked(it))
            return h("li", _named(it), key=it.id)

        quiet = [
            h("li.is-away", _named(it.person, _("away")), self._dismissal(it, it.person))
            for it in self._room.guests
            if it.person and not it.link.is_there
        ]
        chips = [chip(seat, it) for seat, it in enumerate(table.seats)]
        return h("ul.room-seated", chips, quiet, aria_label=_("At the table"))

    def _dismissal(self, guest: Guest, person: Person) -> Node:
        label = _("Send {name} away").format(name=called(person))
        return tool("close", label, partial(self._room.send_away, guest))

    def _table_view(self) -> Dialog:
        form, table = self._form, self._laid()

        def stand_aside(is_on: bool) -> None:
            others = tuple(it for it in table.seats if it not in table.own_people)
            form.change(table._replace(seats=others if is_on else (self._own_person(), *others)))

        field = Field("table-only", not table.own_people, stand_aside)
        can_switch = table.own_people or len(table.seats) < TABLE_SIZES[-1]
        why = h("small", _("Nobody plays on it: lay it in the middle for all to see."))
        aside = h("div", switch(_("This device is the table"), field), why, key="table-only")
        body = [h("h3", _("On this device")), form.seats(), aside if can_switch else None]
        done = button(_("Back to the codes"), self._dialogs.back, primary=True, id="room-done")
        return Dialog(
            "room-table", _("Players and rules"), [body, form.terms()], done, form.refusal()
        )

    def _deal(self) -> None:
        table = self._laid()
        if len(table.people) < 2:
            self._form.refuse(None, self._seating_view)
            self._news = lambda: _("It takes two people. Have a guest scan the code first.")
        elif refusal := self._form.refusal():
            self._form.refuse(refusal, self._seating_view)
        else:
            remote = tuple(seat for seat, it in enumerate(table.seats) if table.is_guest(it))
            self._actions.deal(self._form.finish(), remote)

    def _join(self) -> None:
        self._dialogs.back()
        self._actions.join()

    # In mid-match

    def _match_view(self) -> Dialog:
        match, sight = self._match(), self._sight()
        people, connected = people_of(match), {it.id: it for it in self._connected()}
        guests = {seat: it for seat in remote_seats(match) if (it := people[seat])}
        away = {seat: it for seat, it in guests.items() if it.id not in connected}
        self._room.free_seats = TABLE_SIZES[-1] - len(local_seats(match))
        self._seat(is_on=bool(away))

        def absent(seat: int, person: Person) -> Node:
            if seat in sight.stand_ins:
                return h("li.is-away", _named(person, _("a computer is playing")), key=person.id)
            stand_in = button(
                _("Let a computer play"),
                partial(self._actions.stand_in, seat),
                symbol="robot",
                id=f"stand-in-{seat}",
                aria_label=_("Let a computer play for {name}").format(name=called(person)),
            )
            return h("li.is-away", _named(person, _("away")), stand_in, key=person.id)

        seated = {it.id: it for it in guests.values()}
        present = [
            h(
                "li",
                _named(seated.get(key, it), _("here") if key in seated else _("next match")),
                **_hooked(it),
            )
            for key, it in connected.items()
        ]
        own = [it for seat in local_seats(match) if (it := people[seat])]
        only = next(iter(away.values())) if len(away) == 1 else None
        carry_on = button(
            _("Carry on at this device"),
            partial(self._confirm, _ask_to_carry_on, self._actions.carry_on),
            symbol="person",
            id="carry-on",
        )
        body = [
            h("ul.room-guests", [absent(*it) for it in away.items()], key="away") if away else None,
            self._steps(own, only) if away else None,
            h("ul.room-guests", present, key="present") if present else None,
            h("div.room-links", carry_on, self._close_button()),
        ]
        status = self._status() or self._latest()
        return Dialog("room-match", _("Everyone on their phone"), body, None, status)

    def _close_button(self) -> Node:
        close = partial(self._confirm, _ask_to_close, self._actions.close)
        return button(_("Close the room"), close, symbol="close", id="close-room")

    def _confirm(self, words: Callable[[], tuple[str, str]], action: Callable[[], None]) -> None:
        """Only if it would cut someone off."""

        def act() -> None:
            self._is_open = False
            self._dialogs.close()
            action()

        def view() -> Dialog:
            title, text = words()
            yes = button(title, act, primary=True, id="room-confirm")
            return Dialog("room-confirm", title, h("p", text), yes)

        if self._connected():
            self._cover(view)
        else:
            act()

    # Both

    def _steps(self, own: list[Person], guest: Person | None) -> Child:
        room, link = self._room, self._room.invitation
        mine, theirs = own[0].face if own else None, guest.face if guest else None
        share = button(
            _("Send"),
            lambda: link and self._outbox.share_code(link),
            symbol="share",
            id="share-invitation",
            aria_label=_("Send the link"),
            disabled=link is None,
        )
        show = h(
            "li.room-step",
            self._code.draw(link, _("The invitation’s QR code"), "invitation", "link"),
            h("div", parts.scanning(mine, theirs), _step(1, _("A guest scans this code")), share),
        )
        look = h(
            "li.room-step.is-camera",
            parts.camera(is_refused=room.camera == "refused"),
            h(
                "div",
                _step(2, _("Scan the code on their phone")),
                self._field.draw(_("or paste it here")),
            ),
        )
        return h("ol.room-steps", show, look), self._note()

    def _note(self) -> Node:
        if parts.is_loopback(self._address):
            text = _(
                "Guests cannot open {address}: it exists only on this device. "
                "Open the game at its public address."
            )
            warning = h("span", text.format(address=self._address.split("/")[2]))
            return h("p.room-note.is-warning", icon("warning"), warning)
        return h("p.room-note", icon("wifi"), _("Everyone on the same Wi-Fi or hotspot."))

    def _status(self) -> Child:
        room = self._room
        if not self._is_seating:
            return None
        if room.trouble:
            return parts.sentence(room.trouble)
        return _("Code read. Connecting…") if room.is_connecting else None

    def _latest(self) -> Child:
        """Who last came or went, or else what is wrong with the camera."""
        before, self._present = self._present, self._connected()
        came = [it for it in self._present if it not in before]
        went = [it for it in before if it not in self._present]
        if came:
            self._news = lambda: weave(_("Welcome, {names}!"), names=_listed(came))
        elif went:
            self._news = lambda: weave(_("No longer here: {names}."), names=_listed(went))
        if self._news:
            return self._news()
        is_blind = self._is_seating and self._room.camera == "refused"
        return parts.no_camera(self._address) if is_blind else None


def _step(number: int, text: str) -> Node:
    return h("p", h("span.room-number", number, aria_hidden=True), text)


def _named(person: Person, state: str | None = None) -> Child:
    note = [" ", h("small", state)] if state else None
    return portrait(person.face), h("span", isolated(called(person)), note)


def _hooked(person: Person) -> Attributes:
    return {"key": person.id, "data_testid": "guest"}


def _listed(people: list[Person]) -> Child:
    return all_of([isolated(called(it)) for it in people])


def _ask_to_carry_on() -> tuple[str, str]:
    text = _("The guests’ phones leave the table, and everyone passes this device round.")
    return _("Carry on at this device"), text


def _ask_to_close() -> tuple[str, str]:
    return _("Close the room"), _("Every guest will have to scan a code again to come back.")
