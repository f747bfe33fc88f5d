"""A hint in words: the move, the obvious one that it is preferred to, then the reason."""

from collections.abc import Sequence

from dom import Child, h, weave
from huit.engine.cards import Cards, rank_of
from huit.engine.moves import Move
from huit.kit.card_names import a_rank, suit_chip, the_card
from huit.kit.language import _, all_of, ngettext
from huit.kit.names import cards_text, points_text
from huit.kit.widgets import isolated
from huit.players.advice import Advice
from huit.players.reasons import UNEXPLAINED, Reason, ReasonKind


def hint_text(advice: Advice, names: Sequence[str], gone_out: tuple[int, ...] = ()) -> Child:
    move, reason = advice
    why = reason_text(reason, names)
    if reason.kind == "goes-out" and gone_out:
        why = _("It takes the best place left.")
    words = [
        _("Call “Last card!” first.") + " " if move.call else None,
        _instruction(move, reason.instead_of),
        " ",
        why,
    ]
    key = "none" if reason.kind in UNEXPLAINED else reason.kind
    return h("span", words, data_testid="advice", data={"move": str(move), "reason": key})


def reason_text(reason: Reason, names: Sequence[str]) -> Child:
    """A whole sentence, to follow the one that names the move."""
    return weave(
        _sentence(reason),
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
    if move.rank and other and other.rank and other.rank != move.rank:
        template = _("Play {card} and demand {rank} rather than {other}.")
        rival = a_rank(other.rank)
    elif other is None or not other.card or (set(other.cards) <= set(move.cards) and not move.suit):
        template = _plain(move)
    elif move.suit and other.suit and rank_of(move.card) == rank_of(other.card):
        template = _("Play {card} and ask for {suit} rather than {other}.")
        rival = suit_chip(other.suit)
    elif move.card in other.cards and not move.more:
        template = _("Play {card} alone.")
    else:
        template = _rather(move)
    return move_text(template, move, rival)


def move_text(template: str, move: Move, other: Child = None) -> Child:
    return weave(
        template,
        card=the_card(move.card) if move.card else None,
        cards=_listed(move.cards),
        suit=suit_chip(move.suit) if move.suit else None,
        rank=a_rank(move.rank) if move.rank else None,
        other=other,
    )


def _plain(move: Move) -> str:
    if move.more:
        return _("Play {cards}, in that order.")
    if move.rank:
        return _("Play {card} and demand {rank}.")
    return {
        "play": _("Play {card} and ask for {suit}.") if move.suit else _("Play {card}."),
        "draw": _("Draw a card."),
        "take": _("Take the cards."),
        "catch": _("Catch the missed call."),
        "pass": _("Pass your turn."),
        "wait": _("Wait for your next turn."),
    }[move.kind]


def _rather(move: Move) -> str:
    if move.more:
        return _("Play {cards}, in that order, rather than {other}.")
    if move.rank:
        return _("Play {card} rather than {other}, and demand {rank}.")
    if move.suit:
        return _("Play {card} rather than {other}, and ask for {suit}.")
    return {
        "play": _("Play {card} rather than {other}."),
        "draw": _("Draw rather than play {other}."),
        "take": _("Take the cards rather than play {other}."),
        "catch": _plain(move),  # any card may still be played after it
        "pass": _("Pass rather than play {other}."),
        "wait": _("Wait rather than play {other}."),
    }[move.kind]


def _listed(cards: Cards) -> Child:
    return all_of([the_card(card) for card in cards])


def _sentence(reason: Reason) -> str:
    """None says "you": the review tells them of anybody's move."""
    count = reason.count
    sentences: dict[ReasonKind, str] = {
        "only-move": _("It is the only move."),
        "goes-out": _("It wins the round."),
        "steps-down": _("It brings the count down to {count}."),
        "catches": _("{name} will have to take {cards}."),
        "calls": _("Missing the call can cost {cards}."),
        "answers-attack": _("It avoids taking {cards}."),
        "passes-skip": _("It passes the skip on to {name}."),
        "attacks-leader": ngettext(
            "It holds up {name}, who has only one card left.",
            "It holds up {name}, who has only {count} cards left.",
            count,
        ),
        "turns-away": _("It turns play away from {name}, who is close to going out."),
        "attacks": _("{name} may have to take {cards}."),
        "skips": _("It makes {name} miss a turn."),
        "plays-again": _("It gives another turn, with a card to follow it."),
        "opponent-drew-on-suit": _("{name} drew on {suit}, and may have to draw again."),
        "leader-drew-on-suit": ngettext(
            "{name} drew on {suit}, and has only one card left.",
            "{name} drew on {suit}, and has only {count} cards left.",
            count,
        ),
        "opponent-drew-later": _("{name} drew on {suit} more recently than on {other}."),
        "avoids-named-suit": _("{name} asked for {suit}: that suit is best avoided."),
        "scarce-suit": ngettext(
            "Following {suit} is harder: {count} hidden card, against {versus}.",
            "Following {suit} is harder: {count} hidden cards, against {versus}.",
            count,
        ),
        "hard-to-switch": ngettext(
            "Changing suit on it is harder: {count} hidden card of that rank, against {versus}.",
            "Changing suit on it is harder: {count} hidden cards of that rank, against {versus}.",
            count,
        ),
        "longest-suit": _("It favours the hand’s longest suit, with {cards} left in {suit}."),
        "keeps-follow-up": _("It leaves {card} ready to follow."),
        "keeps-wild": _("It saves the wild card for later."),
        "keeps-answer": _("It keeps {card} to answer an attack."),
        "keeps-action": _("It saves {card} and its effect for a better moment."),
        "keeps-pair": _("It keeps {card}, a pair to change suit with."),
        "sheds-card": _("It brings the hand down to {cards}."),
        "sheds-twins": _("It gets rid of {cards} at once."),
        "sheds-non-finisher": _("It gets rid of {card}, which may not be played last."),
        "sheds-points": _("It gets rid of {points}."),
        "sheds-in-time": _("{name} may soon go out: it is time to get rid of {points}."),
        "close-call": _("It is a close choice: the two are about as good."),
        "best-odds": _("The expert prefers it, for no simple reason."),
    }
    return sentences[reason.kind]
