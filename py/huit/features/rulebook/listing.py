"""The list of rule sets, and the parts that its other pages share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dom import Child, Node, h, weave
from huit.engine.presets import PRESETS
from huit.engine.rules import TABLE_SIZES, Rules
from huit.features.rulebook.draft import Draft
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import CARD_TERMS, effect_name, marks_of
from huit.kit.house_rules.game_terms import GAME_TERMS
from huit.kit.house_rules.subjects import title
from huit.kit.language import _, explain, pgettext
from huit.kit.names import figure, players_text, rank_index, rules_name
from huit.kit.rule_guide import Effect, effects
from huit.kit.widgets import button, icon, isolated, unseen
from huit.play.setup import seats_dealt


class Listing(NamedTuple):
    in_force: Rules
    players: int
    read: Callable[[Rules], None]
    play: Callable[[Rules], None]
    focused: Rules | None = None
    is_for_new_table: bool = False  # which may also play the rules in force

    def of(self, saved: Sequence[Rules], met: Sequence[Rules]) -> Child:
        """The sets on offer: those `met` but not saved, the person's own, then the presets."""
        presets = list(PRESETS.values())
        passing = [rules for rules in (*met, self.in_force) if rules not in (*saved, *presets)]
        groups = {
            "passing": (_("Not saved"), list(dict.fromkeys(passing))),
            "saved": (_("Your rules"), list(reversed(saved))),
            "preset": (_("Ready to play"), presets),
        }
        parts = [
            h("p.muted", _("Tap a name to read or adapt the rules. “Play” starts a new match."))
        ]
        for group, (heading, sets) in groups.items():
            if rows := [self._row(f"rules-{group}-{n}", rules) for n, rules in enumerate(sets)]:
                parts += [h("h3", heading), h("ul.rule-sets", rows)]
        return parts

    def _row(self, name_id: str, rules: Rules) -> Node:
        name = h(
            "button.rule-name",
            isolated(rules_name(rules)),
            icon("next"),
            id=name_id,
            autofocus=rules == self.focused,
            on_click=lambda: self.read(rules),
        )
        label = play_label(rules, self.players)
        play = button(label, lambda: self.play(rules), primary=True, aria_describedby=name_id)
        chips = [_effect_chip(effect) for effect in effects(rules)]
        briefs = [term.brief(rules) for term in GAME_TERMS.values()]
        briefs += [term.brief(rules) for term in CARD_TERMS.values()]
        is_in_force = rules == self.in_force and not self.is_for_new_table
        return h(
            "li",
            name,
            h("span.rule-in-force", icon("check"), _("In force")) if is_in_force else play,
            h("p.rule-effects", chips) if chips else None,
            h("small.rule-terms", [[h("span", brief), " "] for brief in briefs if brief]),
            table_limit(rules),
            aria_current=is_in_force or None,
        )


def draft_reminder(draft: Draft, resume: Callable[[], None], way_out: Node) -> Node:
    name = h("strong", isolated(draft.terms.name or _("My rules")))
    return h(
        "div.rule-draft",
        h("p", weave(_("You have an unsaved draft: {name}."), name=name)),
        h("div.button-row", button(_("Resume"), resume, primary=True), way_out),
    )


def play_label(rules: Rules, players: int) -> str:
    """It says so when playing means a smaller table."""
    dealt = seats_dealt(rules, players)
    if dealt == players:
        return pgettext("rules", "Play")
    return _("Play with {players}").format(players=dealt)


def table_limit(rules: Rules) -> Node | None:
    """Which tables these rules cannot deal, and why."""
    for players in TABLE_SIZES[1:]:
        if refusal := rules.table_obstacle(players):
            text = _("For {players} at most: {cause}.")
            return warning(text.format(players=players_text(players - 1), cause=explain(refusal)))
    return None


def warning(text: str) -> Node:
    return h("span.rule-warning", icon("warning"), h("span", text))


def _effect_chip(effect: Effect) -> Node:
    indices = h("span", " ".join(rank_index(s[0]) for s in effect.subjects), aria_hidden=True)
    spoken = figure(title(effect.subjects), effect_name(effect.role))
    return h(
        "span.chip", indices, marks.inline(marks_of(effect.role)), unseen(spoken, " "), title=spoken
    )
