"""The review's small table: the pile, the step in words, and every hand face up."""

from collections.abc import Mapping, Sequence

from dom import Child, Node, h
from huit.engine.cards import Card
from huit.features.review import words
from huit.features.review.steps import Review
from huit.kit.faces import animals_at, portrait
from huit.kit.language import _
from huit.kit.names import cards_text, level_name
from huit.kit.widgets import icon, isolated, unseen
from huit.play.sight import Sight, sight_of
from huit.table import centre, seats
from huit.table.scoring import reckoning, standing


def board(review: Review, names: Sequence[str], people: Mapping[int, str] = {}) -> Node:
    """`people` are their faces, by seat."""
    sight = sight_of(review.step.position, review.you or 0)
    faces = {**animals_at(sight.players), **people}
    view = sight.view
    stock = _("Stock: {cards}").format(cards=view.stock_size)
    caption = [
        h("p.review-count", words.step_name(review, review.number), " · ", stock),
        h("p", words.story(review.step, names, review.you)),
    ]
    hands = [_seat(review, sight, n, names[n], faces.get(n)) for n in seats.in_order(view)]
    return h(
        "div.review-board.felt",
        h(
            "div.review-head",
            h("div.review-pile", centre.discard(view), centre.medallion(view)),
            h("div.review-caption", caption, id="review-caption"),
        ),
        h("div.review-hands", hands),
        data={"seats": len(names)},
    )


def _seat(review: Review, sight: Sight, seat: int, name: str, face: str | None) -> Node:
    state = review.step.state
    is_moving = review.step.move is not None and seat == state.turn
    roles = _roles(review, seat)
    held = (*state.hands[seat], *(card for card, role in roles.items() if role == "drawn"))
    detail = cards_text(len(held)) if review.people else level_name(sight.players[seat])
    if state.countdown:
        detail = _("count {count}").format(count=standing.shown(sight.view, seat))
    likeness = portrait(face) if face else None
    selectors, gain = ("ul.review-cards", "li.review-card"), reckoning.gain(sight, seat)
    return h(
        "div.review-seat",
        h("p.review-name", likeness, h("strong", isolated(name)), " ", h("span", detail)),
        seats.face_up(
            held,
            state.rules,
            selectors,
            lambda card: _sign(roles.get(card)),
            roles.get,
            sight.view.wild_rank(seat),
        ),
        gain,
        role="group",
        aria_label=name,
        data={"seat": seat, "active": is_moving or gain is not None},
    )


def _roles(review: Review, seat: int) -> dict[Card, str]:
    """The cards of this seat that the step is about. A catch gives cards to another seat."""
    step, critique = review.step, review.marks.get(review.number)
    arrivals = (event for event in step.events if event.kind in ("draw", "receive"))
    roles = {event.card: "drawn" for event in arrivals if event.seat == seat}
    if step.move and seat == step.state.turn:
        roles |= dict.fromkeys(critique.better.cards if critique else (), "better")
        roles |= dict.fromkeys(step.move.cards, "played")
    return roles


def _sign(role: str | None) -> Child:
    if role is None:
        return None
    said = {"played": _("played"), "drawn": _("drawn"), "better": _("the expert’s choice")}
    signs: dict[str, Child] = {"played": icon("next"), "drawn": "+", "better": icon("hint")}
    return [h("span.review-sign", signs[role], aria_hidden=True), unseen(", ", said[role])]
