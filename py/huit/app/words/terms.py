"""The terms of a rule set that hold for every card: dealing, drawing, going out and scoring."""

from huit.app.i18n import _
from huit.app.markup import to_text
from huit.app.words.effects import effects, ranks_in_order
from huit.app.words.names import a_rank, cards_text, listed, points_text
from huit.engine.rules import CALL_PENALTY, MAX_RESHUFFLES, TABLE_SIZES, Rules


def dealing(rules: Rules) -> list[str]:
    decks = {
        32: _("The game uses 32 cards, from 7 to ace."),
        52: _("The game uses 52 cards."),
        54: _("The game uses 52 cards and two jokers."),
    }
    if rules.hand:
        hands = _("Each player gets {cards}.").format(cards=cards_text(rules.hand))
    else:
        hands = _("Each player gets 7 cards with two players, 5 with three or four.")
    piles = _("The rest is the stock. One card is turned up to start the discard pile.")
    order = _("Play starts at the dealer’s left, and goes clockwise.")
    return [decks[rules.deck], hands, piles, *_starter(rules), order]


def _starter(rules: Rules) -> list[str]:
    plain = sum(not rules.role(card).has_effect for card in rules.cards)
    if plain == rules.deck:
        return []
    if plain > max(rules.hand_size(players) * players for players in TABLE_SIZES):
        return [_("It is never a special card.")]
    return [_("It is a special card only if no other is left, and then it has no effect.")]


def drawing(rules: Rules) -> list[str]:
    if rules.free_draw:
        return [_("You may draw even if you could play."), _free_draws(rules.draws)]
    return [_("If you can play, you must."), _forced_draws(rules.draws)]


def _forced_draws(limit: int | None) -> str:
    if limit is None:
        return _("If not, draw until a card fits, and play it.")
    if limit == 1:
        return _("If not, draw one card. Play it if it fits; otherwise, pass.")
    return _(
        "If not, draw up to {cards}, one at a time. Play the first that fits; if none does, pass."
    ).format(cards=cards_text(limit))


def _free_draws(limit: int | None) -> str:
    if limit is None:
        return _(
            "You may play at any point. Drawing stops at the first card that fits: "
            "only then may you pass."
        )
    if limit == 1:
        return _("You draw one card at most. Then play any card that fits, or pass.")
    return _(
        "You may play at any point. Drawing stops after {cards}, or at the first that fits: "
        "only then may you pass."
    ).format(cards=cards_text(limit))


def going_out(rules: Rules) -> list[str]:
    sentences = []
    if rules.call:
        call = _("Call “Last card!” before you play your last card but one, or you draw {cards}.")
        sentences.append(call.format(cards=cards_text(CALL_PENALTY)))
    if barred := [rank for rank in ranks_in_order(rules) if not rules.role(rank).can_finish]:
        choices = to_text(listed([a_rank(rank) for rank in barred], _("or")))
        sentences.append(_("You may not finish on {rank}.").format(rank=choices))
    if any(effect.role.action for effect in effects(rules)):
        sentences.append(_("Your last card wins you the round at once: its effect is not played."))
    else:
        sentences.append(_("Your last card wins you the round."))
    return sentences


def winning(target: int | None) -> str:
    if target is None:
        return _("The match is a single round: whoever wins it wins the match.")
    return _("The first to reach {points} wins the match.").format(points=points_text(target))


def running_out() -> list[str]:
    reshuffle = _(
        "The discard pile, less its top card, is shuffled into a new stock, at most {limit} times "
        "a round. With nothing left to draw, a player who cannot play passes."
    )
    blocked = _(
        "If everyone passes in turn without drawing, the round is blocked: the hand worth the "
        "fewest points wins, and scores the others. A tie goes to the hand with fewer cards, then "
        "to the first player from the dealer’s left."
    )
    return [reshuffle.format(limit=MAX_RESHUFFLES), blocked]
