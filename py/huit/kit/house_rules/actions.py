"""An entry for each action that a card may have."""

from huit.engine.events import Event
from huit.engine.rules import Action, Role, Rules
from huit.kit.house_rules.entries import ActionEntry, Telling
from huit.kit.house_rules.marks import Mark
from huit.kit.language import _, pgettext
from huit.kit.names import cards_text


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
