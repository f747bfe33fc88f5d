"""A hint in words: the move, the obvious one that it is preferred to, why, and the chance."""

from collections.abc import Sequence

from dom import Child, Node, h, weave
from huit.engine.cards import Cards, rank_of
from huit.engine.moves import Move
from huit.kit.card_names import a_rank, suit_chip, the_card
from huit.kit.language import _, all_of, ngettext
from huit.kit.names import cards_text, percent, percentage, points_text
from huit.kit.widgets import isolated
from huit.players import SURE
from huit.players.advice import Advice
from huit.players.classic import ABOUT_TO_GO_OUT
from huit.players.reasons import Reason, ReasonKind

# What the other move would cost, from which a choice matters a little, and a lot.
_SLIGHT, _WEIGHTY = SURE // 100, 3 * SURE // 100


def hint_text(advice: Advice, names: Sequence[str], gone_out: tuple[int, ...] = ()) -> Node:
    """With a reason or with what is at stake, never both: a reason does not explain a cost."""
    move, why = advice.move, reason_text(advice.reason, names, advice.cost)
    key = advice.reason.kind if why else "none"
    if key == "goes-out" and gone_out:
        why = _("It takes the best place left.")
    words = [
        _("Call “Last card!” first.") + " " if move.call else None,
        _instruction(move, advice.instead_of),
        " ",
        why or _stake(advice.cost),
    ]
    return h("span", words, data_testid="advice", data={"move": str(move), "reason": key})


def _stake(cost: int) -> str:
    if cost < _SLIGHT:
        return _("It makes little difference.")
    return _("It is a little better.") if cost < _WEIGHTY else _("This choice matters.")


def chance_badge(chance: int) -> Node:
    number = percent(chance, SURE)
    return h(
        "span.chance",
        _("Win chance: {percent}").format(percent=percentage(chance, SURE)),
        style=f"--chance:{number}%",
        data_testid="chance",
        data={"chance": str(number)},
    )


def reason_text(reason: Reason, names: Sequence[str], cost: int = 0) -> Child:
    """A whole sentence. None with no reason, or one too small for the chance that is at stake."""
    if reason.kind == "best-odds" or (reason.kind == "sheds-points" and cost >= _WEIGHTY):
        return None
    return weave(
        _sentence(reason),
        name=None if reason.seat is None else isolated(names[reason.seat]),
        suit=suit_chip(reason.suit) if reason.suit else None,
        card=the_card(reason.card) if reason.card else None,
        cards=cards_text(reason.count),
        points=points_text(reason.count),
        count=reason.count,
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
    if reason.kind == "opponent-drew-on-suit" and count <= ABOUT_TO_GO_OUT:
        return ngettext(
            "{name} drew on {suit}, and has only one card left.",
            "{name} drew on {suit}, and has only {count} cards left.",
            count,
        )
    if reason.kind == "longest-suit" and reason.card:
        return _("Wild cards aside, it leaves {cards} in {suit}, and no suit has more.")
    sentences: dict[ReasonKind, str] = {
        "only-move": _("It is the only move."),
        "goes-out": _("It wins the round."),
        "steps-down": _("It brings the count down to {count}."),
        "catches": _("{name} will have to take {cards}."),
        "calls": _("Missing the call can cost {cards}."),
        "answers-attack": _("It avoids taking {cards}."),
        "sheds-non-finisher": _("It gets rid of {card}, which may not be played last."),
        "attacks-leader": ngettext(
            "It may hold up {name}, who has only one card left.",
            "It may hold up {name}, who has only {count} cards left.",
            count,
        ),
        "keeps-wild": _("It saves the wild card for later."),
        "longest-suit": _("It leaves {cards} in {suit}, and no suit has more."),
        "opponent-drew-on-suit": _("{name} drew on {suit}, and may have to draw again."),
        "sheds-points": _("It gets rid of {points}."),
    }
    return sentences[reason.kind]
