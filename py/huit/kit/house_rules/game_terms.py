"""An entry for each term of a whole game, in the order of the editor and of the help."""

from dom import Child, h, weave
from huit.engine.cards import Card, Cards, are_neighbours, rank_of
from huit.engine.events import MOVES
from huit.engine.legal import is_laid_alone, joiners, may_follow, may_run
from huit.engine.moves import DRAW
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.rules_format import MAX_DRAWS, MAX_HAND
from huit.engine.view import View
from huit.kit.card_names import a_rank, the_card
from huit.kit.house_rules.call_terms import CALL_TERMS
from huit.kit.house_rules.card_terms import CARD_TERMS, has_action, has_wilds, marks_of
from huit.kit.house_rules.entries import CardTerm, GameTerm, HowTo, Tip, Topic
from huit.kit.house_rules.scorings import SCORING_TERMS
from huit.kit.language import _, any_of, ngettext
from huit.kit.names import cards_text, counts_of_cards
from huit.kit.widgets import Field, choice, picker, switch


def _decks() -> dict[int, tuple[str, str]]:
    return {
        32: (_("7 to ace"), _("A pack has 32 cards, from 7 to ace.")),
        36: (_("6 to ace"), _("A pack has 36 cards, from 6 to ace.")),
        52: (_("no jokers"), _("A pack has 52 cards.")),
        54: (_("2 jokers"), _("A pack has 52 cards and two jokers.")),
    }


def _deck_control(field: Field[int]) -> Child:
    options: dict[int, Child] = {n: [n, h("small", words[0])] for n, words in _decks().items()}
    return choice(_("Cards in the deck"), options, field)


def _packs_help(rules: Rules) -> dict[Topic, str]:
    if rules.two_packs:
        return {"deal": _("Two packs are shuffled together.")}
    return {"deal": _("With five players or more, two packs are shuffled together.")}


def _hand_help(rules: Rules) -> dict[Topic, str]:
    if rules.hand:
        return {"deal": _("Each player gets {cards}.").format(cards=cards_text(rules.hand))}
    return {"deal": _("Each player gets 7 cards with two players, 5 with more.")}


def starter_help(rules: Rules) -> list[str]:
    """What the card turned up does, or why it does nothing."""
    roles = [rules.dealt_role(card) for card in rules.cards]
    if rules.starter_counts:
        sentences = [
            _("It takes effect as if the dealer had played it, which may change who starts.")
        ]
        if has_wilds(rules):
            sentences.append(_("If it is wild, any suit may follow."))
        if has_action(rules, "demand"):
            sentences.append(_("It never demands a rank."))
        return sentences
    plain = sum(not role.has_effect for role in roles)
    # A card that only matters as the last of a hand is listed as special, yet it may start.
    if plain == rules.deck or any(marks_of(role) and not role.has_effect for role in roles):
        return []
    if all(plain * rules.packs(n) > rules.hand_size(n) * n for n in TABLE_SIZES):
        return [_("It is never a special card.")]
    return [_("It is a special card only if no other is left, and then it has no effect.")]


def _starter_tip(view: View) -> str | None:
    is_starter = len(view.pile) == 1 and not view.reshuffles
    if view.rules.starter_counts and is_starter and view.rules.dealt_role(view.top).has_effect:
        return _("Here, the card turned up at the deal takes effect.")
    return None


def _direction_help(rules: Rules) -> dict[Topic, str]:
    if rules.anticlockwise:
        return {"order": _("Play starts at the dealer’s right, and goes anticlockwise.")}
    return {"order": _("Play starts at the dealer’s left, and goes clockwise.")}


def tie_help(rules: Rules) -> str:
    """Between the hands of a blocked round."""
    if rules.anticlockwise:
        return _(
            "A tie goes to the hand with fewer cards, then to the first player from the dealer’s "
            "right."
        )
    return _(
        "A tie goes to the hand with fewer cards, then to the first player from the dealer’s left."
    )


def _draws_help(rules: Rules) -> dict[Topic, str]:
    match rules.free_draw, rules.draws:
        case False, None:
            text = _("If not, draw until a card fits, and play it.")
        case False, 1:
            text = _("If not, draw one card. Play it if it fits; otherwise, pass.")
        case False, _limit:
            text = _(
                "If not, draw up to {cards}, one at a time. Play the first that fits; "
                "if none does, pass."
            )
        case True, None:
            text = _(
                "You may play at any point. Drawing stops at the first card that fits: "
                "only then may you pass."
            )
        case True, 1:
            text = _("You draw one card at most. Then play any card that fits, or pass.")
        case _:
            text = _(
                "You may play at any point. Drawing stops after {cards}, or at the first that "
                "fits: only then may you pass."
            )
    return {"draw": text.format(cards=cards_text(rules.draws or 0))}


