"""A few tips for a first game, each given once, at the moment when it applies."""

from dom import weave
from huit.engine.cards import rank_of
from huit.engine.legal import may_call
from huit.engine.moves import DRAW
from huit.engine.rules import Rules
from huit.engine.view import View
from huit.kit.card_names import a_rank
from huit.kit.language import Wording, _
from huit.kit.names import cards_text
from huit.kit.storage import Store
from huit.play.scene import may_try_catch
from huit.table.guidance import what_fits
from huit.table.narration import latest

KEY = "tips"


def next_tip(store: Store, view: View) -> Wording | None:
    """The first tip that applies to the person's turn and is new to them. It is then spent."""
    given = (store.get(KEY) or "").split()
    for name, wording in _applicable(view).items():
        if name not in given:
            store.set(KEY, " ".join([*given, name]))
            return wording
    return None


def _applicable(view: View) -> dict[str, Wording]:
    """None depends on whether a catch would succeed."""
    tips: dict[str, Wording] = {}
    can_play, is_free = view.legal[0].kind == "play", not (view.owed or view.skip_pending)
    if may_try_catch(view):
        tips["catch"] = lambda: _("Down to one card! If you heard no call, press “Catch!”")
    if may_call(view):
        tips["call"] = lambda: _calling(view.rules)
    if view.skip_pending:
        tips["skip"] = lambda: _("Here, {rank} passes the skip on to the next player.").format(
            rank=a_rank(rank_of(view.top))
        )
    if view.owed and view.rules.mixed_stacking and view.rules.role(view.top).stacks:
        tips["mixed"] = lambda: _("Here, an attack of another rank also answers, if it fits.")
    if can_play and is_free:
        tips["turn"] = lambda: weave(
            _("Be first to empty your hand. Play a bright card: {choices}."),
            choices=what_fits(view),
        )
    if view.legal[0] == DRAW:
        tips["draw"] = lambda: _("None of your cards fits. Touch the stock to draw one.")
    if wild := view.wild_rank(view.seat):
        tips["countdown"] = lambda: _(
            "Your wild card is {rank}. It changes each time you empty your hand."
        ).format(rank=a_rank(wild))
    if is_free and (wilds := [rank_of(move.card) for move in view.legal if move.suit]):
        tips["wild"] = lambda: weave(
            _("You hold {rank}: it is wild, and lets you choose the suit."), rank=a_rank(wilds[0])
        )
    if view.rules.draw_ends_turn and DRAW in view.legal:
        tips["last-draw"] = lambda: _("Here, drawing ends your turn, even if the card fits.")
    if view.rules.play_after_penalty and latest(view.history)[0][:2] == ("take", view.seat):
        tips["play-on"] = lambda: _("Here, you still play after taking cards.")
    return tips


def _calling(rules: Rules) -> str:
    if rules.catch:
        text = _("Press “Last card!” before you play: if you are caught, you draw {cards}.")
    elif rules.several:
        text = _("Press “Last card!” before you go down to one card, or you will draw {cards}.")
    else:
        text = _("Press “Last card!” before you play, or you will draw {cards}.")
    return text.format(cards=cards_text(rules.call_penalty))
