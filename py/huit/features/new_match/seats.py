"""The upper part of the sheet: a row for each seat, and the page that says who takes one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from dom import Child, Node, h
from huit.engine.match import LEVELS, Player
from huit.engine.naming import MAX_NAME, tidy_name
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.tags import Person
from huit.features.new_match.aids import TableAids
from huit.features.new_match.table import Table
from huit.kit.characters.voices import spoken_by
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.faces import ANIMALS, animals_at, face_name, portrait, wearable
from huit.kit.household import called
from huit.kit.language import _, explain
from huit.kit.names import level_name, level_of, players_text
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, choice, icon, isolated, select, switch, tool, unseen
from huit.play.aid_controls import marked


class Seats(NamedTuple):
    table: Table
    known: Sequence[Person]
    store: Store
    aids: TableAids
    focus: str | None  # the id of a control
    change: Callable[[Table, str | None], None]  # with the next focus
    dialogs: Dialogs
    names: Sequence[str]  # by seat

    def draw(self, beside: Child) -> Child:
        """`beside` stands next to "Add a player"."""
        own = (seat for seat, it in enumerate(self.table.seats) if not self.table.is_guest(it))
        rows = h("ol.sheet-seats", map(self._seat, own))
        return [rows, h("div.sheet-more", self._add_button(), beside), self._levels()]

    @property
    def _has_own_levels(self) -> bool:
        levels = [it for it in self.table.players if it != "human"]
        return len(levels) > 1 and (self.table.has_own_levels or len(set(levels)) > 1)

    def _levels(self) -> Node | None:
        """One tap sets them all."""
        table = self.table
        computers = len(table.seats) - len(table.people)
        if not computers:
            return None

        def set_all(level: Player) -> None:
            self.change(table.at_level(level), None)

        def ask(is_on: bool) -> None:
            level = next(it for it in table.players if it != "human")
            self.change(
                (table if is_on else table.at_level(level))._replace(has_own_levels=is_on), None
            )

        levels = {it: [portrait(ANIMALS[it][0]), level_name(it)] for it in LEVELS}
        legend = _("Level of all the computers") if computers > 1 else _("Level")
        for_all = choice(legend, levels, Field[Any]("level", level_of(table.players), set_all))
        each = switch(_("A level for each"), Field("own-levels", self._has_own_levels, ask))
        return h(
            "div.sheet-levels",
            h("div", None if self._has_own_levels else [for_all, self._introduction()]),
            each if computers > 1 else None,
            key="levels",
        )

    def _introduction(self) -> Node:
        """The first computer speaks for the level."""
        seat, face = min(animals_at(self.table.players).items())
        words = spoken_by(isolated(self.names[seat]), face)
        return h("p.muted.sheet-line", words, id="introduction")

    def _seat(self, seat: int) -> Node:
        table = self.table
        occupant = table.seats[seat]
        if not isinstance(occupant, Person):
            who = self._computer(seat)
        elif table.is_together:
            who = self._person(seat, occupant)
        else:  # the last person can neither leave nor become a computer
            alone = self._face_button(seat, occupant, _("You"), _("You: change your face"))
            return h("li.sheet-who", alone, key=seat)
        label = _("Remove player {number}").format(number=seat + 1)
        remove = tool("close", label, lambda: self.change(table.without(seat), "add-seat"))
        may_leave = table.guests is not None or len(table.seats) > TABLE_SIZES[0]
        return h("li.sheet-who", who, remove if may_leave else None, key=seat)

    def _computer(self, seat: int) -> Child:
        players = self.table.players
        kinds = {players[seat]: self.names[seat]}
        if self._has_own_levels:
            kinds = {it: level_name(it) for it in LEVELS}
        field = Field[Any](f"player-{seat}", players[seat], partial(self._set_player, seat))
        box = select(
            kinds | {"human": level_name("human")},
            field,
            aria_label=_seat_title(seat),
            autofocus=self.focus == field.name,
        )
        return h("span.sheet-face", portrait(animals_at(players)[seat])), h("div.field", box)

    def _person(self, seat: int, person: Person) -> Child:
        """A member's name is not typed over here: that would hand their results to another.

        Namesakes, whom a backup can bring together, are the exception.
        """
        names = [called(it).casefold() for it in self.known]
        is_named = any(
            it.id == person.id and it.name and names.count(called(it).casefold()) == 1
            for it in self.known
        )
        label = _("{name}: change the person or the face").format(name=called(person))
        change = self._face_button(seat, person, person.name if is_named else None, label)
        name = h(
            "input",
            type="text",
            id=f"name-{seat}",
            dir="auto",
            autocomplete="off",
            maxlength=MAX_NAME,
            placeholder=face_name(person.face),
            value=person.name,
            on_change=lambda text: self.change(
                self.table.seating(seat, person._replace(name=tidy_name(text))), None
            ),
        )
        label = _("Name of player {number}").format(number=seat + 1)
        return change, None if is_named else h("label.field", unseen(label), name)

    def _face_button(self, seat: int, person: Person, name: str | None, label: str) -> Node:
        return button(
            [marked(person, self.aids.of(person)), isolated(name) if name else None, icon("next")],
            partial(self._ask_who, seat, person),
            id=f"person-{seat}",
            aria_label=label,
            autofocus=self.focus == f"person-{seat}",
        )

    def _ask_who(self, seat: int, person: Person) -> None:
        from huit.features.journey.rewards import earned

        table, focus = self.table, f"person-{seat}"
        vacated = table.seating(seat, table.level)
        taken = {other.face for other in table.people if other.id != person.id}

        def choose(chosen: Person) -> None:
            self.change(table.seating(seat, chosen), focus)
            self.dialogs.back()

        def give_up() -> None:
            self.change(vacated, f"player-{seat}")
            self.dialogs.back()

        def member(it: Person) -> Node:
            label = portrait(it.face), isolated(called(it))
            return button(label, partial(choose, it), aria_pressed=it.id == person.id)

        def face(it: str) -> Node:
            return button(
                portrait(it),
                partial(choose, person._replace(face=it)),
                aria_label=face_name(it),
                aria_pressed=it == person.face,
                disabled=it in taken and it != person.face,
            )

        is_named = any(it.id == person.id and it.name for it in self.known)
        everyone = {it.id: it for it in (*self.known, *table.own_people)}
        add = button(_("Someone else"), lambda: choose(table.newcomer(self.known)), symbol="plus")
        animal = animals_at(vacated.players)[seat]
        leave = button([portrait(animal), _("Computer")], give_up)
        who = [
            h("h3", _("Who plays?")),
            h(
                "div.people",
                map(member, everyone.values()),
                [add, leave] if table.is_together else None,
            ),
            h("p.muted", _("A name can be changed in the settings.")) if is_named else None,
        ]
        faces = (
            h("h3", _("Face")),
            h("div.faces", map(face, wearable(earned(self.store, "face"), person.face))),
        )

        def view() -> Dialog:
            body = [who, self.aids.controls(person).folded(), faces]
            has_choice = len(everyone) > 1 or table.is_together
            return Dialog("new-person", _seat_title(seat), body if has_choice else faces)

        self.change(table, focus)
        self.dialogs.open(view)

    def _set_player(self, seat: int, player: Player) -> None:
        table = self.table
        if player == "human":
            self.change(table.seating(seat, table.next_person(self.known)), f"person-{seat}")
        else:
            self.change(table.seating(seat, player)._replace(has_own_levels=True), None)

    def _add_button(self) -> Node | None:
        table, size = self.table, len(self.table.seats) + 1
        if size > TABLE_SIZES[-1]:
            return None

        def add() -> None:
            """One more of the same kind as the last seat. In a room, people bring their phones."""
            last = table.seats[-1] if table.guests is None else table.level
            occupant = table.next_person(self.known) if isinstance(last, Person) else last
            control = "person" if isinstance(occupant, Person) else "player"
            self.change(table._replace(seats=(*table.seats, occupant)), f"{control}-{size - 1}")

        # Rules that are short of cards for this size may have enough with the second pack.
        is_last = all(table.rules.table_obstacle(it) for it in TABLE_SIZES if it >= size)
        refusal = too_many(table.rules, size) if is_last else None
        return button(
            _("Add a player"),
            partial(self.dialogs.tell, refusal) if refusal else add,
            symbol="plus",
            id="add-seat",
            key=size,  # drawn afresh, to take the focus after each removal
            aria_disabled=refusal is not None,
            autofocus=self.focus == "add-seat",
        )


def _seat_title(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def too_many(rules: Rules, players: int) -> str | None:
    refusal = rules.table_obstacle(players)
    text = _("These rules cannot be played by {players}: {cause}.")
    return text.format(players=players_text(players), cause=explain(refusal)) if refusal else None