def _draws_in_brief(rules: Rules) -> str:
    if rules.draws is None:
        return _("draw until a card fits")
    return ngettext("{count} draw", "{count} draws", rules.draws).format(count=rules.draws)


def _last_draw_help(rules: Rules) -> dict[Topic, str]:
    if not rules.draw_ends_turn:
        return {}
    if rules.free_draw:
        return {"draw": _("You draw one card, and that ends your turn, even if the card fits.")}
    return {"draw": _("If not, draw one card. That ends your turn, even if the card fits.")}


def _last_draw_tip(view: View) -> str | None:
    if view.rules.draw_ends_turn and DRAW in view.legal:
        return _("Here, drawing ends your turn, even if the card fits.")
    return None


def _several_help(rules: Rules) -> dict[Topic, str]:
    if not rules.several or rules.runs:
        return {}
    text = _(
        "You may lay several cards of one rank at once, if they have the same effect and are not "
        "wild. The first must fit, and the last stays on top."
    )
    return {"several": " ".join([text, *_together_help(rules)])}


def _runs_help(rules: Rules) -> dict[Topic, str]:
    if not rules.runs:
        return {}
    sentences = [
        _(
            "You may lay a run of cards at once. The first must fit. Each further card has the "
            "rank of the one before, or its suit and the next rank up or down."
        )
    ]
    if not is_laid_alone(rules.role("A")):
        sentences.append(
            _("The ace lies between the king and the 2.")
            if "2" in rules.ranks
            else _("The ace lies next to the king.")
        )
    limits = [
        _("A wild is laid alone, and an answer to an attack or a skip is never a run."),
        _("Only the top card takes effect, along with any like it just underneath."),
    ]
    return {"several": " ".join(sentences), "effects": " ".join(limits + _together_help(rules))}


def _together_help(rules: Rules) -> list[str]:
    if rules.skips_add_up and _can_add_skips(rules):
        adding = _("Attacks add up, and each skip card skips one more player.")
        sentences = [adding, _("Any other effect happens once.")]
    else:
        sentences = [_("Attacks add up; any other effect happens once.")]
    return sentences + [_("A card that demands is laid alone.")] * has_action(rules, "demand")


def _can_add_skips(rules: Rules) -> bool:
    roles = map(rules.role, rules.cards)
    return rules.several and any(it.action == "skip" and not it.passed_on for it in roles)


def _run_tip(view: View) -> Child:
    for first in (move.card for move in view.legal if move.card):
        for card in joiners(view, (first,)):
            if are_neighbours(first, card):
                text = _("Here, you may lay a run: tap {first}, then {second}.")
                return weave(text, first=the_card(first), second=the_card(card))
    return None


def _several_how_to(rules: Rules) -> HowTo | None:
    text = _(
        "Tap the first, then each one to add: the last goes on top. To keep the others, tap “Lay”."
    )
    return HowTo(_("Lay several cards"), text, is_laying=True) if rules.several else None


def prompt_for_more(chosen: Cards, view: View) -> str:
    if may_run(view):
        return _("Go on with the run, or lay.")
    return _("Add {rank}, or lay.").format(rank=a_rank(rank_of(chosen[0])))


def choice_so_far(chosen: Cards) -> Child:
    if len(chosen) == 1:
        return _("The last card chosen ends on top.")
    return weave(_("You would leave {card} on top."), card=the_card(chosen[-1]))


def why_not_together(view: View, under: Card, card: Card) -> Child:
    """Why the card cannot be laid on the other in one move, if it cannot."""
    if may_follow(view, under, card):
        return None
    if not may_run(view):
        if rank_of(card) == rank_of(under):
            return _("Only cards with the same effect go together.")
        if view.rules.runs:
            return _("An answer is never a run: only cards of one rank go together.")
        return _("Only cards of one rank go together.")
    if is_laid_alone(view.role(card)):
        return _("That card can only be played alone.")
    nexts = [it for it in view.rules.cards if are_neighbours(under, it)]
    choices = [
        a_rank(rank_of(under)),
        *(the_card(it) for it in nexts if may_follow(view, under, it)),
    ]
    return weave(_("To go on with the run, you need {choices}."), choices=any_of(choices))


def _mixing_tip(view: View) -> str | None:
    if view.owed and view.rules.mixed_stacking and view.rules.role(view.top).stacks:
        return _("Here, an attack of another rank also answers, if it fits.")
    return None


def _after_attack_tip(view: View) -> str | None:
    last = next((event[:2] for event in reversed(view.history) if event.kind in MOVES), None)
    if view.rules.play_after_penalty and last == ("take", view.seat):
        return _("Here, you still play after taking cards.")
    return None


def _can_mix_attacks(rules: Rules) -> bool:
    attacks = [card for card in rules.cards if rules.role(card).attack]
    return len(set(map(rank_of, attacks))) > 1 and any(rules.role(card).stacks for card in attacks)


