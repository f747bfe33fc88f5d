"""The controls that lay a table, which the sheet and a room both show."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from dom import Child, Node, h, weave
from huit.engine.length import Target
from huit.engine.presets import PRESETS, preset_name
from huit.engine.rules import BIG_TABLE, Rules
from huit.engine.tags import Person
from huit.features.new_match.aids import TableAids
from huit.features.new_match.lengths import Lengths
from huit.features.new_match.seats import Seats, too_many
from huit.features.new_match.table import Table, regulars
from huit.features.rulebook.saved import saved_sets
from huit.kit.dialogs import Dialogs, DialogView
from huit.kit.house_rules.origins import origins
from huit.kit.household import called
from huit.kit.language import _, pgettext
from huit.kit.names import rules_names
from huit.kit.seating import seat_names, with_characters
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, isolated, picker
from huit.play import preferences
from huit.play.aids import Aids
from huit.play.lengths import PROPOSED, USUAL, Wanted, as_wanted
from huit.play.setup import Setup, seats_dealt

if TYPE_CHECKING:
    from huit.features.rulebook.dialog import Rulebook


class Tools(NamedTuple):
    """What laying a table takes."""

    dialogs: Dialogs
    store: Store
    settings: Settings
    rulebook: "Callable[[], Rulebook]"  # its code can wait
    lengths: Lengths


class Form:
    def __init__(self, table: Table, tools: Tools, deal: Callable[[], None]) -> None:
        store = tools.store
        if table.rules not in (*PRESETS.values(), *saved_sets(store)):  # a match outlives its set
            table = table._replace(rules=preferences.preferred(store).rules)
        self._chosen_under: Rules | None = None  # once a length is chosen here
        if table.wanted == USUAL:
            table = table._replace(wanted=PROPOSED)
        self.table = self._first = table
        self._dialogs = tools.dialogs
        self._store = store
        self._settings = tools.settings
        self._rulebook = tools.rulebook
        self._lengths = tools.lengths
        self._deal = deal
        self._known = regulars(store)
        owner = [] if self._known else table.own_people[:1]
        self._aids = TableAids(Aids(store, tools.settings), owner)
        self._focus: str | None = "deal"  # the id of a control

    def change(self, table: Table, focus: str | None = None) -> None:
        self.table, self._focus = self._with_proposal(table), focus
        self._dialogs.tell(None)

    def seat_guests(self, guests: Sequence[Person]) -> None:
        self.table = self._with_proposal(self.table.with_guests(guests))

    def wanted(self) -> Wanted:
        """What to prefer from now on. Only a big table that is dealt keeps the proposal."""
        table, players = self.table, self.table.size
        if not isinstance(table.wanted, str) and self._chosen_under == table.rules:
            return as_wanted(table.wanted, table.rules, players)
        return USUAL if table.wanted == PROPOSED and players < BIG_TABLE else table.wanted

    def field(self, name: str) -> Field[Any]:
        def change(value: Any) -> None:
            self.change(self.table._replace(**{name: value}))

        return Field(name, getattr(self.table, name), change)

    def seats(self, beside: Child = None) -> Child:
        seats = Seats(
            self.table,
            self._known,
            self._store,
            self._aids,
            self._focus,
            self.change,
            self._dialogs,
            self.names(),
        )
        return seats.draw(beside)

    def names(self) -> list[str]:
        """By seat. The computers' are those that they will have at the table."""
        table = self.table
        if table.is_together:
            people = {n: called(it) for n, it in enumerate(table.seats) if isinstance(it, Person)}
            return with_characters(people, table.players)
        return seat_names(table.players, (), self._store, self._settings)

    def terms(self) -> tuple[Node, Node]:
        """The lists of rules and lengths, and the way to the rulebook."""
        table = self.table
        own = [*saved_sets(self._store), preferences.preferred(self._store).rules]
        # A preset that the list has replaced stays on offer, but not a set that was just deleted.
        own += [*filter(preset_name, [self._first.rules]), table.rules]
        names = rules_names(own)
        sets = list(dict.fromkeys([*(PRESETS[key] for key in origins()), *own]))
        rules = Field("rules", sets.index(table.rules), lambda n: self.field("rules").set(sets[n]))
        length = Field("target", table.target, self._choose_length)
        browse = button(
            _("See or change the rules"),
            self._browse,
            symbol="rules",
            id="browse-rules",
            autofocus=self._focus == "browse-rules",
        )
        lists = h(
            "div.sheet-terms",
            picker(_("Rules"), {n: names[it] for n, it in enumerate(sets)}, rules),
            self._lengths.control(table, self._first.wanted, length),
        )
        return lists, browse

    def deal_button(self) -> Node:
        is_short = self.table.guests is not None and len(self.table.people) < 2
        return button(
            pgettext("new match", "Deal"),
            self._deal,
            primary=True,
            id="deal",
            data_testid="deal",
            aria_disabled=is_short or self.refusal() is not None,
            autofocus=self._focus == "deal" and self.table.guests is None,
        )

    def refusal(self) -> Child:
        if name := self.table.shared_name:
            text = _("Two players are called {name}. Change one of the names.")
            return weave(text, name=isolated(name))
        return too_many(self.table.rules, self.table.size)

    def refuse(self, why: Child, view: DialogView) -> None:
        """In that dialog, since the rulebook may have asked for the deal."""
        self._focus = "deal"
        while self._dialogs.view not in (view, None):
            self._dialogs.back()
        self._dialogs.tell(why)

    def finish(self) -> Setup:
        self._lengths.stop()
        return self._aids.enrol(self._store, self.table)

    def _with_proposal(self, table: Table) -> Table:
        """Points chosen for a small table would be reached in one round at a big one."""
        first = self._first
        if self._chosen_under or not isinstance(first.wanted, int):
            return table
        has_grown = len(first.seats) < BIG_TABLE <= len(table.seats)
        return table._replace(wanted=PROPOSED if has_grown else first.wanted)

    def _choose_length(self, target: Target) -> None:
        self._chosen_under = self.table.rules
        self.change(self.table._replace(wanted=target))

    def _browse(self) -> None:
        from huit.features.rulebook.dialog import Errand

        def play(rules: Rules) -> None:
            table = self.table._replace(rules=rules)
            while len(table.seats) > seats_dealt(rules, len(table.seats)):
                computers = [n for n, player in enumerate(table.players) if player != "human"]
                table = table.without(max(computers, default=len(table.seats) - 1))
            self.table = self._with_proposal(table)
            self._deal()

        def choose(rules: Rules) -> None:
            self.table = self.table._replace(rules=rules)

        self._focus = "browse-rules"
        self._rulebook().open(Errand(self.table.size, self.table.rules, choose, play))
