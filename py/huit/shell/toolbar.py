"""The toolbar."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dom import Child, Node, h, weave
from huit.engine.length import Target, Wins, read_target, write_target
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.scoring import scoring_of, usual_target
from huit.engine.tags import Person
from huit.kit.faces import portrait
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _, explain, ngettext
from huit.kit.names import target_name
from huit.kit.widgets import button, icon, tool
from huit.play.lengths import offered
from huit.play.matches import Matches
from huit.play.result import Result, name_of
from huit.play.setup import TARGETS, Setup


class Toolbar(NamedTuple):
    """It has a drawing of its own, kept until this changes: most moves leave it as it is."""

    setup: Setup  # of the person's own match
    next_rules: Rules  # those that another table size would deal
    side_title: str | None
    to_beat: Result | None
    is_muted: bool
    is_inert: bool
    language: str
    is_hosting: bool = False  # or the match has guests' seats, and no room since a reload
    visited: str | None = None  # whose table it is, on a guest's device
    challenger: Person | None = None  # whose result is to beat


class Tools(NamedTuple):
    matches: Matches
    new_match: Callable[[], None]
    choose_target: Callable[[Target], None]
    room: Callable[[], None]
    leave: Callable[[], None]
    scores: Callable[[], None]
    mute: Callable[[], None]
    help: Callable[[], None]
    menu: Callable[[], None]


@lru_cache(maxsize=1)
def toolbar(shown: Toolbar, tools: Tools) -> Node:
    def wide(symbol: str, label: str, action: Callable[[], None], hook: str | None = None) -> Node:
        content = icon(symbol), h("span", label)
        return h(f"button.tool.tool-wide.tool-{symbol}", content, data_testid=hook, on_click=action)

    speaker = [h("use.when-off", href="#icon-sound-on"), h("use.when-on", href="#icon-sound-off")]
    return h(
        "header",
        h("h1.brand", "Huit américain", lang="fr"),
        _game(shown, tools),
        h("p.to-beat", _goal(shown.to_beat, shown.challenger), id="to-beat", data_testid="to-beat"),
        wide("new", _("New match"), tools.new_match, "new-match") if not shown.visited else None,
        wide("scores", _("Scores"), tools.scores),
        h(
            "button.tool",
            h("svg.icon", speaker, aria_hidden=True),
            id="mute",
            data_testid="mute",
            aria_label=_("Mute"),
            aria_pressed=shown.is_muted,
            on_click=tools.mute,
        ),
        tool("help", _("Help"), tools.help, id="help-button"),
        tool("menu", _("Menu"), tools.menu, id="menu-button", data_testid="menu"),
        id="toolbar",
        inert=shown.is_inert,
        data={"challenged": shown.to_beat is not None},
    )


def _game(shown: Toolbar, tools: Tools) -> Node:
    if shown.visited:
        leave = button(_("Leave"), tools.leave, symbol="previous", id="leave-table")
        return h("div.toolbar-setup", leave, h("strong", shown.visited), id="visited")
    return _side_game(shown.side_title, tools.matches) if shown.side_title else _setup(shown, tools)


def _setup(shown: Toolbar, tools: Tools) -> Node:
    def picker(name: str, label: str, options: Child, choose: Callable[[str], None]) -> Node:
        box = h("select", options, id=name, autocomplete="off", on_change=choose)
        return h(f"div.picker.picker-{name}", h("label", label, for_=name), box)

    def option(target: Target) -> Node:
        is_chosen = target == shown.setup.target
        return h("option", _short_name(target), value=write_target(target), selected=is_chosen)

    rules = shown.setup.rules
    on_offer = offered(offered((*TARGETS, usual_target(rules)), rules), shown.next_rules)
    targets = map(option, dict.fromkeys((*on_offer, shown.setup.target)))
    sizes = [_size(shown, players) for players in TABLE_SIZES]
    length = picker(
        "target", _("Match"), targets, lambda text: tools.choose_target(read_target(text))
    )
    if fixed := words_of(scoring_of(rules)).no_length(is_short=True):
        length = h("p.no-length", h("small", _("Match")), " ", fixed, id="no-length")
    players = picker(
        "players", _("Players"), sizes, lambda text: tools.matches.choose_players(int(text))
    )
    if shown.is_hosting:
        content = h("small", _("Players")), " ", shown.setup.players, icon("phones")
        players = h(
            "button.room-players",
            content,
            id="players",
            aria_haspopup="dialog",
            on_click=tools.room,
        )
    return h("div.toolbar-setup", players, length, id="setup")


def _short_name(target: Target) -> str:
    if isinstance(target, Wins):
        return ngettext("{count} win", "{count} wins", target.rounds).format(count=target.rounds)
    return target_name(target)


def _size(shown: Toolbar, players: int) -> Node:
    is_chosen = players == shown.setup.players
    refusal = None if is_chosen else shown.next_rules.table_obstacle(players)
    label = f"{players} – {explain(refusal)}" if refusal else players
    return h("option", label, value=players, selected=is_chosen, disabled=refusal is not None)


def _side_game(title: str, matches: Matches) -> Node:
    back = button(_("My match"), matches.leave_side, symbol="previous", id="leave-side")
    return h("div.toolbar-setup", back, h("strong", title), id="side-game")


def _goal(result: Result | None, friend: Person | None) -> Child:
    if result and friend:
        won, lost = _("{name} won {score}–{against}"), _("{name} lost {score}–{against}")
        name = h("span.to-beat-name", name_of(friend))
        told = weave(result.told(won, lost, "{name}"), name=name)
        return h("span.to-beat-signed", portrait(friend.face), h("span", told))
    return result and result.written_in(_("To beat: {score}–{against}"))
