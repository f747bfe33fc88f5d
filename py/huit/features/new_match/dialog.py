"""The sheet itself. It opens on the last table, so its main button alone gives a rematch."""

from collections.abc import Callable

from dom import Node, h
from huit.features.new_match.form import Form, Tools
from huit.features.new_match.table import Table
from huit.kit.dialogs import Dialog
from huit.kit.language import _
from huit.kit.widgets import button, switch


class Sheet:
    def __init__(
        self,
        table: Table,
        tools: Tools,
        deal: Callable[..., None],
        on_phones: Callable[[Table], None],
        on_join: Callable[[], None],
    ) -> None:
        """`on_phones` opens a room, with the rules and the length chosen so far."""
        self._form = Form(table, tools, self._deal)
        self._dialogs = tools.dialogs
        self._start = deal
        self._on_phones = on_phones
        self._on_join = on_join

    def open(self) -> None:
        self._dialogs.open(self._view)

    def _view(self) -> Dialog:
        form = self._form
        open_hands = self._open_hands() if form.table.is_together else None
        phones = button(
            _("Each on their own phone"),
            lambda: self._on_phones(form.table),
            symbol="phones",
            id="own-phones",
        )
        join = button(_("Join a table"), self._on_join, symbol="scan", id="join-table")
        lists, browse = form.terms()
        body = [form.seats(phones), open_hands, lists, h("div.sheet-links", browse, join)]
        return Dialog("new", _("New match"), body, form.deal_button(), form.refusal())

    def _open_hands(self) -> Node:
        why = _("Everyone sees the people’s cards, so there is no need to pass the device.")
        return h("div", switch(_("Open hands"), self._form.field("open_hands")), h("small", why))

    def _deal(self) -> None:
        if refusal := self._form.refusal():
            self._form.refuse(refusal, self._view)
        else:
            self._start(self._form.finish(), target=self._form.wanted())
