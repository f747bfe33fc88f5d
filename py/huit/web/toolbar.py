"""The toolbar."""

from typing import TYPE_CHECKING

from huit.app import challenge, preferences
from huit.app.i18n import _, explain, language
from huit.app.links import write_target
from huit.app.markup import Child, h
from huit.app.result import kept_result
from huit.app.setup import TARGETS, setup_of
from huit.app.widgets import button
from huit.app.words.names import target_name
from huit.app.words.results import to_beat
from huit.engine.rules import TABLE_SIZES, Rules
from huit.web import dom

if TYPE_CHECKING:
    from huit.web.page import Page

_drawn_for: list[object] = []


def draw(page: "Page") -> None:
    setup, slot = setup_of(page.session.main_match), page.session.slot
    match = page.session.match
    goal = kept_result(match, challenge.KEY) if match.winner is None else None
    shown: list[object] = [match.id, setup, slot, goal, page.settings["sound"], language()]
    if _drawn_for == shown:
        return
    _drawn_for[:] = shown
    dom.fill("to-beat", to_beat(goal) if goal else None)
    dom.mark(dom.by_id("toolbar"), data_challenged=goal is not None or None)
    next_rules = preferences.preferred(page.store).rules
    sizes = [
        _size_option(setup.rules if n == setup.players else next_rules, n) for n in TABLE_SIZES
    ]
    dom.fill("players", sizes)
    targets = dict.fromkeys((*TARGETS, setup.target))
    dom.fill("target", [h("option", target_name(t), value=write_target(t)) for t in targets])
    for name, value in (("players", str(setup.players)), ("target", write_target(setup.target))):
        dom.by_id(name).value, dom.by_id(name).disabled = value, False
    dom.by_id("setup").hidden = slot != "game"
    dom.by_id("side-game").hidden = slot == "game"
    title = _("Deal of the day") if slot == "daily" else _("Practice")
    back = button(_("My match"), "matches.leave_side", symbol="previous", id="leave-side")
    dom.fill("side-game", [back, h("strong", title)])
    dom.mark(dom.by_id("mute"), aria_pressed=page.settings["sound"] == "off")


def _size_option(rules: Rules, players: int) -> Child:
    refusal = rules.table_obstacle(players)
    label = f"{players} – {explain(refusal)}" if refusal else players
    return h("option", label, value=players, disabled=refusal is not None)


def toggle_sound(page: "Page", _control: dom.Element) -> None:
    page.settings.update({"sound": "on" if page.settings["sound"] == "off" else "off"})
    page.commentary.wake()
    draw(page)
