"""The combinations of terms that make no game, each with its reason."""

from huit.engine.cards import JOKER, rank_of
from huit.engine.refusal import Refusal
from huit.engine.rules import ALL_RANKS, CALL_PENALTY, PLAIN, Rules


def check_playable(rules: Rules) -> None:
    """Refuse a rule set with which no game can be played."""
    _check_cards(rules)
    if not rules.call and (rules.catch or rules.call_penalty != CALL_PENALTY):
        raise Refusal("without the call, there is no missed call to catch or to pay for")
    if rules.countdown:
        _check_countdown(rules)
    if refusal := rules.table_obstacle(2):
        raise refusal


def _check_cards(rules: Rules) -> None:
    in_deck = rules.ranks
    for rank in ALL_RANKS:
        if rank not in in_deck and rules.role(rank) != PLAIN:
            raise Refusal("a deck of {deck} cards has no rank {rank}", deck=rules.deck, rank=rank)
    for card, _role in rules.card_roles:
        if card not in rules.cards:
            raise Refusal("{card} is not in this deck", card=card)
    if not all(rules.role(card).wild for card in rules.cards if rank_of(card) == JOKER):
        raise Refusal("jokers must be wild")
    if not any(rules.role(card).can_finish for card in rules.cards):
        raise Refusal("no card may be played last, so nobody could go out")


def _check_countdown(rules: Rules) -> None:
    if rules.deck != 52:
        raise Refusal("a countdown needs 52 cards: every rank from 8 to the ace, and no joker")
    if any(rules.role(card).wild for card in rules.cards):
        raise Refusal("in a countdown only the rank of a player’s count is wild, and no other card")
    if rules.penalty_scoring:
        raise Refusal("a countdown is won in one round, so it cannot have penalty scoring")
