"""The state of the table, said on request."""

from collections.abc import Sequence

from huit.engine.cards import Card
from huit.engine.rules import Rules
from huit.engine.view import View
from huit.kit.card_names import card_name, rank_name, suit_name
from huit.kit.language import _
from huit.kit.names import cards_text, figure


def top_card(view: View) -> str:
    return _("Top card: {card}.").format(card=card_name(view.top))


def suit_to_follow(view: View) -> str:
    if view.demand:
        return _("Rank demanded: {rank}.").format(rank=rank_name(view.demand))
    if view.suit is None:
        return _("Any card may be played.")
    template = _("Suit asked for: {suit}.") if view.named else _("Suit to follow: {suit}.")
    return template.format(suit=suit_name(view.suit))


def direction(view: View) -> str | None:
    """Only where it matters, and cannot be taken for granted."""
    if view.still_in > 2 and (view.rules.anticlockwise or _can_reverse(view.rules)):
        return _("Play goes clockwise.") if view.direction == 1 else _("Play goes anticlockwise.")
    return None


def _can_reverse(rules: Rules) -> bool:
    roles = [*rules.roles, *(role for _card, role in rules.card_roles)]
    return any(role.action == "reverse" for role in roles)


def pile(view: View) -> str:
    attack = _("Attack: {cards}.").format(cards=cards_text(view.owed)) if view.owed else None
    return " ".join(filter(None, (top_card(view), suit_to_follow(view), attack, direction(view))))


def card_label(card: Card, *, playable: bool, is_chosen: bool = False) -> str:
    if is_chosen:
        return _("{card}, chosen").format(card=card_name(card))
    return _("{card}, playable").format(card=card_name(card)) if playable else card_name(card)


def hand(cards: Sequence[Card], playable: set[Card]) -> str:
    labels = "; ".join(card_label(card, playable=card in playable) for card in cards)
    return _("Your hand, {count}: {cards}.").format(count=cards_text(len(cards)), cards=labels)


def opponents(view: View, names: Sequence[str], holder: int | None) -> str:
    """In the order in which they will play."""
    players = len(view.counts)
    seats = [(view.seat + step * view.direction) % players for step in range(1, players + 1)]
    counts = [
        (names[seat], _("no card left") if seat in view.gone_out else cards_text(view.counts[seat]))
        for seat in seats
        if seat != holder
    ]
    return " ".join(figure(*it) for it in [*counts, (_("Stock"), cards_text(view.stock_size))])
