"""An entry for each action and each term of a card, in the order of the editor and of the help."""

from collections.abc import Callable

from dom import Child, h, to_text
from huit.engine.cards import JOKER, SUITS, Card, rank_of, suit_of
from huit.engine.events import Event
from huit.engine.legal import Answer, answer
from huit.engine.moves import DRAW, TAKE, WAIT
from huit.engine.rules import PLAIN, Action, Role, Rules, card_roles, plain_ranks, roles
from huit.engine.rules_format import MAX_ATTACK, MAX_FINISH_DRAWS, MAX_POINTS
from huit.engine.view import View
from huit.kit.card_names import a_rank, rank_name
from huit.kit.house_rules import marks
from huit.kit.house_rules.entries import ActionEntry, CardTerm, HowTo, Telling, Tip
from huit.kit.house_rules.marks import Mark
from huit.kit.house_rules.subjects import (
    Subject,
    as_object,
    cards_of,
    is_card,
    ranks_in_order,
    whole_rank,
)
from huit.kit.language import _, any_of, capitalised, pgettext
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


def _reverse_help(rules: Rules, _role: Role) -> str:
    if rules.playing_on:
        return _("Play changes direction. If only two players are still in, you play again.")
    return _("Play changes direction. With two players, you play again.")


def _demand_help(rules: Rules, _role: Role) -> str:
    text = _(
        "You demand a rank that has no effect ({ranks}). Only that rank or another demand can "
        "then be played. The demand ends once a card is played, or everyone else has had a turn."
    )
    return text.format(ranks=", ".join(map(rank_name, plain_ranks(rules))) or "–")


def _demanding(event: Event) -> Telling:
    assert event.rank
    bubble = _("{rank}, please!").format(rank=capitalised(a_rank(event.rank)))
    return Telling(_("{name} demands {rank}."), _("You demand {rank}."), bubble, "wild", "wild")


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
                _("{name} misses a turn."),
                _("You miss a turn."),
                _("Skipped!"),
                "skip",
                of_several=_("{name} miss a turn."),
            )
        },
    ),
    "reverse": ActionEntry(
        name=lambda: pgettext("effect", "Reverse"),
        help=_reverse_help,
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
    "demand": ActionEntry(
        name=lambda: pgettext("effect", "Demand"),
        help=_demand_help,
        mark=lambda _role: Mark("demand", "#1257a8"),
        tellings={
            "demand": _demanding,
            "lapse": lambda _event: Telling(_("Nobody played {rank}: the demand is over.")),
        },
    ),
}