GAME_TERMS: dict[str, GameTerm] = {
    "deck": GameTerm(
        section="deal",
        control=_deck_control,
        help=lambda rules: {"deal": _decks()[rules.deck][1]},
        brief=lambda rules: cards_text(rules.deck),
    ),
    "two_packs": GameTerm(
        section="rare",
        control=lambda field: switch(_("Two packs, even with fewer than five players"), field),
        help=_packs_help,
        brief=lambda rules: _("two packs") if rules.two_packs else None,
    ),
    "hand": GameTerm(
        section="deal",
        control=lambda field: picker(
            _("Cards dealt to each player"),
            {None: _("7 with two players, else 5"), **counts_of_cards(MAX_HAND)},
            field,
        ),
        help=_hand_help,
        brief=lambda rules: _("{count} each").format(count=rules.hand) if rules.hand else None,
    ),
    "free_draw": GameTerm(
        section="turn",
        control=lambda field: switch(_("You may draw when you could play"), field),
        help=lambda rules: {
            "play": _("You may draw even if you could play.")
            if rules.free_draw
            else _("If you can play, you must.")
        },
        brief=lambda rules: _("free draw") if rules.free_draw else None,
    ),
    "draw_ends_turn": GameTerm(
        section="turn",
        control=lambda field: switch(_("Drawing a card ends the turn"), field),
        help=_last_draw_help,
        brief=lambda rules: _("drawing ends the turn") if rules.draw_ends_turn else None,
        tip=Tip("last-draw", 90, _last_draw_tip),
    ),
    "draws": GameTerm(
        section="turn",
        applies=lambda rules: not rules.draw_ends_turn,
        otherwise=1,
        control=lambda field: picker(
            _("Most cards drawn in a turn"),
            {None: _("Until a card fits"), **counts_of_cards(MAX_DRAWS)},
            field,
        ),
        help=_draws_help,
        brief=_draws_in_brief,
    ),
    "several": GameTerm(
        section="turn",
        control=lambda field: switch(_("You may lay several cards of one rank"), field),
        help=_several_help,
        brief=lambda rules: _("several cards at once") if rules.several else None,
        how_to=_several_how_to,
    ),
    "runs": GameTerm(
        section="turn",
        part_of="several",
        applies=lambda rules: rules.several,
        control=lambda field: switch(_("Also runs in a suit, such as 5, 6, 7"), field),
        help=_runs_help,
        brief=lambda rules: _("runs") if rules.runs else None,
        tip=Tip("run", 85, _run_tip),
    ),
    **CALL_TERMS,
    "wild_on_wild": GameTerm(
        section="rare",
        applies=has_wilds,
        otherwise=True,
        control=lambda field: switch(_("A wild may go on a wild"), field),
        brief=lambda rules: None if rules.wild_on_wild else _("no wild on a wild"),
        refusals={"wild-on-wild": lambda: _("A wild card cannot go on another.")},
    ),
    "mixed_stacking": GameTerm(
        section="rare",
        applies=_can_mix_attacks,
        control=lambda field: switch(_("Attacks of different ranks add up"), field),
        brief=lambda rules: _("mixed attacks add up") if rules.mixed_stacking else None,
        tip=Tip("mixed", 40, _mixing_tip),
    ),
    "play_after_penalty": GameTerm(
        section="rare",
        applies=lambda rules: has_action(rules, "attack"),
        control=lambda field: switch(_("After taking an attack, you still play"), field),
        brief=lambda rules: _("play on after an attack") if rules.play_after_penalty else None,
        tip=Tip("play-on", 100, _after_attack_tip),
    ),
    "skips_add_up": GameTerm(
        section="rare",
        applies=_can_add_skips,
        control=lambda field: switch(_("Skips laid together add up"), field),
        brief=lambda rules: _("skips add up") if rules.skips_add_up else None,
    ),
    "starter_counts": GameTerm(
        section="rare",
        control=lambda field: switch(_("The card turned up at the deal takes effect"), field),
        brief=lambda rules: _("the first card counts") if rules.starter_counts else None,
        tip=Tip("starter", 25, _starter_tip),
    ),
    "anticlockwise": GameTerm(
        section="rare",
        control=lambda field: switch(_("Play goes anticlockwise"), field),
        help=_direction_help,
        brief=lambda rules: _("anticlockwise") if rules.anticlockwise else None,
    ),
    **SCORING_TERMS,
}
TERMS: list[CardTerm | GameTerm] = [*CARD_TERMS.values(), *GAME_TERMS.values()]


def terms_that_apply(rules: Rules) -> dict[str, GameTerm]:
    return {name: term for name, term in GAME_TERMS.items() if term.applies(rules)}
