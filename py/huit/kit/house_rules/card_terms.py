"""An entry for each term that a rank may have, in the order of the editor and of the help."""

from dom import Child, h, to_text
from huit.engine.cards import JOKER, Rank
from huit.engine.rules import ALL_RANKS, Action, Role, Rules, roles
from huit.engine.rules_format import MAX_ATTACK, MAX_POINTS
from huit.kit.house_rules import marks
from huit.kit.house_rules.actions import ACTION_ENTRIES
from huit.kit.house_rules.entries import CardTerm, Telling
from huit.kit.house_rules.marks import Mark
from huit.kit.language import _, pgettext
from huit.kit.names import a_rank, any_of, counts_of_cards, points_text
from huit.kit.widgets import Field, choice, picker, switch


def ranks_in_order(rules: Rules) -> list[Rank]:
    """The deck's ranks as people list them: a short deck runs up to the ace."""
    return sorted(rules.ranks, key=lambda rank: rank == "A" and "2" not in rules.ranks)


def wild_ranks(rules: Rules) -> list[Rank]:
    return [rank for rank in ranks_in_order(rules) if rules.role(rank).wild]


def _wild_control(field: Field[bool], _rules: Rules, rank: Rank) -> Child:
    if rank == JOKER:
        return h("p.muted", _("A joker is always wild."))
    return switch(pgettext("effect", "Wild"), field)


def _wild_help(rules: Rules, rank: Rank) -> list[str]:
    if not rules.role(rank).wild:
        return []
    if rules.wild_on_wild:
        return [_("It goes on any card, and you choose the suit to follow.")]
    return [_("It goes on any card but a wild, and you choose the suit to follow.")]


def _action_control(field: Field[Action | None], rules: Rules, rank: Rank) -> Child:
    options: dict[Action | None, Child] = {None: pgettext("effect", "None")}
    for action, entry in ACTION_ENTRIES.items():
        role = rules.role(rank) if action == field.value else Role(**entry.first_terms)
        options[action] = [marks.inline([entry.mark(role)]), entry.name()]
    return choice(_("Effect"), options, field)


def _action_help(rules: Rules, rank: Rank) -> list[str]:
    role = rules.role(rank)
    return [ACTION_ENTRIES[role.action].help(role)] if role.action else []


def _action_name(role: Role) -> str | None:
    if role.action is None:
        return None
    entry = ACTION_ENTRIES[role.action]
    return "\N{NO-BREAK SPACE}".join(filter(None, (entry.name(), entry.mark(role).text)))


def _stacking_help(rules: Rules, rank: Rank) -> list[str]:
    if not rules.role(rank).stacks:
        return []
    return [_("They may answer with a card of the same rank: the total then passes to the next.")]


def _cancelling_help(rules: Rules, rank: Rank) -> list[str]:
    role = rules.role(rank)
    # A wild of the attack's own rank adds to it, where it stacks, rather than cancel it.
    cancellers = [wild for wild in wild_ranks(rules) if not (role.stacks and wild == rank)]
    if not (role.wild_cancels and cancellers):
        return [_("No card can stop this attack.")] if role.attack and not role.stacks else []
    if role.wild and role.stacks:
        sentences = [_("They may cancel the attack with a wild of another rank.")]
    else:
        sentences = [_("They may cancel the attack with a wild.")]
    if any(rules.role(wild).attack for wild in cancellers):
        sentences.append(_("If that wild is itself an attack, it then starts its own."))
    return sentences


def _barred(rules: Rules) -> list[Rank]:
    return [rank for rank in ranks_in_order(rules) if not rules.role(rank).can_finish]


def _finishing_help(rules: Rules) -> list[str]:
    ranks = to_text(any_of([a_rank(rank) for rank in _barred(rules)]))
    return [_("You may not finish on {rank}.").format(rank=ranks)] if ranks else []


def _points_control(field: Field[int | None], rules: Rules, rank: Rank) -> Child:
    unpriced = rules._replace(
        roles=roles({r: rules.role(r)._replace(points=None) for r in ALL_RANKS})
    )
    usual = _("{points}, as usual").format(points=points_text(unpriced.points(rank)))
    options: dict[int | None, str] = {n: points_text(n) for n in range(1, MAX_POINTS + 1)}
    return picker(_("Worth, if left in a hand"), {None: usual, **options}, field)


CARD_TERMS: dict[str, CardTerm] = {
    "wild": CardTerm(
        control=_wild_control,
        help=_wild_help,
        name=lambda role: pgettext("effect", "Wild") if role.wild else None,
        mark=lambda role: Mark("wild", "#96620a") if role.wild else None,
    ),
    "action": CardTerm(
        control=_action_control,
        help=_action_help,
        name=_action_name,
        mark=lambda role: ACTION_ENTRIES[role.action].mark(role) if role.action else None,
    ),
    "attack": CardTerm(
        part_of="attack",
        control=lambda field, _rules, _rank: picker(
            _("The next player takes"), counts_of_cards(MAX_ATTACK), field
        ),
    ),
    "stacks": CardTerm(
        part_of="attack",
        control=lambda field, _rules, _rank: switch(_("The same rank adds to it"), field),
        help=_stacking_help,
    ),
    "wild_cancels": CardTerm(
        part_of="attack",
        control=lambda field, _rules, _rank: switch(_("A wild cancels it"), field),
        help=_cancelling_help,
        tellings={
            "cancel": lambda _event: Telling(_("The attack is cancelled."), bubble=_("Cancelled!"))
        },
    ),
    "can_finish": CardTerm(
        control=lambda field, _rules, _rank: switch(_("You may finish on this card"), field),
        going_out=_finishing_help,
        brief=lambda rules: _("some cards cannot finish") if _barred(rules) else None,
        refusals={"last-card": lambda: _("You may not finish on {rank}.")},
    ),
    "points": CardTerm(control=_points_control),
}


def marks_of(role: Role) -> list[Mark]:
    """The wild's comes last: gilded paper already tells a wild card."""
    return [mark for term in reversed(CARD_TERMS.values()) if (mark := term.mark(role))]


def effect_name(role: Role) -> str:
    names = [name for term in CARD_TERMS.values() if (name := term.name(role))]
    return ", ".join(names) or _("No effect")
