"""The list of rule sets, and the few words on a set that its page and the editor show too."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from dom import Child, Node, h, to_text
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import TABLE_SIZES, Rules
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import CARD_TERMS, effect_name, marks_of
from huit.kit.house_rules.entries import CardTerm, GameTerm
from huit.kit.house_rules.game_terms import terms_that_apply
from huit.kit.house_rules.origins import REPLACED, Origin, countries, home_country, origins
from huit.kit.house_rules.subjects import index, title
from huit.kit.language import _, any_of, explain, pgettext
from huit.kit.names import figure, players_text, rules_name
from huit.kit.rule_guide import Effect, effects
from huit.kit.widgets import button, icon, isolated, spaced, unseen
from huit.play.setup import seats_dealt


class Listing(NamedTuple):
    names: Mapping[Rules, str]  # of every set on offer
    in_force: Rules
    chosen: Rules  # for the next match
    players: int
    read: Callable[[Rules], None]
    play: Callable[[Rules], None]
    ask: Callable[[], None]
    shown: int  # of the saved sets, from the newest
    show_more: Callable[[Rules], None]  # given the first that is left out
    focused: Rules | None = None
    is_for_new_table: bool = False  # which may also play the rules in force
    is_read_from_top: bool = False  # as something there awaits an answer

    def of(self, saved: Sequence[Rules]) -> Child:
        """The sets on offer: those that are not saved, the person's own, then the presets.

        All countries are folded away but the visitor's, and those of the rules in use.
        """
        known = {*saved, *PRESETS.values()}
        passing = [rules for rules in self.names if rules not in known]
        presets, used = self._presets(), {self.in_force, self.chosen} - {CLASSIC}
        near = {home_country(), *(it.country for n, it in presets.items() if PRESETS[n] in used)}
        at_hand = {name: it for name, it in presets.items() if it.country in near}
        abroad = {name: it for name, it in presets.items() if name not in at_hand}
        classic = abroad.pop("classic", None)
        groups = [
            self._own(_("Not saved"), "passing", passing, len(passing)),
            self._own(_("Your rules"), "saved", list(reversed(saved)), self.shown),
            self._countries(at_hand),
            classic and _group(_("Everywhere"), [self._preset("classic", classic, {})]),
        ]
        return [
            self._invitation(),
            h("div.rule-groups", groups),
            self._fold(abroad),
            h("p.muted", _("Tap a name to read or adapt the rules. “Play” starts a new match.")),
        ]

    def _invitation(self) -> Node:
        words = h(
            "span",
            h("strong", _("As we play at home")),
            " ",
            h("span", _("Find your rules in five questions at most")),
        )
        content = icon("home"), words, icon("next")
        return h("button.home-invitation.felt", content, id="home-rules", on_click=self.ask)

    def _presets(self) -> dict[str, Origin]:
        """One that has left the list shows under its successor, for as long as it is played."""
        found = {}
        for name, origin in origins().items():
            found[name] = origin
            for old, new in REPLACED.items():
                if new == name and PRESETS[old] in (self.in_force, self.chosen):
                    found[old] = origin._replace(parent=name)
        return found

    def _fold(self, abroad: Mapping[str, Origin]) -> Node:
        names = dict.fromkeys(countries()[it.country] for it in abroad.values())
        heading = h("span", h("strong", _("Other countries")), " ", h("small", ", ".join(names)))
        return h(
            "details.rule-abroad",
            h("summary", heading, icon("next")),
            h("div.rule-groups", self._countries(abroad)),
            id="other-countries",
        )

    def _own(self, heading: str, kind: str, sets: Sequence[Rules], shown: int) -> Node | None:
        rows, left_out = [], []
        for n, rules in enumerate(sets):
            if n < shown or rules in (self.in_force, self.chosen, self.focused):
                rows.append(self._row(f"rules-{kind}-{n}", rules, _summary(rules), ".rule-own"))
            else:
                left_out.append(rules)
        more = button(_("Show more"), lambda: self.show_more(left_out[0])) if left_out else None
        return _group(heading, rows, more) if rows else None

    def _countries(self, presets: Mapping[str, Origin]) -> list[Node]:
        rows: dict[str, list[Node]] = {}
        for name, origin in presets.items():
            rows.setdefault(origin.country, []).append(self._preset(name, origin, presets))
        return [_group(countries()[country], its_rows) for country, its_rows in rows.items()]

    def _preset(self, name: str, origin: Origin, beside: Mapping[str, Origin]) -> Node:
        parent = origin.parent if origin.parent in beside else None
        of_parent = parent and _("A variant of {name}.").format(name=rules_name(PRESETS[parent]))
        about = h("p.rule-sentence", unseen(of_parent, " ") if parent else None, origin.sentence)
        look = ".rule-variant" if parent else ""
        return self._row(f"rules-preset-{name}", PRESETS[name], about, look)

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
        # Scrolling to the rules that everyone starts with would hide the visitor's own country.
        is_sought = is_in_force and rules != CLASSIC
        return h(
            f"li{look}",
            name,
            h("div.rule-about", about, table_limit(rules)),
            h("span.rule-in-force", icon("check"), _("In force")) if is_in_force else play,
            aria_current=is_in_force or None,
            in_view=is_sought and not (self.focused or self.is_read_from_top),
        )


def _group(heading: str, rows: list[Node], below: Child = None) -> Node:
    return h("section", h("h3", heading), h("ul.rule-sets", rows), below)


def _summary(rules: Rules) -> Child:
    """Of a set that has no sentence of its own."""
    chips = [_effect_chip(effect) for effect in effects(rules, has_sentences=False)]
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
    refusals = {n: it for n in TABLE_SIZES[1:] if (it := rules.table_obstacle(n))}
    if not refusals:
        return None
    first = min(refusals)
    cause = explain(refusals[first])
    if list(refusals) == [n for n in TABLE_SIZES if n >= first]:
        text = _("For {players} at most: {cause}.")
        return warning(text.format(players=players_text(first - 1), cause=cause))
    # The second pack makes room again.
    sizes = to_text(any_of(list(map(str, refusals))))
    return warning(_("Not for {sizes} players: {cause}.").format(sizes=sizes, cause=cause))


def warning(text: str) -> Node:
    return h("span.rule-warning", icon("warning"), h("span", text))
