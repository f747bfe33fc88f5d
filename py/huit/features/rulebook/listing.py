"""The list of rule sets, and the few words on a set that its page and the editor show too."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.presets import PRESETS
from huit.engine.rules import TABLE_SIZES, Rules
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import CARD_TERMS, effect_name, marks_of
from huit.kit.house_rules.entries import CardTerm, GameTerm
from huit.kit.house_rules.game_terms import terms_that_apply
from huit.kit.house_rules.origins import countries, origins
from huit.kit.house_rules.subjects import index, title
from huit.kit.language import _, explain, pgettext
from huit.kit.names import figure, players_text, rules_name
from huit.kit.rule_guide import Effect, effects
from huit.kit.widgets import button, icon, isolated, spaced, unseen
from huit.play.setup import seats_dealt


class Listing(NamedTuple):
    names: Mapping[Rules, str]  # of every set on offer
    in_force: Rules
    players: int
    read: Callable[[Rules], None]
    play: Callable[[Rules], None]
    focused: Rules | None = None
    is_for_new_table: bool = False  # which may also play the rules in force
    is_read_from_top: bool = False  # as something there awaits an answer

    def of(self, saved: Sequence[Rules]) -> Child:
        """The sets on offer: those that are not saved, the person's own, then the presets."""
        known = (*saved, *PRESETS.values())
        passing = [rules for rules in self.names if rules not in known]
        groups = [
            self._own(_("Not saved"), "passing", passing),
            self._own(_("Your rules"), "saved", list(reversed(saved))),
            self._countries(),
        ]
        return [
            h("p.muted", _("Tap a name to read or adapt the rules. “Play” starts a new match.")),
            h("div.rule-groups", groups),
        ]

    def _own(self, heading: str, kind: str, sets: Sequence[Rules]) -> Node | None:
        rows = [
            self._row(f"rules-{kind}-{n}", it, _summary(it), ".rule-own")
            for n, it in enumerate(sets)
        ]
        return _group(heading, rows) if rows else None

    def _countries(self) -> list[Node]:
        rows: dict[str, list[Node]] = {}
        for name, (country, sentence, parent) in origins().items():
            of_parent = parent and _("A variant of {name}.").format(
                name=rules_name(PRESETS[parent])
            )
            about = h("p.rule-sentence", unseen(of_parent, " ") if parent else None, sentence)
            row = self._row(
                f"rules-preset-{name}", PRESETS[name], about, ".rule-variant" if parent else ""
            )
            rows.setdefault(country, []).append(row)
        return [_group(countries()[country], its_rows) for country, its_rows in rows.items()]

    def _row(self, name_id: str, rules: Rules, about: Child, look: str) -> Node:
        name = h(
            "button.rule-name",
            isolated(self.names[rules]),
            icon("next"),
            id=name_id,
            autofocus=rules == self.focused,
            on_click=lambda: self.read(rules),
        )
        label = play_label(rules, self.players)
        play = button(label, lambda: self.play(rules), aria_describedby=name_id)
        is_in_force = rules == self.in_force and not self.is_for_new_table
        return h(
            f"li{look}",
            name,
            h("div.rule-about", about, table_limit(rules)),
            h("span.rule-in-force", icon("check"), _("In force")) if is_in_force else play,
            aria_current=is_in_force or None,
            in_view=is_in_force and not (self.focused or self.is_read_from_top),
        )


def _group(heading: str, rows: list[Node]) -> Node:
    return h("section", h("h3", heading), h("ul.rule-sets", rows))


def _summary(rules: Rules) -> Child:
    """Of a set that has no sentence of its own."""
    chips = [_effect_chip(effect) for effect in effects(rules)]
    terms = in_brief(rules, [*terms_that_apply(rules).values(), *CARD_TERMS.values()])
    return [h("p.rule-effects", chips) if chips else None, terms]


def _effect_chip(effect: Effect) -> Node:
    indices = h("span", spaced(map(index, effect.subjects)), aria_hidden=True)
    spoken = figure(title(effect.subjects), effect_name(effect.role))
    return h(
        "span.chip", indices, marks.inline(marks_of(effect.role)), unseen(spoken, " "), title=spoken
    )


def in_brief(rules: Rules, terms: Iterable[GameTerm | CardTerm]) -> Node:
    briefs = [brief for term in terms if (brief := term.brief(rules))]
    return h("small.rule-terms", [[h("span", brief), " "] for brief in briefs])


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
