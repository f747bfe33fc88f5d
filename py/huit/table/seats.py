"""A seat: its name plate, and its cards face down or face up."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.cards import Card, Cards, Rank
from huit.engine.rules import BIG_TABLE, Rules
from huit.engine.view import View
from huit.kit.card_names import card_name
from huit.kit.cardface import BACK, face
from huit.kit.language import _, language, pgettext
from huit.kit.names import CHAIRS, cards_text, chairs, level_name
from huit.kit.widgets import icon, isolated, unseen
from huit.play.scene import Scene, is_for_all
from huit.play.sight import Sight
from huit.table import scores
from huit.table.cast import Cast, remark, token, with_trophy
from huit.table.hand import sorted_hand
from huit.table.narration import latest, telling

_MOST_BACKS = 12  # a wider fan says no more than its count does
_WHOLE_CARDS = {2: 14, 3: 14, 4: 7}  # that a small phone can show of a hand, by table size


class Touch(NamedTuple):
    """What touching a name plate does."""

    own: Callable[[], None]
    computer: Callable[[int, str], None]  # with its seat and its face


def in_order(view: View) -> list[int]:
    """The seats clockwise from the viewer's left, and the viewer's last: it is the nearest."""
    players = len(view.counts)
    return [(view.seat + step) % players for step in range(1, players + 1)]


def seat_id(view: View, number: int) -> str:
    """By its chair, which the styles place. The viewer's is 0."""
    return f"chair-{chairs(len(view.counts), view.seat)[number]}"


def seats(scene: Scene, names: Sequence[str], cast: Cast, touch: Touch) -> tuple[Node, Node | None]:
    """Those above the piles, and the viewer's by the hand. At a round's end, all are together."""
    view = scene.sight.view
    order = (scene.is_over and scene.sight.endings[-1].places) or in_order(view)
    *others, own = drawn = [_seat(scene, n, names[n], cast, touch) for n in order]
    if scene.is_over:
        return h("div.shown-hands" + ".shown-many" * (len(drawn) >= BIG_TABLE), drawn), None
    taken = zip(CHAIRS[len(view.counts)][1:], others, strict=True)
    around = [h("div.chair", seat, key=chair, data={"chair": chair}) for chair, seat in taken]
    if is_for_all(scene.sight):
        return h("div.opponents", around), h("div.chair", own, data={"chair": 0})
    return h("div.opponents", around), h("div.own-chair", own)


def _seat(scene: Scene, number: int, name: str, cast: Cast, touch: Touch) -> Node:
    sight, view = scene.sight, scene.sight.view
    place, count = seat_id(view, number), view.counts[number]
    bubble = _bubble(scene, number)  # what a rule has to say comes before a remark
    reaction = cast.reaction if cast.reaction and cast.reaction.seat == number else None
    words = (
        remark(reaction, cast.faces[number]) if reaction and (scene.is_over or not bubble) else None
    )
    is_open = number in sight.open_hands and number not in view.gone_out
    content = [_plate(scene, number, name, cast), words]
    if _is_own(sight, number):
        badge = h(
            "button.badge",
            content,
            unseen(". ", _("Scoreboard")),
            id=f"{place}-badge",
            data_testid="plate",
            aria_haspopup="dialog",
            on_click=touch.own,
        )
    elif sight.players[number] != "human" and not scene.is_over:
        greet = partial(touch.computer, number, cast.faces.get(number, ""))
        badge = h(
            "div.badge.greets", content, id=f"{place}-badge", data_testid="plate", on_click=greet
        )
    else:
        badge = h("div.badge", content, id=f"{place}-badge", data_testid="plate")
    if scene.is_over:
        shown = _revealed(sight, number, has_stars=cast.has_stars)
        cards: Node | None = h("div.seat-cards", shown, style=f"--cards:{count}")
    elif _is_own(sight, number):
        cards = None
    elif number in view.gone_out:
        cards = h("div.seat-cards", scores.medal(view.gone_out, number))
    elif is_open:
        cards = _open_hand(sight.open_hands[number], view.rules, view.wild_rank(number))
    else:
        last_move = token(cast.last_moves[number]) if number in cast.last_moves else None
        backs = min(count, _MOST_BACKS)
        cards = h("div.seat-cards", _fan(count, language()), last_move, style=f"--backs:{backs}")
    return h(
        "div.seat",
        badge,
        cards,
        h("div.seat-word", bubble, id=f"{place}-word", aria_hidden=True),
        id=place,
        role="group",
        aria_labelledby=f"{place}-badge",
        data_testid=None if number == sight.holder else f"seat-{number}",
        data={
            "away": number in sight.away,
            "count": count,
            "mood": reaction.mood if reaction else None,
            "next": number == _next(sight),
            "open": is_open and number != view.seat and not scene.is_over,
            "turn": number == view.turn and not sight.ending,
            "won": scene.is_over and sight.endings[-1].winner == number,
        },
    )


