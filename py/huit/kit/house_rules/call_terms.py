"""An entry for each term about calling one's last card."""

from huit.engine.events import Event
from huit.engine.rules import CALL_PENALTY, Rules
from huit.engine.rules_format import MAX_CALL_PENALTY
from huit.kit.house_rules.entries import GameTerm, Telling, Topic
from huit.kit.language import _
from huit.kit.names import cards_text, counts_of_cards
from huit.kit.widgets import picker, switch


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
                _("{name} says “Catch!”"), _("You say “Catch!”"), _("Catch!"), "call"
            )
        },
    ),
}
