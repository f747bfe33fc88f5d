"""The review's small table: the pile, the step in words, and every hand face up."""

from collections.abc import Mapping
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.cards import Cards
from huit.engine.match import Match
from huit.engine.rules import BIG_TABLE
from huit.engine.view import View, view_of
from huit.features.review import words
from huit.features.review.steps import Review
from huit.kit.card_names import card_name
from huit.kit.cardface import face
from huit.kit.faces import animals_at, portrait
from huit.kit.house_rules.scorings import place_name, words_of
from huit.kit.language import _
from huit.kit.names import cards_text, level_name
from huit.kit.seating import seat_faces, seat_names, with_characters
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import icon, isolated, tool, unseen
from huit.play.sight import Sight, sight_of
from huit.play.status import animals_of, is_playable, people_of
from huit.table import centre, scores, seats
from huit.table.hand import sorted_hand
from huit.table.knowledge import knowledge


class Seating(NamedTuple):
    names: list[str]
    faces: Mapping[int, str]


def seating_of(match: Match, store: Store, settings: Settings) -> Seating:
    if is_playable(match):
        table = (match.seats, people_of(match), store, settings, animals_of(match))
        return Seating(seat_names(*table), seat_faces(*table))
    return Seating(with_characters({}, match.seats), animals_at(match.seats))


class Known:
    """The switch that shows what the seat on move could know, in place of the other hands."""

    is_shown = False

    def toggle(self) -> None:
        self.is_shown = not self.is_shown


def board(review: Review, seating: Seating, known: Known) -> Node:
    sight = sight_of(review.step.position, review.you or 0)
    view, names = sight.view, seating.names
    stock = _("Stock: {cards}").format(cards=view.stock_size)
    caption = [
        h("p.review-count", words.step_name(review), " · ", stock),
        h("p", words.story(review.step, names, review.you)),
    ]
    shown = [review.step.state.turn] if known.is_shown else seats.in_order(view)
    return h(
        "div.review-board.felt",
        head(view, caption, known),
        known_to(view_of(review.step.position, shown[0]), seating) if known.is_shown else None,
        h("div.review-hands", [_seat(review, sight, seat, seating) for seat in shown], key="hands"),
        data={"seats": len(names), "big": len(names) >= BIG_TABLE, "known": known.is_shown},
    )


def head(view: View, caption: Child, known: Known) -> Node:
    return h(
        "div.review-head",
        h("div.review-pile", centre.discard(view), centre.medallion(view)),
        h("div.review-caption", caption, id="review-caption"),
        tool(
            "eye",
            _("What can be known"),
            known.toggle,
            title=_("What can be known"),
            aria_pressed=known.is_shown,
            data_testid="review-known",
        ),
    )


def known_to(view: View, seating: Seating) -> Node:
    return h("div.review-known", knowledge(view, seating.names), key="known")


def plate(seating: Seating, seat: int, detail: str) -> Node:
    likeness = portrait(seating.faces[seat]) if seat in seating.faces else None
    name = h("strong", isolated(seating.names[seat]))
    return h("p.review-name", likeness, name, " ", h("span", detail))


def _seat(review: Review, sight: Sight, seat: int, seating: Seating) -> Node:
    state = review.step.state
    is_moving = review.step.move is not None and seat == state.turn
    roles = _roles(review, seat)
    held = (*state.hands[seat], *roles["drawn"])
    detail = cards_text(len(held)) if review.people else level_name(sight.players[seat])
    detail = words_of(sight.view.scoring).in_play(sight.view, seat) or detail
    places = state.outcome.places if state.outcome else state.gone_out
    if seat in places:
        detail = place_name(places.index(seat) + 1)
    gain = scores.gain(sight, seat)
    return h(
        "div.review-seat",
        plate(seating, seat, detail),
        _cards(held, roles, sight.view, seat),
        gain,
        role="group",
        aria_label=seating.names[seat],
        data={"seat": seat, "active": is_moving or (gain is not None and not places)},
    )


def _roles(review: Review, seat: int) -> dict[str, Cards]:
    """The cards of this seat that the step is about. A catch gives cards to another seat."""
    step, mark = review.step, review.mark
    arrivals = (event for event in step.events if event.kind in ("draw", "receive"))
    roles = {"drawn": tuple(event.card for event in arrivals if event.seat == seat)}
    if step.move and seat == step.state.turn:
        roles["played"] = played = step.move.cards
        roles["better"] = tuple(it for it in mark.better.cards if it not in played) if mark else ()
    return roles


def _cards(held: Cards, roles: Mapping[str, Cards], view: View, seat: int) -> Node | None:
    """Each card of a role is signed once, so that its twin is left plain."""
    unsigned = [(card, role) for role, cards in roles.items() for card in cards]
    wild, items = view.wild_rank(seat), []
    for card in sorted_hand(held, view.rules, "suit", wild):
        role = next((role for it, role in unsigned if it == card), None)
        if role:
            unsigned.remove((card, role))
        content = face(card, view.rules, wild), unseen(card_name(card)), sign(role)
        items.append(h("li.review-card", content, data={"card": card, "role": role}))
    return h("ul.review-cards", items) if items else None


def sign(role: str | None) -> Child:
    if role is None:
        return None
    said = {"played": _("played"), "drawn": _("drawn"), "better": _("the expert’s choice")}
    signs: dict[str, Child] = {"played": icon("next"), "drawn": "+", "better": icon("hint")}
    return [h("span.review-sign", signs[role], aria_hidden=True), unseen(", ", said[role])]
