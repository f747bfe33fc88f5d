"""The sheet itself. It opens on the last table, so its main button alone gives a rematch."""

from collections.abc import Callable
from typing import Any

from dom import Child, Node, h, weave
from huit.engine.length import Target
from huit.engine.presets import PRESETS, preset_name
from huit.engine.rules import BIG_TABLE, Rules
from huit.features.new_match.lengths import Lengths
from huit.features.new_match.seats import Seats, too_many
from huit.features.new_match.table import Table, regulars, setup_for
from huit.features.rulebook.dialog import Errand, Rulebook
from huit.features.rulebook.saved import saved_sets
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.house_rules.origins import origins
from huit.kit.language import _, pgettext
from huit.kit.names import rules_names
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, isolated, picker, switch
from huit.play import preferences
from huit.play.lengths import PROPOSED, USUAL, Wanted, as_wanted
from huit.play.setup import seats_dealt


class Sheet:
    def __init__(
        self,
        table: Table,
        dialogs: Dialogs,
        store: Store,
        rulebook: Rulebook,
        lengths: Lengths,
        deal: Callable[..., None],
    ) -> None:
        if table.rules not in (*PRESETS.values(), *saved_sets(store)):  # a match outlives its set
            table = table._replace(rules=preferences.preferred(store).rules)
        self._chosen_under: Rules | None = None  # once a length is chosen here
        if table.wanted == USUAL:
            table = table._replace(wanted=PROPOSED)
        self._table = self._first = table
        self._dialogs = dialogs
        self._store = store
        self._rulebook = rulebook
        self._lengths = lengths
        self._start = deal
        self._known = regulars(store)
        self._focus: str | None = "deal"  # the id of a control

    def open(self) -> None:
        self._dialogs.open(self._view)

    def _change(self, table: Table, focus: str | None = None) -> None:
        self._table, self._focus = self._with_proposal(table), focus
        self._dialogs.tell(None)

    def _with_proposal(self, table: Table) -> Table:
        """Points chosen for a small table would be reached in one round at a big one."""
        first = self._first
        if self._chosen_under or not isinstance(first.wanted, int):
            return table
        has_grown = len(first.seats) < BIG_TABLE <= len(table.seats)
        return table._replace(wanted=PROPOSED if has_grown else first.wanted)

    def _choose_length(self, target: Target) -> None:
        self._chosen_under = self._table.rules
        self._change(self._table._replace(wanted=target))

    def _wanted(self) -> Wanted:
        """What to prefer from now on. Only a big table that is dealt keeps the proposal."""
        table, players = self._table, len(self._table.seats)
        if not isinstance(table.wanted, str) and self._chosen_under == table.rules:
            return as_wanted(table.wanted, table.rules, players)
        return USUAL if table.wanted == PROPOSED and players < BIG_TABLE else table.wanted

    def _field(self, name: str) -> Field[Any]:
        def change(value: Any) -> None:
            self._change(self._table._replace(**{name: value}))

        return Field(name, getattr(self._table, name), change)

    def _view(self) -> Dialog:
        table, refusal = self._table, self._refusal()
        own = [*saved_sets(self._store), preferences.preferred(self._store).rules]
        # A preset that the list has replaced stays on offer, but not a set that was just deleted.
        own += [*filter(preset_name, [self._first.rules]), table.rules]
        names = rules_names(own)
        sets = list(dict.fromkeys([*(PRESETS[key] for key in origins()), *own]))
        rules = Field("rules", sets.index(table.rules), lambda n: self._field("rules").set(sets[n]))
        browse = button(
            _("See or change the rules"),
            self._browse,
            symbol="rules",
            id="browse-rules",
            autofocus=self._focus == "browse-rules",
        )
        body = [
            Seats(table, self._known, self._focus, self._change, self._dialogs).draw(),
            self._open_hands() if table.is_together else None,
            h(
                "div.sheet-terms",
                picker(_("Rules"), {n: names[it] for n, it in enumerate(sets)}, rules),
                self._lengths.control(
                    table, self._first.wanted, Field("target", table.target, self._choose_length)
                ),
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

    def _open_hands(self) -> Node:
        why = _("Everyone sees the people’s cards, so there is no need to pass the device.")
        return h("div", switch(_("Open hands"), self._field("open_hands")), h("small", why))

    def _refusal(self) -> Child:
        if name := self._table.shared_name:
            text = _("Two players are called {name}. Change one of the names.")
            return weave(text, name=isolated(name))
        return too_many(self._table.rules, len(self._table.seats))

    def _deal(self) -> None:
        if refusal := self._refusal():
            self._focus = "deal"
            while self._dialogs.view not in (self._view, None):
                self._dialogs.back()
            self._dialogs.tell(refusal)
        else:
            self._lengths.stop()
            self._start(setup_for(self._store, self._table), target=self._wanted())

    def _browse(self) -> None:
        def play(rules: Rules) -> None:
            table = self._table._replace(rules=rules)
            while len(table.seats) > seats_dealt(rules, len(table.seats)):
                computers = [n for n, player in enumerate(table.players) if player != "human"]
                table = table.without(max(computers, default=len(table.seats) - 1))
            self._table = self._with_proposal(table)
            self._deal()

        def choose(rules: Rules) -> None:
            self._table = self._table._replace(rules=rules)

        self._focus = "browse-rules"
        self._rulebook.open(Errand(len(self._table.seats), self._table.rules, choose, play))
