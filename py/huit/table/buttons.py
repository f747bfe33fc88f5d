"""The buttons by the hand."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from dom import Child, Node, h, weave
from huit.engine.cards import Rank, Suit, rank_of
from huit.engine.moves import CATCH, DRAW, PASS, TAKE, WAIT, Move
from huit.engine.view import View
from huit.kit.card_names import rank_index, rank_name, suit_name, suit_symbol
from huit.kit.cardface import BACK
from huit.kit.language import _, capitalised, ngettext
from huit.kit.names import cards_text
from huit.kit.widgets import icon, unseen
from huit.play.scene import Intents, Scene, is_for_all
from huit.table.controls import Controls
from huit.table.shortcuts import SUIT_KEYS, rank_keys

_Named: TypeAlias = Literal["suit", "rank"]
_MOST_ABREAST = 6  # buttons across a small phone


def picture(name: str) -> Node:
    """An icon that a button shows only to a child, who cannot read its label."""
    return h("span.for-child", icon(name))


def actions(scene: Scene, controls: Controls, show_room: Callable[[], None] | None) -> Node:
    view, legal = scene.sight.view, scene.legal if scene.phase == "your-turn" else ()
    offered = next((move for move in (TAKE, WAIT, PASS) if move in legal), DRAW)
    is_laying = scene.phase == "choose-more"
    way_out = _way_out(show_room) if show_room and scene.is_held_up else None

    def action(move: Move, label: Child, act: Callable[[], None]) -> Node:
        return h(
            "button.action.action-urgent" if move == TAKE else "button.action",
            label,
            id=move.kind,
            data_testid=move.kind,
            data={
                "hinted": scene.hint is not None and scene.hint.move == move,
                "pointed": move in legal and move == scene.pointed,
            },
            hidden=move != offered or is_laying or bool(way_out) or is_for_all(scene.sight),
            aria_disabled=move not in legal,
            on_click=act,
        )

    owed = [h("span.action-count", view.owed, aria_hidden=True), unseen(cards_text(view.owed))]
    return h(
        "div.actions",
        h(
            "button.round-button",
            icon("hint"),
            id="hint",
            data_testid="hint",
            aria_label=_("Hint"),
            aria_disabled=not scene.legal,
            hidden=is_laying or not scene.sight.allows_help,
            on_click=controls.hint,
        ),
        action(DRAW, [h("span.for-child", BACK), _("Draw"), _draws_left(view)], controls.draw),
        action(TAKE, [picture("cards"), weave(_("Take {cards}"), cards=owed)], controls.take),
        action(PASS, [picture("pass"), _("Pass")], controls.pass_turn),
        action(WAIT, [picture("pass"), _("Wait")], controls.pass_turn),
        _laying(scene, controls.intents) if is_laying else None,
        way_out,
        id="actions",
        hidden=scene.offers_skip,
    )


def _way_out(show_room: Callable[[], None]) -> Node:
    """For the host, while the match waits for someone who is away."""
    return h(
        "button.action",
        _("What now?"),
        id="show-room",
        data_testid="show-room",
        aria_haspopup="dialog",
        aria_describedby="line",
        on_click=show_room,
    )


def _laying(scene: Scene, intents: Intents) -> Child:
    """While cards may join those chosen, these take the place of the usual two."""

    def is_complete(move: Move | None) -> bool:
        return move is not None and move.cards == scene.chosen

    count = len(scene.chosen)
    cards = [h("span.action-count", count, aria_hidden=True), unseen(cards_text(count))]
    return [
        h(
            "button.round-button",
            icon("close"),
            id="put-back",
            aria_label=_("Cancel"),
            on_click=intents.put_back,
        ),
        h(
            "button.action",
            picture("check"),
            weave(_("Lay {cards}"), cards=cards),
            id="lay",
            data_testid="lay",
            data={
                "hinted": is_complete(scene.hint.move if scene.hint else None),
                "pointed": is_complete(scene.pointed),
            },
            on_click=intents.lay,
        ),
    ]


def _draws_left(view: View) -> Child:
    if view.rules.draws is None or view.rules.draw_ends_turn:
        return None
    left = view.rules.draws - (view.drawn if view.turn == view.seat else 0)
    spoken = ngettext("{count} draw left", "{count} draws left", left).format(count=left)
    # Dots, once drawing has begun: a figure here would be read as the number of cards to draw.
    dots = [h("i", data={"spent": n >= left}) for n in range(view.rules.draws)]
    is_begun = 0 < left < view.rules.draws
    return [h("span.draws-left", dots) if is_begun else None, unseen(", ", spoken)]


def known(show: Callable[[], None]) -> Node:
    """Only ever beside a hint, which has already marked the match as helped."""
    return h("button.known", _("Clues"), id="known", data_testid="known", on_click=show)


def call(scene: Scene, intents: Intents) -> Node:
    return h(
        "button.call",
        h("svg.icon.when-on", h("use", href="#icon-check"), aria_hidden=True),
        h("span.for-child.when-off", icon("call")),
        h("span", _("Last card!")),
        id="call",
        data_testid="call",
        hidden=not scene.offers_call,
        aria_pressed=scene.is_calling,
        on_click=intents.toggle_call,
    )


def catch(scene: Scene, controls: Controls) -> Node:
    """The same whether the call was made or not: the game is to have noticed."""
    return h(
        "button.catch",
        picture("eye"),
        _("Catch!"),
        id="catch",
        data_testid="catch",
        data={
            "hinted": scene.hint is not None and scene.hint.move == CATCH,
            "pointed": scene.pointed == CATCH,
        },
        hidden=not scene.offers_catch,
        on_click=controls.catch,
    )


def skip(scene: Scene, intents: Intents) -> Node | None:
    """Where the hand was, for someone who would rather not watch the computers finish."""
    if not scene.offers_skip:
        return None
    return h(
        "button.action.skip",
        icon("play"),
        _("Skip to the round’s end"),
        id="skip",
        data_testid="skip",
        aria_disabled=scene.is_skipping,
        on_click=intents.skip,
    )


def suit_picker(scene: Scene, intents: Intents) -> Node:
    def option(key: str, suit: Suit) -> Node:
        label = [suit_symbol(suit), h("span", capitalised(suit_name(suit)))]
        return _option(scene, "suit", suit, label, key, intents.choose_suit)

    options = [option(key, suit) for key, suit in SUIT_KEYS.items()]
    return _picker(scene, "suit", _("Ask for a suit"), options, intents)


def rank_picker(scene: Scene, intents: Intents) -> Node:
    view = scene.sight.view

    def option(key: str, rank: Rank) -> Node:
        held = sum(rank_of(card) == rank for card in view.hand)
        label = [
            h("b", rank_index(rank), aria_hidden=True),
            h("span.rank-held", [h("i")] * held),
            unseen(rank_name(rank), ", ", _("{count} in hand").format(count=held)),
        ]
        return _option(scene, "rank", rank, label, key, intents.choose_rank)

    ranks = rank_keys(view.rules) if scene.phase == "choose-rank" else {}
    options = [option(key, rank) for key, rank in ranks.items()]
    return _picker(scene, "rank", _("Demand a rank"), options, intents)


def _option(
    scene: Scene, what: _Named, value: str, label: Child, key: str, choose: Callable[[str], None]
) -> Node:
    def is_named_by(move: Move | None) -> bool:
        return move is not None and move.cards == scene.chosen and value in (move.suit, move.rank)

    is_hinted = is_named_by(scene.hint.move if scene.hint else None)
    return h(
        "button.suit-choice",
        label,
        unseen(" (", _("Hint"), ")") if is_hinted else None,
        h("kbd", key, aria_hidden=True) if what == "suit" or value == "T" else None,
        data={what: value, "hinted": is_hinted, "pointed": is_named_by(scene.pointed)},
        aria_keyshortcuts=key,
        on_click=partial(choose, value),
    )


def _picker(
    scene: Scene, what: _Named, question: str, options: list[Node], intents: Intents
) -> Node:
    columns = len(options) if len(options) <= _MOST_ABREAST else (len(options) + 1) // 2
    return h(
        "div.suit-picker" if what == "suit" else "div.suit-picker.rank-picker",
        h("p", question, id=f"{what}-question"),
        h("div.suit-choices", options, style=f"--across:{columns}"),
        h("button.button.suit-cancel", picture("undo"), _("Cancel"), on_click=intents.put_back),
        id=f"{what}-picker",
        data_testid=f"{what}-picker",
        role="group",
        aria_labelledby=f"{what}-question",
        hidden=scene.phase != f"choose-{what}",
    )
