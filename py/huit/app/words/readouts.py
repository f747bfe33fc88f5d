"""The state of the table, said on request."""

from collections.abc import Sequence

from huit.app.i18n import _
from huit.app.setup import PERSON
from huit.app.words.names import card_name, cards_text, points_text, suit_name
from huit.engine.cards import Card
from huit.engine.match import Match
from huit.engine.round import Round


def suit_to_follow(state: Round) -> str:
    if state.suit is None:
        return _("Any card may be played.")
    template = _("Suit asked for: {suit}.") if state.named else _("Suit to follow: {suit}.")
    return template.format(suit=suit_name(state.suit))


def direction(state: Round) -> str:
    return _("Play goes clockwise.") if state.direction == 1 else _("Play goes anticlockwise.")


def shows_direction(state: Round) -> bool:
    return len(state.hands) > 2 and any(role.action == "reverse" for role in state.rules.roles)


def pile(state: Round) -> str:
    sentences = [_("Top card: {card}.").format(card=card_name(state.top)), suit_to_follow(state)]
    if state.owed:
        sentences.append(_("Attack: {cards}.").format(cards=cards_text(state.owed)))
    if shows_direction(state):
        sentences.append(direction(state))
    return " ".join(sentences)


def card_label(card: Card, *, playable: bool) -> str:
    return _("{card}, playable").format(card=card_name(card)) if playable else card_name(card)


def hand(cards: Sequence[Card], playable: set[Card]) -> str:
    labels = "; ".join(card_label(card, playable=card in playable) for card in cards)
    return _("Your hand, {count}: {cards}.").format(count=cards_text(len(cards)), cards=labels)


def opponents(state: Round, names: Sequence[str]) -> str:
    counts = [(names[s], len(cards)) for s, cards in enumerate(state.hands) if s != PERSON]
    counts.append((_("Stock"), len(state.stock)))
    return " ".join(_figure(name, cards_text(count)) for name, count in counts)


def scores(match: Match, names: Sequence[str]) -> str:
    totals = zip(names, match.scores, strict=True)
    return " ".join(_figure(name, points_text(score)) for name, score in totals)


def _figure(name: str, value: str) -> str:
    return _("{name}: {value}.").format(name=name, value=value)
