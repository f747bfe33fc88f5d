"""The list of rule sets. A control's value is its set's token, as in a link."""

from collections.abc import Sequence

from huit.app.cardface import effect_mark
from huit.app.i18n import _, explain, ngettext, pgettext, rank_index
from huit.app.links import rules_token
from huit.app.markup import Attribute, Child, Node, h, icon, unseen, weave
from huit.app.panels.rule_guide import ranks_title
from huit.app.rule_draft import Draft
from huit.app.setup import Setup, seats_dealt
from huit.app.widgets import button
from huit.app.words.effects import Effect, effect_name, effects
from huit.app.words.names import cards_text, isolated, rules_name
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from huit.engine.rules import TABLE_SIZES, Rules


def rule_list(
    setup: Setup, saved: Sequence[Rules], met: Sequence[Rules], unreadable: Sequence[Refusal]
) -> Child:
    """The sets on offer: those `met` but not saved, the person's own, then the presets."""
    presets = list(PRESETS.values())
    passing = [rules for rules in (*met, setup.rules) if rules not in (*saved, *presets)]
    groups = {
        "passing": (_("Not saved"), list(dict.fromkeys(passing))),
        "saved": (_("Your rules"), list(reversed(saved))),
        "preset": (_("Ready to play"), presets),
    }
    damage = _("A saved rule set cannot be opened: {cause}. It has been kept, untouched.")
    return [
        h("p.muted", _("Tap a name to read or adapt the rules. “Play” starts a new match.")),
        [
            [h("h3", title), _rows(group, sets, setup)]
            for group, (title, sets) in groups.items()
            if sets
        ],
        [warning(damage.format(cause=explain(cause))) for cause in unreadable],
    ]


def create_button(rules: Rules) -> Node:
    return button(
        _("Make my own rules"), "panels.rule_editor.copy", rules_token(rules), symbol="edit"
    )


def draft_reminder(draft: Draft, way_out: Node | None = None) -> Node:
    name = h("strong", isolated(draft.terms.name or _("My rules")))
    return h(
        "div.rule-draft",
        h("p", weave(_("You have an unsaved draft: {name}."), name=name)),
        h(
            "div.button-row",
            button(_("Resume"), "panels.rule_editor.resume", primary=True),
            way_out or button(pgettext("draft", "Discard"), "panels.rule_editor.discard"),
        ),
    )


def play_label(rules: Rules, players: int) -> str:
    """It says so when playing means a smaller table."""
    dealt = seats_dealt(rules, players)
    if dealt == players:
        return pgettext("rules", "Play")
    return _("Play with {players}").format(players=dealt)


def play_button(rules: Rules, players: int, **attributes: Attribute) -> Node:
    label, token = play_label(rules, players), rules_token(rules)
    return button(label, "panels.rules.play", token, symbol=None, primary=True, **attributes)


def table_limit(rules: Rules) -> Node | None:
    """Which tables these rules cannot deal, and why."""
    for players in TABLE_SIZES[1:]:
        if refusal := rules.table_obstacle(players):
            text = _("For {players} players at most: {cause}.")
            return warning(text.format(players=players - 1, cause=explain(refusal)))
    return None


def warning(text: str) -> Node:
    return h("span.rule-warning", icon("warning"), h("span", text))


def _rows(group: str, sets: Sequence[Rules], setup: Setup) -> Node:
    rows = [_row(f"rules-{group}-{place}", rules, setup) for place, rules in enumerate(sets)]
    return h("ul.rule-sets", rows)


def _row(name_id: str, rules: Rules, setup: Setup) -> Node:
    is_in_force = rules == setup.rules
    name = h(
        "button.rule-name",
        isolated(rules_name(rules)),
        icon("next"),
        id=name_id,
        value=rules_token(rules),
        data_action="panels.rules.read",
    )
    return h(
        "li",
        name,
        h("span.rule-in-force", icon("check"), _("In force"))
        if is_in_force
        else play_button(rules, setup.players, aria_describedby=name_id),
        h("p.rule-effects", map(_effect_chip, effects(rules))) if effects(rules) else None,
        h("small.rule-terms", _terms_in_brief(rules)),
        table_limit(rules),
        aria_current=is_in_force or None,
    )


def _effect_chip(effect: Effect) -> Node:
    indices = h("span", " ".join(map(rank_index, effect.ranks)), aria_hidden=True)
    spoken = _("{name}: {value}.").format(
        name=ranks_title(effect.ranks), value=effect_name(effect.role)
    )
    return h("span.chip", indices, effect_mark(effect.role), unseen(spoken, " "), title=spoken)


def _terms_in_brief(rules: Rules) -> Child:
    if rules.draws is None:
        draws = _("draw until a card fits")
    else:
        draws = ngettext("{count} draw", "{count} draws", rules.draws).format(count=rules.draws)
    is_end_free = all(role.can_finish for role in rules.roles)
    parts = [
        cards_text(rules.deck),
        _("{count} each").format(count=rules.hand) if rules.hand else None,
        draws,
        _("free draw") if rules.free_draw else None,
        _("“Last card!”") if rules.call else None,
        None if rules.wild_on_wild else _("no wild on a wild"),
        None if is_end_free else _("some cards cannot finish"),
    ]
    return [[h("span", part), " "] for part in parts if part]
