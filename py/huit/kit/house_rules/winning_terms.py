"""An entry for each term that changes how a game is won."""

from dom import Child, h
from huit.engine.events import Event
from huit.engine.rules import Rules
from huit.kit.house_rules.entries import GameTerm, Telling, Topic
from huit.kit.language import _
from huit.kit.widgets import Field, switch


def _countdown_control(field: Field[bool]) -> Child:
    aside = _("No other card is then wild, and the match is one long round.")
    return [
        switch(_("Countdown: your wild goes from 8 down to the ace"), field),
        h("p.muted", aside) if field.value else None,
    ]


def _countdown_help(rules: Rules) -> dict[Topic, str]:
    text = _(
        "Each player has a count, which starts at 8. In your hand, the cards of that rank are "
        "wild: they let you choose the suit to follow, and have no other effect. Each time you "
        "empty your hand, your count goes down by one and you get that many cards. At 1, your "
        "wilds are the aces."
    )
    if not rules.wild_on_wild:
        text += " " + _("A wild card cannot go on another.")
    return {"countdown": text} if rules.countdown else {}


def _stepping_down(event: Event) -> Telling:
    of_another = _("{name} empties their hand and counts down to {count}.")
    return Telling(
        of_another.format(name="{name}", count=event.count),
        _("You empty your hand and count down to {count}.").format(count=event.count),
        _("Down to {count}!").format(count=event.count),
        "wild",
        "step-down",
    )


WINNING_TERMS: dict[str, GameTerm] = {
    "countdown": GameTerm(
        section="rare",
        control=_countdown_control,
        help=_countdown_help,
        brief=lambda rules: _("countdown") if rules.countdown else None,
        tellings={
            "step-down": _stepping_down,
            "refill": lambda _event: Telling(
                _("{name} gets a new hand of {cards}."),
                _("You get a new hand of {cards}."),
                sound="deal",
            ),
        },
    ),
    "penalty_scoring": GameTerm(
        section="rare",
        applies=lambda rules: not rules.countdown,
        control=lambda field: switch(_("Points are penalties: the lowest score wins"), field),
        brief=lambda rules: _("lowest score wins") if rules.penalty_scoring else None,
    ),
}
