"""How an attack may be answered, in words. The engine is asked, so that they are never wrong."""

from huit.engine.cards import SUITS, Card, rank_of, suit_of
from huit.engine.legal import Answer, answer
from huit.engine.rules import Rules
from huit.kit.house_rules.subjects import Subject, cards_of
from huit.kit.language import _


def _answers(rules: Rules, subject: Subject, *kinds: Answer) -> list[Card]:
    """The cards that answer some attack of the subject's in one of these ways."""
    role = rules.role(subject)
    if not role.attack:
        return []
    return [
        card
        for top in cards_of(rules, subject)
        for suit in (SUITS if role.wild else [suit_of(top)])
        for card in rules.cards
        if card != top and answer(rules, top, suit, card, rules.role(card)) in kinds
    ]


def stacking(rules: Rules, subject: Subject) -> list[str]:
    cards, rank = _answers(rules, subject, "stack"), rank_of(subject)
    others = [rules.role(card) for card in cards if rank_of(card) != rank]
    sentences = []
    if len(others) < len(cards):
        sentences.append(
            _("They may answer with a card of the same rank: the total then passes to the next.")
            if all(rules.role(card).attack for card in rules.cards if rank_of(card) == rank)
            else _("They may answer with an attack of the same rank: the total then passes on.")
        )
    if any(role.wild for role in others):
        sentences.append(_("They may add any attack that has the suit to follow or is wild."))
    elif others:
        sentences.append(_("They may add any attack that has the suit to follow."))
    return sentences


def shielding(rules: Rules, subject: Subject) -> list[str]:
    """A warning for a shield that would never serve."""
    kin = [card for card in rules.cards if rank_of(card) == rank_of(subject)]
    if rules.role(subject).action != "shield" or any(rules.role(card).attack for card in kin):
        return []
    return [_("Here no card of its rank attacks, so it has nothing to stop.")]


def stopping(rules: Rules, subject: Subject) -> list[str]:
    role, cancellers = rules.role(subject), _answers(rules, subject, "cancel")
    sentences = []
    if _answers(rules, subject, "shield"):
        sentences.append(_("A shield of the same rank stops it."))
    if cancellers or (role.wild_cancels and rules.countdown):
        # A wild attack that can add to this one does so, rather than cancel it.
        adding = [card for card in _answers(rules, subject, "stack") if rules.role(card).wild]
        if adding and rules.mixed_stacking:
            sentences.append(_("They may cancel the attack with a wild that does not attack."))
        elif adding:
            sentences.append(_("They may cancel the attack with a wild of another rank."))
        else:
            sentences.append(_("They may cancel the attack with a wild."))
    if any(rules.role(card).attack for card in cancellers):
        sentences.append(_("If that wild is itself an attack, it then starts its own."))
    if role.attack and not sentences and not _answers(rules, subject, "stack"):
        return [_("No card can stop this attack.")]
    return sentences
