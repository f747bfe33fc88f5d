"""What the person can do now, and why not something else."""

from collections.abc import Sequence

from dom import Child, h, weave
from huit.engine.cards import Card, rank_of
from huit.engine.moves import DRAW, PASS, TAKE
from huit.engine.view import View
from huit.kit.house_rules.tellings import REFUSALS
from huit.kit.language import _
from huit.kit.names import a_rank, any_of, cards_text, suit_chip, the_card
from huit.kit.widgets import isolated
from huit.play.sight import Sight


def prompt(view: View) -> str:
    """One short line for the person's turn."""
    can_play = view.legal[0].kind == "play"
    if TAKE in view.legal:
        template = _("Answer, or take {cards}.") if can_play else _("Take {cards}.")
        return template.format(cards=cards_text(view.owed))
    if PASS in view.legal:
        return _("Play, or pass.") if can_play else _("Nothing to play: pass.")
    if DRAW in view.legal:
        return _("Your turn: play or draw.") if can_play else _("Nothing to play: draw.")
    return _("Your turn.")


def summons(sight: Sight, names: Sequence[str]) -> Child:
    """With open hands there is no hand-over to say whose turn has come."""
    if sight.open_hands and not sight.view.drawn:
        return weave(_("{name} to play."), name=isolated(names[sight.view.seat]))
    return None


def why_not_card(sight: Sight, card: Card) -> Child:
    cause = sight.obstacles[card]
    if cause is None or cause == "mismatch":
        words = weave(_("Not that one: you need {choices}."), choices=what_fits(sight.view))
    else:
        words = weave(REFUSALS[cause](), card=the_card(card), rank=a_rank(rank_of(card)))
    return h("span.refusal", words)


def what_fits(view: View) -> Child:
    """The suit, the rank and the wilds that go on the pile."""
    rules = view.rules
    ranks = [] if rules.role(view.top).wild else [rank_of(view.top)]
    if rules.wild_on_wild or not view.named:
        ranks += [rank for rank in rules.ranks if rules.role(rank).wild]
    suit: list[Child] = [suit_chip(view.suit)] if view.suit else []
    return any_of([*suit, *map(a_rank, ranks)])


def why_not_draw(view: View) -> str:
    if TAKE in view.legal:
        return prompt(view)
    if view.legal[0].kind == "play" and not view.rules.free_draw:
        return _("You have a card to play, so you cannot draw.")
    if not view.drawable:
        return _("Nothing is left to draw.")
    return _("You cannot draw again this turn.")
