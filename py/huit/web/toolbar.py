"""The toolbar, and the choices that start a new match."""

from typing import TYPE_CHECKING

from huit.app.i18n import _, explain, language
from huit.app.links import read_target, write_target
from huit.app.markup import Child, h
from huit.app.setup import TARGETS, Setup, begin, setup_of
from huit.app.widgets import button
from huit.app.words.names import target_name
from huit.engine.match import LEVELS, Match
from huit.engine.rules import TABLE_SIZES
from huit.web import dom, notice

if TYPE_CHECKING:
    from huit.web.page import Page

_drawn_for: list[object] = []


def draw(page: "Page") -> None:
    setup, slot = setup_of(page.session.main_match), page.session.slot
    shown: list[object] = [setup, slot, page.settings["sound"], language()]
    if _drawn_for == shown:
        return
    _drawn_for[:] = shown
    dom.fill("players", [_size_option(setup, size) for size in TABLE_SIZES])
    targets = dict.fromkeys((*TARGETS, setup.target))
    dom.fill("target", [h("option", target_name(t), value=write_target(t)) for t in targets])
    for name, value in (("players", str(setup.players)), ("target", write_target(setup.target))):
        dom.by_id(name).value, dom.by_id(name).disabled = value, False
    dom.by_id("setup").hidden = slot != "game"
    dom.by_id("side-game").hidden = slot == "game"
    title = _("Deal of the day") if slot == "daily" else _("Practice")
    back = button(_("My match"), "toolbar.leave_side", symbol="previous", id="leave-side")
    dom.fill("side-game", [back, h("strong", title)])
    dom.mark(dom.by_id("mute"), aria_pressed=page.settings["sound"] == "off")


def _size_option(setup: Setup, players: int) -> Child:
    refusal = setup.rules.table_obstacle(players)
    label = f"{players} – {explain(refusal)}" if refusal else players
    return h("option", label, value=players, disabled=refusal is not None)


def start(page: "Page", setup: Setup) -> None:
    """Start a new match at once, with a way back to one that was under way."""
    replace(page, begin(setup), _("A new match has started."))


def replace(page: "Page", match: Match, news: str, *, keep_any: bool = False) -> bool:
    """Put another match on the table. True if one under way was put aside, and `news` shown."""
    kept = page.session.replace(match, keep_any=keep_any)
    if kept:
        undo = button(_("Back to the previous match"), "toolbar.take_back", kept, symbol="undo")
        notice.show("replaced", news, undo)
    page.open()
    return kept is not None


def take_back(page: "Page", control: dom.Element) -> None:
    name = control.value
    notice.dismiss("replaced")
    page.session.take_back(name)
    page.open()


def new_match(page: "Page", _control: dom.Element) -> None:
    start(page, setup_of(page.session.main_match))


def set_players(page: "Page", control: dom.Element) -> None:
    start(page, setup_of(page.session.main_match)._replace(players=int(control.value)))


def set_target(page: "Page", control: dom.Element) -> None:
    start(page, setup_of(page.session.main_match)._replace(target=read_target(control.value)))


def set_level(page: "Page", control: dom.Element) -> None:
    setup = setup_of(page.session.main_match)
    level = next(level for level in LEVELS if level == control.value)
    if level != setup.level:
        start(page, setup._replace(level=level))


def leave_side(page: "Page", _control: dom.Element) -> None:
    page.session.leave_side()
    page.open()


def toggle_sound(page: "Page", _control: dom.Element) -> None:
    page.settings.update({"sound": "on" if page.settings["sound"] == "off" else "off"})
    page.commentary.wake()
    draw(page)
