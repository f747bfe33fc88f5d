"""The table of a question. It is drawn from the view of the seat on move, and hides the rest."""

from collections.abc import Callable
from functools import partial

from dom import Node, h
from huit.engine.cards import Card
from huit.engine.view import View
from huit.features.review import board
from huit.features.review.question import Question
from huit.features.review.seating import Seating
from huit.kit.cardface import BACK, face
from huit.kit.language import _
from huit.kit.names import cards_text
from huit.kit.widgets import spaced, unseen
from huit.play.status import is_together
from huit.table import readouts, scores, seats
from huit.table.hand_layout import sorted_hand
from huit.table.narration import latest, narrate

_MOST_BACKS = 8


def question_board(
    question: Question, seating: Seating, touch: Callable[[Card], None], known: board.Known
) -> Node:
    view, names = question.view, seating.names
    you = None if is_together(question.mark.position) else view.seat
    caption = [
        h("p.review-count", _("Stock: {cards}").format(cards=view.stock_size)),
        h("p", spaced(narrate(latest(view.history), names, you, view.rules))),
    ]
    others = [_other(view, seat, seating) for seat in seats.in_order(view) if seat != view.seat]
    hand = sorted_hand(view.hand, view.rules, "suit", view.wild_rank(view.seat))
    own = h(
        "div.review-seat.question-own",
        board.plate(seating, view.seat, scores.of_seat(view, view.seat)),
        h(
            "ul.review-cards.question-hand",
            [_card(question, card, touch) for card in hand],
            data_testid="question-hand",
        ),
        role="group",
        aria_label=names[view.seat],
        data={"active": True},
    )
    above = board.known_to(view, seating) if known.is_shown else h("div.question-others", others)
    return h("div.review-board.question-board.felt", board.head(view, caption, known), above, own)


def _other(view: View, seat: int, seating: Seating) -> Node:
    count = view.counts[seat]
    return h(
        "div.review-seat",
        board.plate(seating, seat, scores.of_seat(view, seat)),
        h("p.question-backs", [BACK] * min(count, _MOST_BACKS)),
        h("strong", cards_text(count)),
    )


def _card(question: Question, card: Card, touch: Callable[[Card], None]) -> Node:
    view, is_chosen = question.view, card in question.chosen
    is_playable = any(card in move.cards for move in view.moves)
    role = "played" if is_chosen else None
    if question.outcome and card in question.mark.better.cards:
        role = "better"
    content = [
        face(card, view.rules, view.wild_rank(view.seat)),
        unseen(readouts.card_label(card, playable=is_playable, is_chosen=is_chosen)),
        board.sign(role) if role == "better" else None,
    ]
    is_out_of_reach = not question.may_touch(card)
    control = h(
        "button",
        content,
        aria_disabled=is_out_of_reach,
        data={"card": card},
        on_click=partial(touch, card),
    )
    data = {"role": role, "playable": is_playable, "dim": is_out_of_reach and not role}
    return h("li.review-card", control if is_playable else content, key=card, data=data)
