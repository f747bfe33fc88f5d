"""What the person can do now, why not something else, and a few tips for a first game."""

from collections.abc import Callable, Sequence
from functools import partial

from dom import Child, h, weave
from huit.engine.cards import Card, Cards, rank_of
from huit.engine.legal import answer, obstacle
from huit.engine.moves import DRAW, PASS
from huit.engine.view import View
from huit.kit.card_names import a_rank, suit_chip, the_card
from huit.kit.house_rules.card_terms import CARD_TERMS
from huit.kit.house_rules.entries import Tip
from huit.kit.house_rules.game_terms import TERMS, why_not_together
from huit.kit.language import Wording, _, any_of
from huit.kit.storage import Store
from huit.kit.widgets import isolated
from huit.play.scene import Scene, is_for_all
from huit.play.sight import Sight

TIPS_KEY = "tips"
_REFUSALS = {cause: why for term in TERMS for cause, why in term.refusals.items()}


def prompt(view: View) -> str:
    """One short line for the person's turn."""
    if forced := _forced(view):
        return forced
    can_play = view.legal[0].kind == "play"
    if PASS in view.legal:
        return _("Play, or pass.") if can_play else _("Nothing to play: pass.")
    if DRAW in view.legal:
        return _("Your turn: play or draw.") if can_play else _("Nothing to play: draw.")
    return _("Your turn.")


def _forced(view: View) -> str | None:
    """The prompt of a turn that another's card has taken over."""
    return next(filter(None, (term.prompt(view) for term in CARD_TERMS.values())), None)


def summons(sight: Sight, names: Sequence[str]) -> Child:
    """With open hands there is no hand-over to say whose turn has come."""
    if sight.open_hands and not sight.view.drawn:
        return weave(_("{name} to play."), name=isolated(names[sight.view.seat]))
    return None


def awaited(scene: Scene, names: Sequence[str]) -> Child:
    """In place of the prompt, while the move is a computer's or that of someone elsewhere."""
    sight, turn = scene.sight, scene.sight.view.turn
    if sight.ending or turn == sight.holder or not (sight.remote or sight.is_computer(turn)):
        return None
    if scene.is_held_up:
        return _("The match is waiting.")
    if is_for_all(sight) and not sight.is_computer(turn):
        return weave(_("{name} to play."), name=isolated(names[turn]))
    return h("span.idle", weave(_("{name} is playing…"), name=isolated(names[turn])))


def presence(sight: Sight, seat: int, names: Sequence[str]) -> Child:
    if seat in sight.stand_ins:
        text = _("A computer is playing for {name}.")
    else:
        text = _("{name} is away.") if seat in sight.away else _("{name} is back.")
    return weave(text, name=isolated(names[seat]))


def comings_and_goings(last: Scene | None, scene: Scene, names: Sequence[str]) -> list[Child]:
    """What has changed, and for whom the match has begun to wait."""
    sight, turn = scene.sight, scene.sight.view.turn
    before = last.sight if last and not scene.is_jump else sight._replace(away=(), stand_ins=())
    changed = {*sight.away} ^ {*before.away} | {*sight.stand_ins} ^ {*before.stand_ins}
    is_newly_held_up = scene.is_held_up and not (last and last.is_held_up and not scene.is_jump)
    seats = [*sorted(changed - {turn}), *[turn] * (is_newly_held_up or turn in changed)]
    said = [presence(sight, seat, names) for seat in seats]
    return [*said, awaited(scene, names)] if is_newly_held_up else said


def why_not_card(sight: Sight, card: Card, chosen: Cards = ()) -> Child:
    cause = obstacle(sight.view, card)
    if chosen:
        mismatch = why_not_together(sight.view, chosen[-1], card)
        return mismatch or weave(_REFUSALS["last-card"](), rank=the_card(card))
    if cause == "attack" and (answers := _unusual_answers(sight.view)):
        return answers
    if cause is None or cause == "mismatch":
        return weave(_("Not that one: you need {choices}."), choices=what_fits(sight.view))
    rank, choices = a_rank(rank_of(card)), what_fits(sight.view)
    return weave(_REFUSALS[cause](), card=the_card(card), rank=rank, choices=choices)


def what_fits(view: View) -> Child:
    """The suit, the rank and the wilds that go on the pile, or what a demand leaves."""
    if view.demand:
        demands = _named(view, lambda card: view.role(card).action == "demand")
        return any_of([a_rank(view.demand), *demands])
    rank = rank_of(view.top)
    choices: list[Child] = [suit_chip(view.suit)] if view.suit else []
    if not view.role(rank).wild:
        choices.append(a_rank(rank))
    if view.rules.wild_on_wild or not view.named:
        choices += _named(view, lambda card: view.role(card).wild)
    return any_of(choices)


def _unusual_answers(view: View) -> Child:
    """What answers the attack, under rules by which a card's rank alone does not tell."""
    rules = view.rules
    if not (rules.mixed_stacking or rules.card_roles):
        return None
    choices = _named(view, lambda card: answer(rules, view.top, view.suit, card, view.role(card)))
    return weave(_("To answer, you need {choices}."), choices=any_of(choices)) if choices else None


def _named(view: View, is_wanted: Callable[[Card], object]) -> list[Child]:
    """The wanted cards, but for a top one with no twin: by rank, where all of it is wanted."""
    found: list[Child] = []
    gone = view.top if view.rules.packs(len(view.counts)) == 1 else None
    for rank in view.rules.ranks:
        cards = [card for card in view.rules.cards if rank_of(card) == rank and card != gone]
        wanted = [card for card in cards if is_wanted(card)]
        found += [a_rank(rank)] if wanted == cards else map(the_card, wanted)
    return found


def why_not_draw(view: View) -> str:
    if view.owed or view.skip_pending:
        return prompt(view)
    if view.legal[0].kind == "play" and not view.rules.free_draw:
        return _("You have a card to play, so you cannot draw.")
    if not view.drawable:
        return _("Nothing is left to draw.")
    return _("You cannot draw again this turn.")


def _turn_tip(view: View) -> Child:
    if view.legal[0].kind != "play" or _forced(view):
        return None
    text = _("Be first to empty your hand. Play a bright card: {choices}.")
    return weave(text, choices=what_fits(view))


def _draw_tip(view: View) -> str | None:
    text = _("None of your cards fits. Touch the stock to draw one.")
    return text if view.legal[0] == DRAW else None


_TIPS = [
    Tip("turn", 50, _turn_tip),
    Tip("draw", 60, _draw_tip),
    *(it.tip for it in TERMS if it.tip),
]


def next_tip(store: Store, view: View) -> Wording | None:
    """The first tip that applies to the person's turn and is new to them. It is then spent."""
    given = (store.get(TIPS_KEY) or "").split()
    for tip in sorted(_TIPS, key=lambda tip: tip.order):
        if tip.key not in given and tip.words(view):
            store.set(TIPS_KEY, " ".join([*given, tip.key]))
            return partial(tip.words, view)
    return None
