"""An entry for each action and each term of a card, in the order of the editor and of the help."""

from dom import Child, h, to_text
from huit.engine.cards import JOKER, SUITS, Card, rank_of, suit_of
from huit.engine.events import Event
from huit.engine.legal import Answer, answer
from huit.engine.moves import TAKE, WAIT
from huit.engine.rules import Action, Role, Rules, card_roles, roles
from huit.engine.rules_format import MAX_ATTACK, MAX_POINTS
from huit.engine.view import View
from huit.kit.card_names import a_rank
from huit.kit.house_rules import marks
from huit.kit.house_rules.entries import ActionEntry, CardTerm, HowTo, Telling, Tip
from huit.kit.house_rules.marks import Mark
from huit.kit.house_rules.subjects import Subject, as_object, cards_of, is_card, ranks_in_order
from huit.kit.language import _, any_of, pgettext
from huit.kit.names import cards_text, counts_of_cards, points_text
from huit.kit.widgets import Field, choice, picker, switch


def _attack_help(rules: Rules, role: Role) -> str:
    if rules.play_after_penalty:
        text = _("The next player takes {cards}, then plays as usual.")
    else:
        text = _("The next player takes {cards} and loses the turn.")
    return text.format(cards=cards_text(role.attack))


def _taking(event: Event) -> Telling:
    if event.count:
        return Telling(
            _("{name} takes {cards}."), _("You take {cards}."), sound="blow", moment="blow"
        )
    return Telling(
        _("{name} has nothing left to take."),
        _("You have nothing left to take."),
        sound="draw",
    )


ACTION_ENTRIES: dict[Action, ActionEntry] = {
    "attack": ActionEntry(
        name=lambda: pgettext("effect", "Attack"),
        help=_attack_help,
        mark=lambda role: Mark("attack", "#b8430a", f"+{role.attack}"),
        tellings={
            "attack": lambda _event: Telling(
                _("{name} owes {cards}."), _("You owe {cards}."), sound="attack"
            ),
            "take": _taking,
        },
        first_terms={"attack": 2},
    ),
    "skip": ActionEntry(
        name=lambda: pgettext("effect", "Skip"),
        help=lambda _rules, _role: _("The next player misses a turn."),
        mark=lambda _role: Mark("skip", "#6a3a9e"),
        tellings={
            "skip": lambda _event: Telling(
                _("{name} misses a turn."), _("You miss a turn."), _("Skipped!"), "skip"
            )
        },
    ),
    "reverse": ActionEntry(
        name=lambda: pgettext("effect", "Reverse"),
        help=lambda _rules, _role: _("Play changes direction. With two players, you play again."),
        mark=lambda _role: Mark("reverse", "#0a6a75"),
        tellings={"reverse": lambda _event: Telling(_("Play changes direction."), sound="reverse")},
    ),
    "again": ActionEntry(
        name=lambda: pgettext("effect", "Play again"),
        help=lambda _rules, _role: _("You take another turn at once."),
        mark=lambda _role: Mark("again", "#3d5385"),
        tellings={
            "again": lambda _event: Telling(
                _("{name} plays again."), _("You play again."), _("Again!")
            )
        },
    ),
    "shield": ActionEntry(
        name=lambda: pgettext("effect", "Shield"),
        help=lambda _rules, _role: _(
            "It stops an attack of its own rank, and nobody takes any card. At other times it "
            "does nothing."
        ),
        mark=lambda _role: Mark("shield", "#22693a"),
        tellings={
            "shield": lambda _event: Telling(
                _("The shield stops the attack."), bubble=_("Blocked!"), sound="reverse"
            )
        },
    ),
}


def _answers(rules: Rules, subject: Subject, *kinds: Answer) -> list[Card]:
    """The cards that answer the subject's attack in one of these ways, as the engine has it."""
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


def _stacking_help(rules: Rules, subject: Subject) -> list[str]:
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


def _shielding_help(rules: Rules, subject: Subject) -> list[str]:
    """A warning for a shield that would never serve."""
    kin = [card for card in rules.cards if rank_of(card) == rank_of(subject)]
    if rules.role(subject).action != "shield" or any(rules.role(card).attack for card in kin):
        return []
    return [_("Here no card of its rank attacks, so it has nothing to stop.")]


