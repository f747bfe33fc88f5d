"""An entry for each term about calling one's last card."""

from collections.abc import Sequence

from dom import Child, weave
from huit.engine.events import Event
from huit.engine.legal import may_call, may_try_catch
from huit.engine.rules import CALL_PENALTY, Rules
from huit.engine.rules_format import MAX_CALL_PENALTY
from huit.engine.view import View
from huit.kit.house_rules.entries import GameTerm, HowTo, Telling, Tip, Topic
from huit.kit.language import _
from huit.kit.names import cards_text, counts_of_cards
from huit.kit.widgets import isolated, picker, switch


def _call_help(rules: Rules) -> dict[Topic, str]:
    match rules.several, rules.catch:
        case False, False:
            text = _(
                "Call “Last card!” before you play your last card but one, or you draw {cards}."
            )
        case True, False:
            text = _(
                "Call “Last card!” before a play that leaves you one card, or you draw {cards}."
            )
        case _:
            text = _("Call “Last card!” before a play that leaves you one card.")
    return {"out": text.format(cards=cards_text(rules.call_penalty))} if rules.call else {}


def _call_tip(view: View) -> str | None:
    if view.rules.catch:
        text = _("Press “Last card!” before you play: if you are caught, you draw {cards}.")
    elif view.rules.several:
        text = _("Press “Last card!” before you go down to one card, or you will draw {cards}.")
    else:
        text = _("Press “Last card!” before you play, or you will draw {cards}.")
    return text.format(cards=cards_text(view.rules.call_penalty)) if may_call(view) else None


def _call_how_to(rules: Rules) -> HowTo | None:
    text = _("Tap this button first, then play down to one card. There is no hurry.")
    return HowTo(_("Last card!"), text) if rules.call else None


def _catch_tip(view: View) -> str | None:
    text = _("Down to one card! If you heard no call, press “Catch!”")
    return text if may_try_catch(view) else None


def why_not_catch(view: View, names: Sequence[str]) -> Child:
    assert view.last_card
    name = isolated(names[view.last_card.seat])
    return weave(_("Nice try! {name} did call “Last card!”"), name=name)


def _catch_how_to(rules: Rules) -> HowTo | None:
    text = _(
        "This button shows when the move just before yours took an opponent down to one card, "
        "called or not. If they forgot, tap it before you play or draw. A mistake costs nothing."
    )
    return HowTo(_("Catch!"), text) if rules.catch else None


def _catch_help(rules: Rules) -> dict[Topic, str]:
    text = _(
        "If you forget, an opponent whose move comes right after yours may first say "
        "“Catch!”, and you draw {cards}. After any other move, it is too late."
    )
    return {"out": text.format(cards=cards_text(rules.call_penalty))} if rules.catch else {}


def _penalty_in_brief(rules: Rules) -> str | None:
    if rules.call_penalty == CALL_PENALTY:
        return None
    return _("{cards} if you forget").format(cards=cards_text(rules.call_penalty))


def _forgetting(event: Event) -> Telling:
    bubble = _("Forgot! +{count}").format(count=event.count)
    if event.count:
        of_another = _("{name} forgot to call “Last card!” and draws {cards}.")
        of_you = _("You forgot to call “Last card!” and draw {cards}.")
    else:
        of_another = _("{name} forgot to call “Last card!”, but nothing is left to draw.")
        of_you = _("You forgot to call “Last card!”, but nothing is left to draw.")
    return Telling(of_another, of_you, bubble, "refuse")


CALL_TERMS: dict[str, GameTerm] = {
    "call": GameTerm(
        section="turn",
        control=lambda field: switch(_("You must call “Last card!”"), field),
        help=_call_help,
        brief=lambda rules: _("“Last card!”") if rules.call else None,
        tellings={
            "call": lambda _event: Telling(
                _("{name} calls “Last card!”"), _("You call “Last card!”"), _("Last card!"), "call"
            ),
            "forgot": _forgetting,
        },
        tip=Tip("call", 20, _call_tip),
        how_to=_call_how_to,
    ),
    "call_penalty": GameTerm(
        section="turn",
        part_of="call",
        applies=lambda rules: rules.call,
        otherwise=CALL_PENALTY,
        control=lambda field: picker(
            _("Whoever forgets draws"), counts_of_cards(MAX_CALL_PENALTY), field
        ),
        brief=_penalty_in_brief,
    ),
    "catch": GameTerm(
        section="turn",
        part_of="call",
        applies=lambda rules: rules.call,
        control=lambda field: switch(_("Only if the next player says “Catch!”"), field),
        help=_catch_help,
        brief=lambda rules: _("“Catch!”") if rules.catch else None,
        tellings={
            "catch": lambda _event: Telling(
                _("{name} says “Catch!”"),
                _("You say “Catch!”"),
                _("Catch!"),
                "call",
                next_moment="caught",
            )
        },
        tip=Tip("catch", 10, _catch_tip),
        how_to=_catch_how_to,
    ),
}
