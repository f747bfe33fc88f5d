"""The sheet itself. It opens on the last table, so its main button alone gives a rematch."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from dom import Child, Node, h, weave
from huit.engine.match import LEVELS, PLAYERS, Player
from huit.engine.presets import PRESETS
from huit.engine.rules import TABLE_SIZES, Rules
from huit.features.new_match.lengths import Lengths
from huit.features.new_match.person import person_page
from huit.features.new_match.table import Table, choose_table, regulars
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.faces import ANIMALS, animals_at, face_name, portrait
from huit.kit.house_rules.origins import origins
from huit.kit.household import Person
from huit.kit.language import _, explain, pgettext
from huit.kit.names import level_name, level_of, players_text, rules_name
from huit.kit.settings import MAX_NAME, tidy_name
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, choice, icon, isolated, picker, switch, tool, unseen
from huit.play import preferences
from huit.play.setup import seats_dealt


class Book(NamedTuple):
    """What the rulebook offers the sheet."""

    saved: Callable[[], Sequence[Rules]]
    # Takes the table's size, what plays a set, and the way back.
    browse: Callable[[int, Callable[[Rules], None], Callable[[], None]], None]


class Sheet:
    def __init__(
        self,
        table: Table,
        dialogs: Dialogs,
        store: Store,
        book: Book,
        lengths: Lengths,
        deal: Callable[[], None],
    ) -> None:
        """`deal` starts a match with the preferences."""
        self._table = self._first = table
        self._dialogs = dialogs
        self._store = store
        self._book = book
        self._lengths = lengths
        self._start = deal
        self._known = regulars(store)
        self._focus: str | None = None  # the id of a control

    def open(self, focus: str = "deal") -> None:
        self._focus = focus
        sets = [*(PRESETS[key] for key in origins()), *self._book.saved(), self._table.rules]
        self._dialogs.open(partial(self._view, list(dict.fromkeys(sets))))

    def _change(self, table: Table, focus: str | None = None) -> None:
        self._table, self._focus = table, focus
        self._dialogs.tell(None)

    def _field(self, name: str) -> Field[Any]:
        def change(value: Any) -> None:
            self._change(self._table._replace(**{name: value}))

        return Field(name, getattr(self._table, name), change)

    def _view(self, sets: Sequence[Rules]) -> Dialog:
        table, refusal = self._table, self._refusal()
        rules = Field("rules", sets.index(table.rules), lambda n: self._field("rules").set(sets[n]))
        browse = button(
            _("See or change the rules"),
            self._browse,
            symbol="rules",
            id="browse-rules",
            autofocus=self._focus == "browse-rules",
        )
        body = [
            self._levels(),
            h("ol.sheet-seats", map(self._seat, range(len(table.seats)))),
            self._add_button(),
            self._open_hands() if table.is_together else None,
            h(
                "div.sheet-terms",
                picker(_("Rules"), dict(enumerate(map(rules_name, sets))), rules),
                self._lengths.control(table, self._first.target, self._field("target")),
            ),
            browse,
        ]
        deal = button(
            pgettext("new match", "Deal"),
            self._deal,
            primary=True,
            id="deal",
            data_testid="deal",
            aria_disabled=refusal is not None,
            autofocus=self._focus == "deal",
        )
        return Dialog("new", _("New match"), body, deal, refusal)

    def _levels(self) -> Node | None:
        """For one person against several computers, one tap sets them all."""
        table = self._table
        if not _has_row_for_all(table):
            return None
        field = Field[Any](
            "level", level_of(table.players), lambda it: self._change(self._table.at_level(it))
        )
        levels = {it: [portrait(ANIMALS[it][0]), level_name(it)] for it in LEVELS}
        return choice(_("Level of all the computers"), levels, field)

    def _seat(self, seat: int) -> Node:
        table, title = self._table, _seat_title(seat)
        occupant = table.seats[seat]
        if not isinstance(occupant, Person):
            who: Child = portrait(animals_at(table.players)[seat]), h("strong", _("Computer"))
        elif table.is_together:
            who = self._person(seat, occupant)
        else:  # the last person can neither leave nor become a computer
            alone = self._face_button(seat, occupant, _("You"), _("You: change your face"))
            return h("li", h("div.sheet-who", alone), key=seat)
        label = _("Remove player {number}").format(number=seat + 1)
        remove = tool("close", label, lambda: self._change(table.without(seat), "add-seat"))
        kinds = {it: _kind(it, table, seat) for it in PLAYERS}
        field = Field(f"player-{seat}", table.players[seat], partial(self._set_player, seat))
        return h(
            "li",
            h("div.sheet-who", who, remove if len(table.seats) > TABLE_SIZES[0] else None),
            choice(title, kinds, field, autofocus=self._focus == field.name),
            key=seat,
        )

    def _person(self, seat: int, person: Person) -> Child:
        """A member's name is not typed over here: that would hand their results to another.

        Namesakes, whom a backup can bring together, are the exception.
        """
        called = [it.called.casefold() for it in self._known]
        is_named = any(
            it.id == person.id and it.name and called.count(it.called.casefold()) == 1
            for it in self._known
        )
        label = _("{name}: change the person or the face").format(name=person.called)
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
            on_change=lambda text: self._change(
                self._table.seating(seat, person._replace(name=tidy_name(text)))
            ),
        )
        label = _("Name of player {number}").format(number=seat + 1)
        return change, None if is_named else h("label.field", unseen(label), name)

    def _face_button(self, seat: int, person: Person, name: str | None, label: str) -> Node:
        return button(
            [portrait(person.face), isolated(name) if name else None, icon("next")],
            partial(self._ask_who, seat, person),
            id=f"person-{seat}",
            aria_label=label,
            autofocus=self._focus == f"person-{seat}",
        )

    def _ask_who(self, seat: int, person: Person) -> None:
        def choose(chosen: Person) -> None:
            self._table = self._table.seating(seat, chosen)
            self.open(f"person-{seat}")

        self._dialogs.show(person_page(_seat_title(seat), person, self._table, self._known, choose))

    def _set_player(self, seat: int, player: Player) -> None:
        table = self._table
        if player != table.players[seat]:
            occupant = table.next_person(self._known) if player == "human" else player
            self._change(table.seating(seat, occupant))

    def _add_button(self) -> Node | None:
        table, size = self._table, len(self._table.seats) + 1
        if size not in TABLE_SIZES:
            return None

        def add() -> None:
            """One more of the same kind as the last seat."""
            last = table.seats[-1]
            occupant = table.next_person(self._known) if isinstance(last, Person) else last
            self._change(table._replace(seats=(*table.seats, occupant)), f"player-{size - 1}")

        refusal = _too_many(table.rules, size)
        return button(
            _("Add a player"),
            partial(self._dialogs.tell, refusal) if refusal else add,
            symbol="plus",
            id="add-seat",
            key=size,  # drawn afresh, to take the focus after each removal
            aria_disabled=refusal is not None,
            autofocus=self._focus == "add-seat",
        )

    def _open_hands(self) -> Node:
        why = _("Everyone sees the people’s cards, so there is no need to pass the device.")
        return h(
            "div.sheet-open", switch(_("Open hands"), self._field("open_hands")), h("small", why)
        )

    def _refusal(self) -> Child:
        if name := self._table.shared_name:
            text = _("Two players are called {name}. Change one of the names.")
            return weave(text, name=isolated(name))
        return _too_many(self._table.rules, len(self._table.seats))

    def _deal(self) -> None:
        if refusal := self._refusal():
            self.open()
            self._dialogs.tell(refusal)
        else:
            self._lengths.stop()
            choose_table(self._store, self._table)
            self._start()

    def _browse(self) -> None:
        preferred = preferences.preferred(self._store).rules

        def play(rules: Rules) -> None:
            table = self._table._replace(rules=rules)
            while len(table.seats) > seats_dealt(rules, len(table.seats)):
                computers = [n for n, player in enumerate(table.players) if player != "human"]
                table = table.without(max(computers, default=len(table.seats) - 1))
            self._table = table
            self._deal()

        def back() -> None:
            if self._table.rules == preferred:  # they may have been edited meanwhile
                self._table = self._table._replace(rules=preferences.preferred(self._store).rules)
            self.open("browse-rules")

        self._book.browse(len(self._table.seats), play, back)


def _seat_title(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def _has_row_for_all(table: Table) -> bool:
    return not table.is_together and len(table.seats) > 2


def _kind(player: Player, table: Table, seat: int) -> Child:
    """With the animal that would take the seat, unless the row for all has shown the levels'."""
    animal = animals_at(table.seating(seat, player).players).get(seat)
    picture = portrait(animal) if animal else icon("person")
    return [
        None if _has_row_for_all(table) else picture,
        unseen(_("Computer"), " ") if animal else None,
        level_name(player),
    ]


def _too_many(rules: Rules, players: int) -> str | None:
    refusal = rules.table_obstacle(players)
    text = _("These rules cannot be played by {players}: {cause}.")
    return text.format(players=players_text(players), cause=explain(refusal)) if refusal else None