def _stopping_help(rules: Rules, subject: Subject) -> list[str]:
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


def _wild_control(field: Field[bool], rules: Rules, subject: Subject) -> Child:
    if rules.countdown:
        return h("p.muted", _("In a countdown, your count says which rank is wild."))
    if rank_of(subject) == JOKER:
        return h("p.muted", _("A joker is always wild."))
    return switch(pgettext("effect", "Wild"), field)


def _wild_help(rules: Rules, subject: Subject) -> list[str]:
    if not rules.role(subject).wild:
        return []
    if rules.wild_on_wild:
        return [_("It goes on any card, and you choose the suit to follow.")]
    return [_("It goes on any card but a wild, and you choose the suit to follow.")]


def has_wilds(rules: Rules) -> bool:
    return any(rules.dealt_role(card).wild for card in rules.cards)


def _wild_tip(view: View) -> str | None:
    wilds = [rank_of(move.card) for move in view.legal if move.suit]
    if view.owed or view.skip_pending or not wilds:
        return None
    text = _("You hold {rank}: it is wild, and lets you choose the suit.")
    return text.format(rank=a_rank(wilds[0]))


def _wild_how_to(rules: Rules) -> HowTo | None:
    text = _("After a wild, tap one of the four suits. “Cancel” puts the card back.")
    return HowTo(_("Choose a suit"), text, is_laying=True) if has_wilds(rules) else None


def _action_control(field: Field[Action | None], rules: Rules, subject: Subject) -> Child:
    options: dict[Action | None, Child] = {None: pgettext("effect", "None")}
    for action, entry in ACTION_ENTRIES.items():
        role = rules.role(subject) if action == field.value else Role(**entry.first_terms)
        options[action] = [marks.inline([entry.mark(role)]), entry.name()]
    return choice(_("Effect"), options, field)


def _action_help(rules: Rules, subject: Subject) -> list[str]:
    role = rules.role(subject)
    if role.action is None:
        return []
    return [ACTION_ENTRIES[role.action].help(rules, role), *_shielding_help(rules, subject)]


def _action_name(role: Role) -> str | None:
    if role.action is None:
        return None
    entry = ACTION_ENTRIES[role.action]
    return "\xa0".join(filter(None, (entry.name(), entry.mark(role).text)))


def has_attacks(rules: Rules) -> bool:
    return any(rules.role(card).attack for card in rules.cards)


def _attack_prompt(view: View) -> str | None:
    text = _("Answer, or take {cards}.") if view.legal[0].card else _("Take {cards}.")
    return text.format(cards=cards_text(view.owed)) if TAKE in view.legal else None


def _attack_how_to(rules: Rules) -> HowTo | None:
    text = _("Answer with a bright card if you have one, or tap “Take”.")
    return HowTo(_("Face an attack"), text) if has_attacks(rules) else None


def _passing_on_prompt(view: View) -> str | None:
    text = _("Pass the skip on, or wait.") if view.legal[0].card else _("You miss a turn: wait.")
    return text if WAIT in view.legal else None


def _passing_on_tip(view: View) -> str | None:
    text = _("Here, {rank} passes the skip on to the next player.")
    return text.format(rank=a_rank(rank_of(view.top))) if view.skip_pending else None


def _passing_on_how_to(rules: Rules) -> HowTo | None:
    text = _("Pass it on with a bright card if you have one, or tap “Wait”.")
    is_used = any(rules.role(card).passed_on for card in rules.cards)
    return HowTo(_("Face a skip"), text) if is_used else None


def _passing_on_help(rules: Rules, subject: Subject) -> list[str]:
    if not rules.role(subject).passed_on:
        return []
    return [_("They may pass it on to the next with a skip card of the same rank.")]


def _doubling_help(rules: Rules, subject: Subject) -> list[str]:
    if not rules.role(subject).doubles:
        return []
    return [_("If you finish on it, the other hands count double.")]


def _barred(rules: Rules) -> list[Subject]:
    """A rank is named whole only if none of its cards may finish."""
    barred: list[Subject] = []
    for rank in ranks_in_order(rules):
        cards = [card for card in rules.cards if rank_of(card) == rank]
        found = [card for card in cards if not rules.role(card).can_finish]
        barred += [rank] if found == cards else found
    return barred


