"""What the special cards of a rule set do."""

from typing import NamedTuple

from huit.app.i18n import _, pgettext
from huit.app.words.names import cards_text
from huit.engine.cards import Rank
from huit.engine.rules import Action, Role, Rules


class Effect(NamedTuple):
    """Ranks that all do the same, and what that is."""

    ranks: tuple[Rank, ...]
    role: Role
    sentences: tuple[str, ...]


def ranks_in_order(rules: Rules) -> list[Rank]:
    """The deck's ranks as people list them: a deck of 32 runs from 7 to ace."""
    return sorted(rules.ranks, key=lambda rank: rules.deck == 32 and rank == "A")


def wild_ranks(rules: Rules) -> list[Rank]:
    return [rank for rank in ranks_in_order(rules) if rules.role(rank).wild]


def effects(rules: Rules) -> list[Effect]:
    """Wild cards first."""
    groups: dict[tuple[Role, tuple[str, ...]], list[Rank]] = {}
    for rank in ranks_in_order(rules):
        if rules.role(rank).has_effect:
            role = rules.role(rank)._replace(points=None, can_finish=True)
            groups.setdefault((role, effect_sentences(rules, rank)), []).append(rank)
    found = [Effect(tuple(ranks), role, sentences) for (role, sentences), ranks in groups.items()]
    return sorted(found, key=lambda effect: not effect.role.wild)


def action_name(action: Action | None) -> str:
    return {
        None: pgettext("effect", "None"),
        "attack": pgettext("effect", "Attack"),
        "skip": pgettext("effect", "Skip"),
        "reverse": pgettext("effect", "Reverse"),
        "again": pgettext("effect", "Play again"),
    }[action]


def effect_name(role: Role) -> str:
    names = [pgettext("effect", "Wild")] if role.wild else []
    if role.action == "attack":
        names.append(f"{action_name(role.action)}\N{NO-BREAK SPACE}+{role.attack}")
    elif role.action:
        names.append(action_name(role.action))
    return ", ".join(names) or _("No effect")


def effect_sentences(rules: Rules, rank: Rank) -> tuple[str, ...]:
    role, sentences = rules.role(rank), []
    if role.wild and rules.wild_on_wild:
        sentences.append(_("It goes on any card, and you choose the suit to follow."))
    elif role.wild:
        sentences.append(_("It goes on any card but a wild, and you choose the suit to follow."))
    match role.action:
        case "attack":
            sentences += _attack_sentences(rules, rank)
        case "skip":
            sentences.append(_("The next player misses a turn."))
        case "reverse":
            sentences.append(_("Play changes direction. With two players, you play again."))
        case "again":
            sentences.append(_("You take another turn at once."))
    return tuple(sentences)


def _attack_sentences(rules: Rules, rank: Rank) -> list[str]:
    role = rules.role(rank)
    owed = _("The next player takes {cards} and loses the turn.")
    sentences = [owed.format(cards=cards_text(role.attack))]
    if role.stacks:
        sentences.append(
            _("They may answer with a card of the same rank: the total then passes to the next.")
        )
    # A wild of the attack's own rank adds to it, where it stacks, rather than cancel it.
    cancellers = [wild for wild in wild_ranks(rules) if not (role.stacks and wild == rank)]
    if role.wild_cancels and cancellers:
        if role.wild and role.stacks:
            sentences.append(_("They may cancel the attack with a wild of another rank."))
        else:
            sentences.append(_("They may cancel the attack with a wild."))
        if any(rules.role(wild).action == "attack" for wild in cancellers):
            sentences.append(_("If that wild is itself an attack, it then starts its own."))
    elif not role.stacks:
        sentences.append(_("No card can stop this attack."))
    return sentences
