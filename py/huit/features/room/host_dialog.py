"""The host's dialog: seating guests before a deal, and bringing back those who are away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dom import Child, Node, h, weave
from huit.engine.match import Match
from huit.engine.rules import TABLE_SIZES
from huit.engine.tags import Person
from huit.features.new_match.form import Form, Tools
from huit.features.new_match.table import Occupant, Table, last_table
from huit.features.room import parts
from huit.features.room.room import Room
from huit.kit import household
from huit.kit.device import Outbox
from huit.kit.dialogs import Dialog
from huit.kit.faces import animals_at, portrait
from huit.kit.household import called
from huit.kit.language import Wording, _, all_of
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


class _Seen(NamedTuple):
    """The room at the last drawing."""

    present: tuple[Person, ...] = ()
    trouble: str = ""
    is_connecting: bool = False
    is_blind: bool = False


class HostDialog:
    def __init__(
        self,
        room: Room,
        network: Network,
        outbox: Outbox,
        tools: Tools,
        *,
        match: Callable[[], Match],
        sight: Callable[[], Sight],
        actions: HostActions,
    ) -> None:
        self._room = room
        self._address = network.address
        self._outbox = outbox
        self._tools = tools
        self._dialogs = tools.dialogs
        self._match = match
        self._sight = sight
        self._actions = actions
        self._form = Form(self._first_table(), tools, self._deal)
        self._code = parts.Code(network, tools.dialogs.redraw)
        self._field = parts.PasteField("reply-field", self._take_reply)
        self._is_open = self._is_seating = self._wants_new = False
        self._news: Wording | None = None
        self._seen = _Seen()

    def open(self) -> None:
        self._open(wants_new=False)

    def open_new(self, terms: Table | None = None) -> None:
        """With the rules and the length of `terms`, if they were chosen elsewhere."""
        table = self._form.table
        if terms:
            table = table._replace(rules=terms.rules, wanted=terms.wanted)
        self._form = Form(table, self._tools, self._deal)
        self._open(wants_new=True)

    def ask_to_close(self, then: Callable[[], None]) -> None:
        def close() -> None:
            self._actions.close()
            if self._is_open:
                self._dialogs.close()
            then()

        self._confirm(_ask_to_close, close)

    def _open(self, *, wants_new: bool) -> None:
        if self._is_open:  # an address asked for it again
            self._is_open = False
            self._dialogs.close()
        # Before a new deal, the first news is of whoever would miss it.
        everyone = tuple(it.person for it in self._room.guests if it.person)
        self._seen = _Seen(everyone if wants_new else self._connected())
        self._is_open, self._news = True, None
        self._wants_new = wants_new
        self._dialogs.open(self._view, self._on_close)

    def _view(self) -> Dialog:
        match = self._match()
        is_under_way = remote_seats(match) and match.winner is None
        return self._match_view() if is_under_way and not self._wants_new else self._seating_view()

    def _on_close(self) -> None:
        self._seat(is_on=False)
        was_open, self._is_open = self._is_open, False
        if was_open and not self._room.guests and not remote_seats(self._match()):
            self._actions.close()

    def _first_table(self) -> Table:
        """This device's person alone, unless a room's match says who else plays here."""
        match = self._match()
        table = last_table(self._tools.store, match, "")
        seats: list[Occupant] = [self._own_person()]
        if remote := remote_seats(match):
            everyone = enumerate(zip(people_of(match), match.seats, strict=True))
            own = [person or player for n, (person, player) in everyone if n not in remote]
            seats = [it for it in own if it != "human"]
            table = table._replace(rules=match.rules)
        return table._replace(seats=tuple(seats), open_hands=False, guests=frozenset())

    def _own_person(self) -> Person:
        known = household.people(self._tools.store)
        person = known[0] if known else Person(random_id())
        if person.name or len(known) > 1:
            return person
        return person._replace(name=self._tools.settings["name-0"])

    def _connected(self) -> tuple[Person, ...]:
        return tuple(it.person for it in self._room.guests if it.person and it.is_there)

    def _seat(self, *, is_on: bool) -> None:
        """The camera follows what is drawn."""
        if is_on != self._is_seating:
            self._is_seating = is_on
            (self._room.start_seating if is_on else self._room.stop_seating)()

    def _cover(self, view: Callable[[], Dialog]) -> None:
        self._seat(is_on=False)
        self._dialogs.open(view)

    def _take_reply(self, text: str) -> None:
        self._seen = self._seen._replace(trouble="")  # the same mistake is told again
        self._room.take_reply(text)

    # Before a deal

    def _laid(self) -> Table:
        """With whoever is connected now."""
        room, table = self._room, self._form.table
        room.seat_hosts(tuple(table.own_people))
        room.free_seats = TABLE_SIZES[-1] - sum(not table.is_guest(it) for it in table.seats)
        self._form.seat_guests([it.person for it in room.present if it.person])
        return self._form.table

    def _seating_view(self) -> Dialog:
        table = self._laid()
        has_room = len(table.seats) < TABLE_SIZES[-1]
        self._seat(is_on=has_room)
        full = h("p.room-full", icon("check"), _("The table is full. Deal, or free a seat."))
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
        status = self._status() or self._form.refusal()
        return Dialog("room", _("Each on their own phone"), body, foot, status)

    def _seated(self, table: Table) -> Node:
        """Then those who would not be dealt to: they are away, or came back to a full table."""
        guests = {it.person: it for it in self._room.guests if it.person}
        others = [it for it in guests if not table.is_guest(it)]
        everyone = [*table.people, *others]
        named = dict(zip(everyone, parts.names(everyone), strict=True))
        animals, seated = animals_at(table.players), self._form.names()

        def chip(seat: int, it: Occupant) -> Node:
            if not isinstance(it, Person):
                return h("li", portrait(animals[seat]), h("span", seated[seat]))
            if it not in guests:
                return h("li", _named(it, named[it]), key=it.id)
            label = _("Send {name} away").format(name=named[it])
            dismiss = tool("close", label, partial(self._room.send_away, guests[it]))
            if it in others:
                state = _("no seat") if guests[it].is_there else _("not connected")
                return h("li.is-away", _named(it, named[it], state), dismiss, key=it.id)
            return h("li", _named(it, named[it]), dismiss, key=it.id, data_testid="guest")

        chips = [chip(*it) for it in enumerate((*table.seats, *others))]
        return h("ul.room-seated", chips, aria_label=_("At the table"))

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
            why = _("It takes two people. Have a guest scan the code first.")
            self._form.refuse(why, self._view)
        elif refusal := self._form.refusal():
            self._form.refuse(refusal, self._view)
        else:
            remote = tuple(seat for seat, it in enumerate(table.seats) if table.is_guest(it))
            self._actions.deal(self._form.finish(), remote)

    def _join(self) -> None:
        self._dialogs.back()
        self._actions.join()

    # In mid-match

    def _match_view(self) -> Dialog:
        room, match = self._room, self._match()
        people, away = people_of(match), room.away_seats
        hosts = tuple(it for seat in local_seats(match) if (it := people[seat]))
        room.seat_hosts(hosts)
        room.free_seats = TABLE_SIZES[-1] - len(hosts)
        self._seat(is_on=bool(away))
        seated = [it for it in people if it]
        newcomers = {it.person: it for it in room.newcomers if it.person}
        everyone = [*seated, *newcomers]
        named = {it.id: name for it, name in zip(everyone, parts.names(everyone), strict=True)}

        def absent(seat: int, person: Person) -> Node:
            name, is_replaced = named[person.id], seat in self._sight().stand_ins
            stand_in = button(
                _("Let a computer play"),
                partial(self._actions.stand_in, seat),
                symbol="robot",
                id=f"stand-in-{seat}",
                aria_describedby=f"away-{seat}",
            )
            heirs = [
                button(
                    h("span", weave(_("Give this seat to {name}"), name=isolated(named[it.id]))),
                    partial(room.hand_seat, seat, guest),
                    aria_describedby=f"away-{seat}",
                )
                for it, guest in newcomers.items()
            ]
            state = _("a computer is playing") if is_replaced else _("not connected")
            who = h("div", _named(person, name, state), id=f"away-{seat}")
            return h("li.is-away", who, None if is_replaced else stand_in, heirs, key=person.id)

        def present(person: Person) -> Node:
            state = _("next match") if person in newcomers else None
            who = _named(person, named[person.id], state)
            return h("li", who, key=person.id, data_testid="guest")

        here = [present(it) for it in self._connected() if it.id in named]
        only = next(iter(away.values())) if len(away) == 1 else None
        carry_on = button(
            _("Carry on at this device"),
            partial(self._confirm, _ask_to_carry_on, self._actions.carry_on),
            symbol="person",
            id="carry-on",
        )
        body = [
            h("ul.room-absent", [absent(*it) for it in away.items()]) if away else None,
            self._steps(hosts, only) if away else None,
            None if away else h("p.room-full", icon("check"), _("Everyone is here.")),
            h("ul.room-seated", here, aria_label=_("At the table")) if here else None,
            h("div.room-links", carry_on, self._close_button()),
        ]
        return Dialog("room-match", _("Each on their own phone"), body, None, self._status())

    def _close_button(self) -> Node:
        close = partial(self.ask_to_close, lambda: None)
        return button(_("Close the room"), close, symbol="close", id="close-room")

    def _confirm(self, words: Callable[[], tuple[str, str]], action: Callable[[], None]) -> None:
        """Only if it would cut someone off."""

        def act() -> None:
            self._dialogs.back()
            action()

        def view() -> Dialog:
            title, text = words()
            no = button(_("Not now"), self._dialogs.back)
            yes = button(title, act, primary=True, id="room-confirm")
            return Dialog("room-confirm", title, h("p", text), (no, yes))

        if self._connected():
            self._cover(view)
        else:
            action()

    # Both

    def _steps(self, own: Sequence[Person], guest: Person | None) -> Child:
        room, link = self._room, self._room.invitation
        mine, theirs = own[0].face if own else None, guest.face if guest else None
        share = button(
            _("Send"),
            lambda: self._outbox.share_code(link or ""),
            symbol="share",
            id="share-invitation",
            aria_label=_("Send the invitation"),
            disabled=link is None,
        )
        show = h(
            "li.room-step",
            self._code.draw(link, _("The invitation’s QR code"), "invitation", "link"),
            h("div", parts.scanning(mine, theirs), _step(1, _("A guest scans this code")), share),
        )
        is_blind = room.camera == "refused"
        scan = _("Paste the code that they send") if is_blind else _("Scan the code on their phone")
        paste = _("Paste, then Enter") if is_blind else _("or paste it here")
        look = h(
            "li.room-step",
            parts.camera(is_refused=is_blind, retry=partial(self._seat, is_on=False)),
            h(
                "div",
                _step(2, scan),
                self._field.draw(paste),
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
        return parts.same_network()

    def _status(self) -> Child:
        """The latest thing that has happened."""
        room, before = self._room, self._seen
        trouble, present = room.trouble if self._is_seating else None, self._connected()
        is_blind = room.camera == "refused"
        self._seen = now = _Seen(present, str(trouble or ""), room.is_connecting, is_blind)
        if now == before:
            return self._news() if self._news else None
        came = [it for it in present if it not in before.present]
        went = [it for it in before.present if it not in present]
        if came:
            self._news = lambda: weave(_("Welcome, {names}!"), names=_listed(came))
        elif trouble and now.trouble != before.trouble:
            self._news = partial(parts.sentence, trouble)
        elif went:
            self._news = lambda: weave(_("No longer connected: {names}."), names=_listed(went))
        elif now.is_connecting:
            self._news = lambda: _("Code read. Connecting…")
        elif trouble:
            self._news = partial(parts.sentence, trouble)
        else:
            self._news = partial(parts.no_camera, self._address) if is_blind else None
        self._dialogs.tell(None)  # or "copied" would hide it
        return self._news() if self._news else None


def _step(number: int, text: str) -> Node:
    return h("p", h("span.room-number", number, aria_hidden=True), text)


def _named(person: Person, name: str, state: str | None = None) -> Child:
    note = [" ", h("small", state)] if state else None
    return portrait(person.face), h("span", isolated(name), note)


def _listed(people: list[Person]) -> Child:
    return all_of([isolated(called(it)) for it in people])


def _ask_to_carry_on() -> tuple[str, str]:
    text = _("The guests’ phones leave the table, and everyone passes this device round.")
    return _("Carry on at this device"), text


def _ask_to_close() -> tuple[str, str]:
    return _("Close the room"), _("Every guest will have to scan a code again to come back.")