def _finishing_help(rules: Rules) -> list[str]:
    ranks = to_text(any_of([as_object(subject) for subject in _barred(rules)]))
    return [_("You may not finish on {rank}.").format(rank=ranks)] if ranks else []


def _points_control(field: Field[int | None], rules: Rules, subject: Subject) -> Child:
    if is_card(subject):
        own = {subject: rules.role(subject)._replace(points=None)}
        unpriced = rules._replace(card_roles=card_roles(own))
    else:
        unpriced = rules._replace(roles=roles({subject: rules.role(subject)._replace(points=None)}))
    usual = _("{points}, as usual").format(points=points_text(unpriced.points(subject)))
    options: dict[int | None, str] = {n: points_text(n) for n in range(1, MAX_POINTS + 1)}
    return picker(_("Worth, if left in a hand"), {None: usual, **options}, field)


CARD_TERMS: dict[str, CardTerm] = {
    "wild": CardTerm(
        control=_wild_control,
        help=_wild_help,
        name=lambda role: pgettext("effect", "Wild") if role.wild else None,
        mark=lambda role: Mark("wild", "#96620a") if role.wild else None,
        tip=Tip("wild", 80, _wild_tip),
        how_to=_wild_how_to,
    ),
    "action": CardTerm(
        control=_action_control,
        help=_action_help,
        name=_action_name,
        mark=lambda role: ACTION_ENTRIES[role.action].mark(role) if role.action else None,
    ),
    "attack": CardTerm(
        part_of="attack",
        control=lambda field, _rules, _subject: picker(
            _("The next player takes"), counts_of_cards(MAX_ATTACK), field
        ),
        prompt=_attack_prompt,
        refusals={"attack": lambda: _("You cannot answer the attack with {card}.")},
        how_to=_attack_how_to,
    ),
    "stacks": CardTerm(
        part_of="attack",
        control=lambda field, _rules, _subject: switch(_("The same rank adds to it"), field),
        help=_stacking_help,
    ),
    "wild_cancels": CardTerm(
        part_of="attack",
        control=lambda field, _rules, _subject: switch(_("A wild cancels it"), field),
        help=_stopping_help,
        tellings={
            "cancel": lambda _event: Telling(_("The attack is cancelled."), bubble=_("Cancelled!"))
        },
    ),
    "passed_on": CardTerm(
        part_of="skip",
        control=lambda field, _rules, _subject: switch(_("The same rank passes it on"), field),
        help=_passing_on_help,
        tellings={
            "skip-pending": lambda _event: Telling(
                _("{name} must miss a turn or pass the skip on."),
                _("You must miss a turn or pass the skip on."),
                sound="skip",
            ),
            "wait": lambda _event: Telling(
                _("{name} sits this turn out."), _("You sit this turn out."), _("Skipped!"), "pass"
            ),
        },
        refusals={"skip": lambda: _("You cannot pass the skip on with {card}.")},
        prompt=_passing_on_prompt,
        tip=Tip("skip", 30, _passing_on_tip),
        how_to=_passing_on_how_to,
    ),
    "can_finish": CardTerm(
        control=lambda field, _rules, _subject: switch(_("You may finish on this card"), field),
        going_out=_finishing_help,
        brief=lambda rules: _("some cards cannot finish") if _barred(rules) else None,
        refusals={"last-card": lambda: _("You may not finish on {rank}.")},
    ),
    "doubles": CardTerm(
        control=lambda field, _rules, _subject: switch(
            _("Finishing on it doubles the other hands"), field
        ),
        help=_doubling_help,
        name=lambda role: pgettext("effect", "Doubles") if role.doubles else None,
        mark=lambda role: Mark("doubles", "#9c1f5f", "\xd72") if role.doubles else None,
    ),
    "points": CardTerm(control=_points_control),
}


def marks_of(role: Role) -> list[Mark]:
    """The wild's comes last: gilded paper already tells a wild card."""
    found = [mark for term in CARD_TERMS.values() if (mark := term.mark(role))]
    return sorted(found, key=lambda mark: mark.symbol == "wild")


def effect_name(role: Role) -> str:
    names = [name for term in CARD_TERMS.values() if (name := term.name(role))]
    return ", ".join(names) or _("No effect")
