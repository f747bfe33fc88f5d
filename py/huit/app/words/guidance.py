"""What the person can do now, and why not something else."""

from huit.app.i18n import _
from huit.app.markup import Child, weave
from huit.app.words.names import a_rank, cards_text, listed, suit_chip, the_card
from huit.engine.cards import Card, rank_of
from huit.engine.moves import DRAW, PASS, TAKE, Move
from huit.engine.round import Round, obstacle


def prompt(state: Round, legal: tuple[Move, ...]) -> str:
    """One short line for the person's turn."""
    can_play = legal[0].kind == "play"
    if TAKE in legal:
        template = _("Answer, or take {cards}.") if can_play else _("Take {cards}.")
        return template.format(cards=cards_text(state.owed))
    if PASS in legal:
        return _("Play, or pass.") if can_play else _("Nothing to play: pass.")
    if DRAW in legal:
        return _("Your turn: play or draw.") if can_play else _("Nothing to play: draw.")
    return _("Your turn.")


def why_not_card(state: Round, card: Card) -> Child:
    match obstacle(state, card):
        case "attack":
            return weave(_("You cannot answer the attack with {card}."), card=the_card(card))
        case "last-card":
            return _("You may not finish on {rank}.").format(rank=a_rank(rank_of(card)))
        case "wild-on-wild":
            return _("A wild card cannot go on another.")
    return weave(_("Not that one: you need {choices}."), choices=what_fits(state))


def what_fits(state: Round) -> Child:
    """The suit, the rank and the wilds that go on the pile."""
    rules = state.rules
    ranks = [] if rules.role(state.top).wild else [rank_of(state.top)]
    if rules.wild_on_wild or not state.named:
        ranks += [rank for rank in rules.ranks if rules.role(rank).wild]
    suit: list[Child] = [suit_chip(state.suit)] if state.suit else []
    return listed([*suit, *map(a_rank, ranks)], _("or"))


def why_not_draw(state: Round, legal: tuple[Move, ...]) -> str:
    if TAKE in legal:
        return prompt(state, legal)
    if legal[0].kind == "play" and not state.rules.free_draw:
        return _("You have a card to play, so you cannot draw.")
    if not state.drawable:
        return _("Nothing is left to draw.")
    return _("You cannot draw again this turn.")
