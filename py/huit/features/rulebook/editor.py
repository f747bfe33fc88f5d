"""The editor, and its form for the whole game. Each change is stored at once."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from dom import Child, Node, h
from huit.engine.cards import rank_of
from huit.engine.rules import Rules
from huit.engine.rules_format import MAX_NAME
from huit.features.rulebook.card_form import CardForm
from huit.features.rulebook.draft import Draft, keep
from huit.features.rulebook.parts import in_brief, play_label, table_limit, warning
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.house_rules.card_terms import effect_name
from huit.kit.house_rules.entries import Section
from huit.kit.house_rules.game_terms import terms_that_apply
from huit.kit.house_rules.subjects import Subject, is_card, subjects, title
from huit.kit.language import _, explain, pgettext
from huit.kit.names import short_points
from huit.kit.rule_guide import sample_face
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, icon, text_field, unseen


class Exits(NamedTuple):
    save: Callable[[Draft], None]
    play: Callable[[Draft], None]


class Editor:
    def __init__(
        self, draft: Draft, players: int, dialogs: Dialogs, store: Store, exits: Exits
    ) -> None:
        self._draft = draft
        self._players = players
        self._dialogs = dialogs
        self._store = store
        self._exits = exits
        self._subject: Subject | None = None  # of the card form, when it was last open

    def open(self) -> None:
        self._dialogs.open(self._game_form)

    def _change(self, draft: Draft) -> None:
        if draft != self._draft:
            self._draft = draft
            keep(self._store, draft)
            self._dialogs.tell(None)

    def _refusal(self) -> Child:
        if refusal := self._draft.obstacle:
            text = _("These rules cannot be played: {cause}.")
            return warning(text.format(cause=explain(refusal)))
        return None

    def _game_form(self) -> Dialog:
        rules, refusal = self._draft.rules, self._refusal()

        def way_out(label: str, leave: Callable[[Draft], None], *, primary: bool = False) -> Node:
            action = (
                partial(self._dialogs.tell, refusal) if refusal else partial(leave, self._draft)
            )
            return button(label, action, primary=primary, aria_disabled=refusal is not None)

        name = Field("rules-name", rules.name, lambda text: self._change(self._draft.named(text)))
        body = [
            text_field(_("Name of these rules"), name, maxlength=MAX_NAME),
            h("h3", _("Special cards")),
            h("p.muted", _("Tap a card to change what it does and what it is worth.")),
            self._deck(rules),
            h("h3", _("The deal")),
            self._controls(rules, "deal"),
            h("h3", _("On your turn")),
            self._controls(rules, "turn"),
            self._rare_terms(rules),
        ]
        foot = h(
            "div.rule-foot",
            way_out(pgettext("rules", "Save"), self._exits.save),
            way_out(play_label(rules, self._players), self._exits.play, primary=True),
        )
        return Dialog("rule-editor", _("House rules"), body, foot, refusal or table_limit(rules))

    def _controls(self, rules: Rules, section: Section, part_of: str | None = None) -> list[Child]:
        def change(name: str, value: Any) -> None:
            before = self._draft.terms
            self._change(self._draft.with_terms(**{name: value}))
            if self._draft.terms.roles != before.roles:
                self._dialogs.tell(self._refusal() or _("With no countdown, the eights are wild."))

        found: list[Child] = []
        for name, term in terms_that_apply(rules).items():
            if (term.section, term.part_of) == (section, part_of):
                control = term.control(Field(name, getattr(rules, name), partial(change, name)))
                parts = self._controls(rules, section, name)
                found.append(
                    h("div", control, h("div.sub-terms", parts) if parts else None, key=name)
                )
        return found

    def _rare_terms(self, rules: Rules) -> Node:
        """Folded away, under a line that names those in use."""
        rare = [term for term in terms_that_apply(rules).values() if term.section == "rare"]
        heading = h("span", h("strong", _("More rules")), " ", in_brief(rules, rare))
        terms = h("div", self._controls(rules, "rare"))
        return h("details.rare-terms", h("summary", heading, icon("next")), terms, id="rare-terms")

    def _deck(self, rules: Rules) -> Node:
        shown, coming_from = subjects(rules), self._subject
        kin = [
            subject for subject in shown if coming_from and rank_of(subject) == rank_of(coming_from)
        ]
        focused = coming_from if coming_from in kin else next(iter(kin), None)
        return h("div.rank-grid", [self._tile(rules, it, it == focused) for it in shown])

    def _tile(self, rules: Rules, subject: Subject, has_focus: bool) -> Node:
        role = rules.role(subject)
        return h(
            "button.rank",
            sample_face(rules, subject),
            unseen(title([subject]), ", ", effect_name(role), ", "),
            h("span", short_points(rules.points(subject))),
            " ",
            [h("span.rank-apart", _("set apart")), " "] if is_card(subject) else None,
            None if role.can_finish else h("span.rank-barred", _("not last")),
            id=f"rank-{subject}",
            autofocus=has_focus,
            on_click=lambda: self._open_card_form(subject),
        )

    def _open_card_form(self, subject: Subject) -> None:
        def turn_to(other: Subject) -> None:
            self._subject = other

        def form() -> Dialog:
            field = Field("subject", self._subject or subject, turn_to)
            return CardForm(self._draft, field, self._change, self._dialogs.back).dialog(
                self._refusal()
            )

        turn_to(subject)
        self._dialogs.open(form)
