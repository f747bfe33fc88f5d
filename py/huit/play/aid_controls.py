"""A person's aids as switches, wherever that person is shown."""

from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.tags import Person
from huit.kit.faces import portrait
from huit.kit.language import _, pgettext
from huit.kit.widgets import Field, icon, switch, unseen
from huit.play.aids import AIDS, CHILD, PRINT


class AidControls(NamedTuple):
    in_use: Container[str]
    turn: Callable[[str, bool], object]  # an aid, on or off
    prefix: str = ""  # of their ids
    sets_levels: bool = False

    def child(self) -> Child:
        note = _("Pictures, a voice and a pointing hand.")
        if self.sets_levels:
            note = _("Pictures, a voice, a pointing hand and gentle opponents.")
        return [self._switch(CHILD), h("p.muted.switch-note", note)]

    def large_print(self) -> Node:
        return self._switch(PRINT)

    def folded(self) -> Node:
        summary = h("summary", _("Aids"), _marks(self.in_use), icon("next"))
        return h("details.aids", summary, h("div", self.child(), self.large_print()))

    def _switch(self, aid: str) -> Node:
        field = Field(self.prefix + aid, aid in self.in_use, partial(self.turn, aid))
        return switch(_name(aid), field)


def _marks(in_use: Container[str]) -> Child:
    """A small sign for each."""
    signs = {CHILD: icon("child"), PRINT: h("span.print-sign", aria_hidden=True)}
    return [h("span.aid-mark", signs[it], unseen(" ", _name(it))) for it in AIDS if it in in_use]


def marked(person: Person, in_use: Container[str]) -> Node:
    """Their portrait, which wears those signs."""
    return h("span.with-aids", portrait(person.face), _marks(in_use))


def _name(aid: str) -> str:
    return pgettext("switch", "For a child") if aid == CHILD else _("Large print")