def _is_own(sight: Sight, number: int) -> bool:
    return number == sight.view.seat and not is_for_all(sight)


def _next(sight: Sight) -> int | None:
    """The seat to mark as next. At a small table, the direction says enough."""
    view = sight.view
    is_marked = len(view.counts) >= BIG_TABLE and not sight.ending
    return view.seat_after(view.turn) if is_marked else None


def _face_up(
    hand: Cards,
    rules: Rules,
    selectors: tuple[str, str],
    note: Callable[[Card], Child],
    wild: Rank | None = None,
) -> Node | None:
    """A hand for all to see, each card with a note. `selectors` are the list's and an item's."""
    cards = [
        h(
            selectors[1],
            face(card, rules, wild),
            unseen(card_name(card)),
            note(card),
            data={"card": card},
        )
        for card in sorted_hand(hand, rules, "suit", wild)
    ]
    return h(selectors[0], cards) if cards else None


def _plate(scene: Scene, number: int, name: str, cast: Cast) -> Child:
    sight, view, player = scene.sight, scene.sight.view, scene.sight.players[number]
    worn = with_trophy(cast.faces.get(number, ""), is_winner=number == sight.winner)
    has_medal = _is_own(sight, number) and not scene.is_over
    return [
        # Keyed, so that it pops up where the table has turned.
        h("span.badge-face", worn, _absence_mark(sight, number), key=number),
        h("span.badge-name", isolated(name)),
        " ",
        None if player == "human" else unseen(level_name(player), " "),
        unseen(_absence(sight, number), ", ") if number in sight.away else None,
        scores.score(sight, number, has_stars=cast.has_stars),
        scores.way(view, number) if scene.is_over else None,
        _dealer_mark() if number == view.dealer and not scene.is_over else None,
        unseen(", ", _("to play")) if number == view.turn and not sight.ending else None,
        _next_mark() if number == _next(sight) else None,
        scores.medal(view.gone_out, number) if has_medal else None,
    ]


def _absence(sight: Sight, number: int) -> str:
    return _("played by a computer") if number in sight.stand_ins else pgettext("player", "away")


def _absence_mark(sight: Sight, number: int) -> Node | None:
    if number not in sight.away:
        return None
    sign = icon("robot") if number in sight.stand_ins else h("span.paused")
    return h("span.absence", sign, title=_absence(sight, number), aria_hidden=True)


def _next_mark() -> Child:
    word = pgettext("player", "next")
    return [h("span.next-up", data={"words": word}, aria_hidden=True), unseen(", ", word)]


def _dealer_mark() -> Child:
    chip = h("span.dealer", icon("cards"), title=_("dealer"), aria_hidden=True)
    return [chip, unseen(", ", _("dealer"))]


@cache
def _fan(count: int, _language: str) -> Child:
    """Card backs. The styles spread them by their place and their number."""
    return (
        h("span.fan", [h("span.fan-card", h("span.card-body", BACK))] * min(count, _MOST_BACKS)),
        h("span.count.count-last" if count == 1 else "span.count", count, aria_hidden=True),
        unseen(cards_text(count)),
    )


def _open_hand(hand: Cards, rules: Rules, wild: Rank | None) -> Node:
    cards = _face_up(hand, rules, ("ul.open-cards", "li.open-card"), lambda _card: None, wild=wild)
    return h("div.seat-cards.seat-open", cards, style=f"--cards:{len(hand)}")


def _revealed(sight: Sight, number: int, *, has_stars: bool) -> Sequence[Child]:
    """A hand at the round's end: each card with its points, and their sum."""
    rules, hand = sight.view.rules, sight.shown_hands[number]
    is_long = len(hand) > _WHOLE_CARDS.get(len(sight.players), 6)
    row = "ul.shown-cards" + ".shown-crowded" * (len(hand) > 4) + ".shown-long" * is_long
    cards = _face_up(hand, rules, (row, "li.shown-card"), partial(scores.card_points, sight))
    medal = scores.medal(sight.endings[-1].places, number)
    return [medal, cards, scores.of_hand(sight, number, has_stars=has_stars)]


def _bubble(scene: Scene, number: int) -> Node | None:
    """A word for what has just singled the seat out. Said twice, it pops up twice."""
    history = scene.sight.view.history
    words = [
        w for event in latest(history) if event.seat == number and (w := telling(event).bubble)
    ]
    return h("span", words[-1], key=len(history)) if words and scene.phase != "elsewhere" else None
