"""The review's small table: the pile, the step in words, and every hand face up."""

from collections.abc import Sequence

from huit.app.cardface import face
from huit.app.hand_layout import sorted_hand
from huit.app.i18n import _
from huit.app.markup import Child, Node, h, icon, unseen
from huit.app.review import Review
from huit.app.table import centre
from huit.app.words import review as words
from huit.app.words.names import card_name, cards_text, isolated, level_name, points_text
from huit.engine.cards import Card


def pile(review: Review) -> Child:
    state = review.step.state
    return [
        h("div.discard", centre.discard(state), role="img", aria_label=centre.discard_label(state)),
        h(
            "div.medallion",
            centre.medallion(state),
            role="img",
            aria_label=centre.medallion_label(state),
            data_named=state.named,
        ),
    ]


def caption(review: Review, names: Sequence[str]) -> Child:
    stock = _("Stock: {cards}").format(cards=len(review.step.state.stock))
    return [
        h("p.review-count", words.step_name(review, review.number), " · ", stock),
        h("p", [[sentence, " "] for sentence in words.story(review.step, names, review.you)]),
    ]


def hands(review: Review, names: Sequence[str]) -> Child:
    """In order of play from the left of seat 0, which comes last: nearest, as at the table."""
    return [_seat(review, seat, names[seat]) for seat in (*range(1, len(names)), 0)]


def _seat(review: Review, seat: int, name: str) -> Node:
    step, player = review.step, review.match.seats[seat]
    state, outcome = step.state, step.state.outcome
    is_moving = step.move is not None and seat == state.turn
    roles = _roles(review) if is_moving else {}
    held = (*state.hands[seat], *(card for card, role in roles.items() if role == "drawn"))
    cards = [
        _card(review, card, roles.get(card)) for card in sorted_hand(held, state.rules, "suit")
    ]
    has_won = outcome is not None and outcome.winner == seat
    gain = outcome and h("span.shown-gain", icon("trophy"), "+", points_text(outcome.points))
    return h(
        "div.review-seat",
        h(
            "p.review-name",
            h("strong", isolated(name)),
            " ",
            h("span", level_name(player))
            if review.you is None
            else h("span", cards_text(len(held))),
        ),
        h("ul.review-cards", cards) if cards else None,
        gain if has_won else None,
        role="group",
        aria_label=name,
        data_seat=seat,
        data_active=is_moving or has_won,
    )


def _roles(review: Review) -> dict[Card, str]:
    """The cards of the mover that this step is about."""
    step, critique = review.step, review.marks.get(review.number)
    roles = {event.card: "drawn" for event in step.events if event.kind in ("draw", "receive")}
    if critique and critique.better.card:
        roles[critique.better.card] = "better"
    if step.move and step.move.card:
        roles[step.move.card] = "played"
    return roles


def _card(review: Review, card: Card, role: str | None) -> Node:
    said = {"played": _("played"), "drawn": _("drawn"), "better": _("the expert’s choice")}
    signs: dict[str, Child] = {"played": icon("next"), "drawn": "+", "better": icon("hint")}
    return h(
        "li.review-card",
        face(card, review.match.rules),
        h("span.review-sign", signs[role], aria_hidden=True) if role else None,
        unseen(card_name(card), f", {said[role]}" if role else None),
        data_card=card,
        data_role=role,
    )