def _answers(rules: Rules, subject: Subject, kind: Answer) -> list[Card]:
    """The cards that answer the subject's attack in that way, as the engine has it.

    Its twin in a second pack is one, unless it stacks: that has a sentence of its own.
    """
    role = rules.role(subject)
    if not role.attack:
        return []
    return [
        card
        for top in cards_of(rules, subject)
        for suit in (SUITS if role.wild else [suit_of(top)])
        for card in rules.cards
        if answer(rules, top, suit, card, rules.role(card)) == kind
        and (card != top or kind != "stack")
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
    if rules.role(subject).stacks and not cards:
        sentences.append(_("With two packs, they may answer with its twin: the total passes on."))
    elif others and not rules.role(subject).names_suit:
        sentences.append(_("They may add any attack."))
    elif any(role.wild for role in others):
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
    if role.attack and not sentences and not role.stacks:
        return [_("No card can stop this attack.")]
    return sentences


def _wild_control(field: Field[bool], rules: Rules, subject: Subject) -> Child:
    if rules.countdown:
        return h("p.muted", _("In a countdown, your count says which rank is wild."))
    if rank_of(subject) == JOKER:
        return h("p.muted", _("A joker is always wild."))
    return switch(pgettext("effect", "Wild"), field)


def _wild_help(rules: Rules, subject: Subject) -> list[str]:
    if not (role := rules.role(subject)).wild:
        return []
    if not role.names_suit:
        if rules.wild_on_wild:
            return [_("It goes on any card. You name no suit: any card may follow it.")]
        return [_("It goes on any card but a wild. You name no suit: any suit may follow it.")]
    if rules.wild_on_wild:
        return [_("It goes on any card, and you choose the suit to follow.")]
    return [_("It goes on any card but a wild, and you choose the suit to follow.")]


def has_wilds(rules: Rules) -> bool:
    return any(rules.dealt_role(card).wild for card in rules.cards)


def has_action(rules: Rules, action: Action) -> bool:
    return any(rules.role(card).action == action for card in rules.cards)


def _wild_mark(role: Role) -> Mark | None:
    return Mark("wild" if role.names_suit else "open-wild", "#96620a") if role.wild else None


def _naming_control(field: Field[bool], rules: Rules, subject: Subject) -> Child:
    if not rules.role(subject).wild:
        return None
    return h("div.sub-terms", switch(_("Its player chooses the suit"), field))


def _open_suit_prompt(view: View) -> str | None:
    is_open = view.suit is None and not (view.owed or view.skip_pending)
    return _("Your turn: any suit will do.") if is_open and view.legal[0].card else None


def _wild_tip(view: View) -> str | None:
    wilds = [rank_of(move.card) for move in view.legal if move.suit]
    if view.owed or view.skip_pending or not wilds:
        return None
    text = _("You hold {rank}: it is wild, and lets you choose the suit.")
    return text.format(rank=a_rank(wilds[0]))


def _wild_how_to(rules: Rules) -> HowTo | None:
    text = _("After a wild, tap one of the four suits. “Cancel” puts the card back.")
    is_used = any(role.wild and role.names_suit for role in map(rules.dealt_role, rules.cards))
    return HowTo(_("Choose a suit"), text, is_laying=True) if is_used else None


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


def _demand_prompt(view: View) -> str | None:
    if not view.demand:
        return None
    if view.legal[0].card:
        text = _("You are asked for {rank}.")
    else:
        text = _("You need {rank}: draw.") if DRAW in view.legal else _("You need {rank}: pass.")
    return text.format(rank=a_rank(view.demand))


def _demand_tip(view: View) -> str | None:
    if view.demand:
        return _("Under a demand, the suit does not count, and no wild can be played.")
    return None


def _demand_how_to(rules: Rules) -> HowTo | None:
    text = _("After a card that demands, tap one of the ranks. “Cancel” puts the card back.")
    is_used = has_action(rules, "demand")
    return HowTo(_("Choose a rank to demand"), text, is_laying=True) if is_used else None


def _attack_prompt(view: View) -> str | None:
    text = _("Answer, or take {cards}.") if view.legal[0].card else _("Take {cards}.")
    return text.format(cards=cards_text(view.owed)) if TAKE in view.legal else None


def _attack_how_to(rules: Rules) -> HowTo | None:
    text = _("Answer with a bright card if you have one, or tap “Take”.")
    return HowTo(_("Face an attack"), text) if has_action(rules, "attack") else None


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


def _those(rules: Rules, is_meant: Callable[[Role], object]) -> str:
    """As the object of a verb, or empty. A rank is named whole only if all its cards are meant."""
    named: list[Subject] = []
    for rank in ranks_in_order(rules):
        cards = whole_rank(rules, rank)
        found = [card for card in cards if is_meant(rules.role(card))]
        named += [rank] if found == cards else found
    return to_text(any_of([as_object(subject) for subject in named]))


def _barred(rules: Rules) -> str:
    return _those(rules, lambda role: not role.can_finish)


def _finishing_help(rules: Rules) -> list[str]:
    ranks = _barred(rules)
    return [_("You may not finish on {rank}.").format(rank=ranks)] if ranks else []


def _staying_help(rules: Rules, subject: Subject) -> list[str]:
    role = rules.role(subject)
    if role.has_effect:
        text = _("If it is your last card, you first draw {cards}, and it still takes effect.")
    else:
        text = _("If it is your last card, you draw {cards} and stay in the round.")
    return [text.format(cards=cards_text(role.finish_draws))] if role.finish_draws else []


def _not_going_out_help(rules: Rules) -> list[str]:
    text = _("But finishing on {rank} does not count: you draw and stay in, if any card is left.")
    ranks = _those(rules, lambda role: role.finish_draws)
    return [text.format(rank=ranks)] if ranks else []


def _staying_mark(role: Role) -> Mark | None:
    return Mark("finish", "#3f4650", str(role.finish_draws)) if role.finish_draws else None


def _staying_tip(view: View) -> str | None:
    card, *others = view.hand
    count = 0 if others else view.role(card).finish_draws
    text = _("Here, you cannot go out on {rank}: playing it makes you draw {cards}.")
    return text.format(rank=as_object(card), cards=cards_text(count)) if count else None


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
        mark=_wild_mark,
        tip=Tip("wild", 80, _wild_tip),
        how_to=_wild_how_to,
    ),
    "names_suit": CardTerm(control=_naming_control, prompt=_open_suit_prompt),
    "action": CardTerm(
        control=_action_control,
        help=_action_help,
        name=_action_name,
        mark=lambda role: ACTION_ENTRIES[role.action].mark(role) if role.action else None,
        # Those of a demand, which has no term of its own.
        prompt=_demand_prompt,
        refusals={"demand": lambda: _("A rank is demanded: you need {choices}.")},
        tip=Tip("demand", 35, _demand_tip),
        how_to=_demand_how_to,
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
    "finish_draws": CardTerm(
        control=lambda field, _rules, _subject: picker(
            _("Whoever finishes on it draws"),
            {0: _("Nothing"), **counts_of_cards(MAX_FINISH_DRAWS)},
            field,
        ),
        help=_staying_help,
        going_out=_not_going_out_help,
        name=lambda role: pgettext("effect", "Draw if last") if role.finish_draws else None,
        mark=_staying_mark,
        tellings={
            "stay": lambda _event: Telling(
                _("{name} cannot go out on that, and draws {cards}."),
                _("You cannot go out on that, and draw {cards}."),
                _("Not yet!"),
                "blow",
                "blow",
            )
        },
        tip=Tip("stay", 45, _staying_tip),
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
    return sorted(found, key=lambda mark: mark == _wild_mark(role))


def effect_name(role: Role) -> str:
    names = [name for term in CARD_TERMS.values() if (name := term.name(role))]
    return ", ".join(names) or _("No effect")


def in_plain_words(effect: Role) -> str:
    """In the words of the kitchen table, rather than the editor's."""
    if effect == PLAIN:
        return _("Nothing special")
    cards = cards_text(effect.attack).replace(" ", "\xa0")
    words = {
        None: _("Changes the suit"),
        "attack": _("The next player takes {cards}").format(cards=cards),
        "skip": _("The next player misses a turn"),
        "reverse": _("Changes the direction"),
        "again": _("You play again"),
        "shield": _("Stops the attack"),
        "demand": _("Demands a rank"),
    }
    return words[effect.action]
