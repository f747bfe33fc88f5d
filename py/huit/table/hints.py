"""A hint in words: the move, the obvious one that it is preferred to, then the reason."""

from collections.abc import Sequence

from dom import Child, h, weave
from huit.engine.cards import Cards, rank_of
from huit.engine.moves import Move
from huit.kit.card_names import suit_chip, the_card
from huit.kit.language import _, all_of
from huit.kit.names import cards_text, points_text
from huit.kit.widgets import isolated
from huit.players.advice import Advice
from huit.players.reasons import UNEXPLAINED, Reason
from huit.table.reason_words import sentence


def hint_text(advice: Advice, names: Sequence[str]) -> Child:
    move, reason = advice
    words = [
        _("Call “Last card!” first.") + " " if move.call else None,
        _instruction(move, reason.instead_of),
        " ",
        reason_text(reason, names),
    ]
    key = "none" if reason.kind in UNEXPLAINED else reason.kind
    return h("span", words, data_testid="advice", data={"move": str(move), "reason": key})


def reason_text(reason: Reason, names: Sequence[str]) -> Child:
    """A whole sentence, to follow the one that names the move."""
    return weave(
        sentence(reason),
        name=None if reason.seat is None else isolated(names[reason.seat]),
        suit=suit_chip(reason.suit) if reason.suit else None,
        other=suit_chip(reason.other_suit) if reason.other_suit else None,
        card=_listed(reason.cards),
        cards=cards_text(reason.count),
        points=points_text(reason.count),
        count=reason.count,
        versus=reason.versus,
    )


def _instruction(move: Move, other: Move | None) -> Child:
    rival = _listed(other.cards) if other else None
    if other is None or not other.card or (set(other.cards) <= set(move.cards) and not move.suit):
        template = _plain(move)
    elif move.suit and other.suit and rank_of(move.card) == rank_of(other.card):
        template = _("Play {card} and ask for {suit} rather than {other}.")
        rival = suit_chip(other.suit)
    elif move.card in other.cards and not move.more:
        template = _("Play {card} alone.")
    else:
        template = _rather(move)
    return weave(
        template,
        card=the_card(move.card) if move.card else None,
        cards=_listed(move.cards),
        suit=suit_chip(move.suit) if move.suit else None,
        other=rival,
    )


def _plain(move: Move) -> str:
    match move.kind:
        case "play" if move.more:
            return _("Play {cards}, in that order.")
        case "play":
            return _("Play {card} and ask for {suit}.") if move.suit else _("Play {card}.")
        case "draw":
            return _("Draw a card.")
        case "take":
            return _("Take the cards.")
        case "catch":
            return _("Catch the missed call.")
        case "pass":
            return _("Pass your turn.")
        case "wait":
            return _("Wait for your next turn.")


def _rather(move: Move) -> str:
    match move.kind:
        case "play" if move.more:
            return _("Play {cards}, in that order, rather than {other}.")
        case "play" if move.suit:
            return _("Play {card} rather than {other}, and ask for {suit}.")
        case "play":
            return _("Play {card} rather than {other}.")
        case "draw":
            return _("Draw rather than play {other}.")
        case "take":
            return _("Take the cards rather than play {other}.")
        case "pass":
            return _("Pass rather than play {other}.")
        case "wait":
            return _("Wait rather than play {other}.")
        case "catch":  # any card may still be played after it
            return _plain(move)


def _listed(cards: Cards) -> Child:
    return all_of([the_card(card) for card in cards])
