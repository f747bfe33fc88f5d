"""The whole table, as a function of one seat's scene. That seat is at the bottom."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dom import Child, Node, h
from huit.kit.house_rules.game_terms import choice_so_far, prompt_for_more
from huit.kit.language import _
from huit.play.scene import Scene, is_for_all
from huit.table import buttons, centre, guidance, outcome, seats
from huit.table.cast import Cast, with_trophy
from huit.table.controls import Controls
from huit.table.hand import Holding, hand
from huit.table.hand_over import hand_over
from huit.table.margin import margin
from huit.table.narration import latest, summary

_WIDE_HAND = 680  # pixels


class Extras(NamedTuple):
    """What the rest of the game adds to the table."""

    show_scores: Callable[[], None]
    show_known: Callable[[], None] = lambda: None
    next_steps: Child = None  # buttons, at the end of a round
    comparison: Child = None
    finale: Child = None  # the screen on which a match ends
    offer: Child = None  # a few buttons that may be ignored
    flourish: Child = None  # drawn over the table at a big moment
    cast: Cast = Cast()
    show_room: Callable[[], None] | None = None  # on the host, for when someone is away
    is_covered: bool = False  # by a curtain
    game_name: str | None = None  # in place of that of the rules


def table(
    scene: Scene,
    names: Sequence[str],
    holding: Holding,
    aside: Child,
    controls: Controls,
    extras: Extras,
) -> Node:
    sight, view, intents = scene.sight, scene.sight.view, controls.intents
    touch = seats.Touch(extras.show_scores, controls.introduce)
    others, own = seats.seats(scene, names, extras.cast, touch)
    if aside and scene.hint:
        aside = [aside, " ", buttons.known(extras.show_known)]
    is_victory = scene.phase == "match-over" and outcome.is_victory(sight)
    has_margin = (_is_wide(holding) or is_for_all(sight)) and not scene.is_over
    next_round = h(
        "button.action",
        buttons.picture("play"),
        _("Next round"),
        id="next-round",
        data_testid="next-round",
        data={"pointed": scene.is_guided and scene.phase == "round-over"},
        hidden=scene.phase != "round-over",
        on_click=intents.deal_next,
    )
    return h(
        "div",
        _outcome(scene, names, extras.cast.faces) if scene.is_over else None,
        others,
        h(
            "div.centre",
            None
            if scene.is_over
            else [centre.ring(view), centre.rules_in_force(view, extras.game_name)],
            centre.stock(scene, controls.touch_stock),
            centre.medallion(view, id="suit", data_testid="suit"),
            centre.discard(view, id="discard", data_testid="discard"),
        ),
        _talk(scene, names, aside),
        extras.offer,
        own,
        buttons.catch(scene, controls),
        h(
            "div.hand-area",
            hand(scene, holding, controls),
            buttons.call(scene, intents),
            buttons.skip(scene, intents),
        ),
        buttons.suit_picker(scene, intents),
        buttons.rank_picker(scene, intents),
        buttons.actions(scene, controls, extras.show_room),
        hand_over(scene, names, extras.cast.faces.get(view.turn, ""), intents.reveal)
        if scene.phase == "hand-over"
        else None,
        margin(sight, names) if has_margin else None,
        extras.finale,
        extras.comparison,
        h("div.endings", next_round, extras.next_steps, id="endings", hidden=not scene.is_over),
        extras.flourish,
        id="table",
        inert=scene.phase == "elsewhere" or extras.is_covered,
        data={
            "over": scene.is_over,
            "for-all": is_for_all(sight) and not scene.is_over,
            "room": bool(sight.remote),
            "victory": is_victory,
            "finale": extras.finale is not None,
            "offering": extras.offer is not None,
            "aside": bool(aside),
            "hinting": scene.hint is not None,
            "compared": extras.comparison is not None,
            "handing": scene.phase == "hand-over",
            "open-hands": bool(sight.open_hands),
            "choosing": scene.is_naming,
            "catching": scene.offers_catch,
            "can-play": scene.phase == "your-turn" and any(move.card for move in scene.legal),
        },
    )


def _is_wide(holding: Holding) -> bool:
    """The styles decide whether the margin shows. This spares a phone the work of drawing it."""
    return holding.room is not None and holding.room[0] >= _WIDE_HAND


def _outcome(scene: Scene, names: Sequence[str], faces: Mapping[int, str]) -> Node:
    headline = outcome.headline(scene.sight, names)
    is_faced = scene.sight.is_together or scene.phase == "match-over"
    if is_faced and (face := faces.get(outcome.victor(scene.sight))):
        worn = with_trophy(face, is_winner=scene.sight.winner is not None)
        return h("div.outcome.outcome-faced", worn, headline, id="outcome")
    return h("div.outcome", headline, id="outcome")


def _talk(scene: Scene, names: Sequence[str], aside: Child) -> Node:
    view = scene.sight.view
    prompt: Child = None
    line = summary(latest(view.history), names, scene.sight.you, view.rules)
    if scene.phase == "choose-more":
        line, prompt = choice_so_far(scene.chosen), prompt_for_more(scene.chosen, view)
    elif scene.legal:
        is_plain = view.legal[0].kind == "play" and not (view.owed or view.skip_pending)
        prompt = (is_plain and guidance.summons(scene.sight, names)) or guidance.prompt(view)
    else:
        line = guidance.presence(scene.sight, view.turn, names) if scene.is_held_up else line
        prompt = guidance.awaited(scene, names)
    is_refusal = isinstance(aside, Node) and aside.attributes.get("class") == "refusal"
    return h(
        "div.talk",
        h("p.talk-line", line, id="line"),
        h("p.talk-prompt", prompt, id="prompt"),
        h("p.talk-aside", h("span", aside) if aside else None, id="aside", hidden=not aside),
        id="talk",
        data={"aside": bool(aside), "refusing": is_refusal},
    )
