"""The editor: a form for the whole game, and one for a card. Each change is stored at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from dom import Child, Node, h
from huit.engine.cards import Card, rank_of, suit_of
from huit.engine.rules import Action, Rules
from huit.engine.rules_format import MAX_NAME
from huit.features.rulebook.draft import Draft, keep
from huit.features.rulebook.listing import in_brief, play_label, table_limit, warning
from huit.kit.card_names import suit_chip
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.house_rules.card_terms import CARD_TERMS, effect_name
from huit.kit.house_rules.entries import Section
from huit.kit.house_rules.game_terms import terms_that_apply
from huit.kit.house_rules.subjects import Subject, as_object, is_card, subjects, title, whole_rank
from huit.kit.language import _, explain, pgettext
from huit.kit.names import short_points
from huit.kit.rule_guide import effect_row, effect_sentences, sample_face
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, choice, icon, text_field, unseen


class Editor:
    def __init__(
        self,
        draft: Draft,
        players: int,
        dialogs: Dialogs,
        store: Store,
        save: Callable[[Draft], None],
        play: Callable[[Draft], None],
    ) -> None:
        self._draft = draft
        self._players = players
        self._dialogs = dialogs
        self._store = store
        self._save = save
        self._play = play
        self._subject: Subject = ""  # of the card form, when it was last open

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

    def game_form(self) -> Dialog:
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
            "div.rule-foot.button-row",
            way_out(pgettext("rules", "Save"), self._save),
            way_out(play_label(rules, self._players), self._play, primary=True),
        )
        return Dialog("rule-editor", _("House rules"), body, foot, refusal or table_limit(rules))

    def _controls(self, rules: Rules, section: Section, part_of: str | None = None) -> list[Child]:
        def change(name: str, value: Any) -> None:
            before = self._draft
            self._change(self._draft.with_terms(**{name: value}))
            if news := self._draft.side_effect(before):
                self._dialogs.tell(self._refusal() or news)

        found: list[Child] = []
        for name, term in terms_that_apply(rules).items():
            if (term.section, term.part_of) == (section, part_of):
                control = term.control(Field(name, getattr(rules, name), partial(change, name)))
                parts = self._controls(rules, section, name)
                sub_terms = h("div.sub-terms", parts) if parts else None
                found.append(h("div", control, sub_terms, key=name))
        return found

    def _rare_terms(self, rules: Rules) -> Node:
        """Folded away, under a line that names those in use."""
        rare = [term for term in terms_that_apply(rules).values() if term.section == "rare"]
        heading = h("span", h("strong", _("More rules")), " ", in_brief(rules, rare))
        terms = h("div", self._controls(rules, "rare"))
        return h("details.rare-terms", h("summary", heading, icon("next")), terms, id="rare-terms")

    def _deck(self, rules: Rules) -> Node:
        shown, last = subjects(rules), self._subject
        of_rank = [it for it in shown if last and rank_of(it) == rank_of(last)]
        focused = last if last in of_rank else next(iter(of_rank), None)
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

    def _turn_to(self, subject: Subject) -> None:
        self._subject = subject

    def _open_card_form(self, subject: Subject) -> None:
        self._turn_to(subject)
        self._dialogs.open(self._card_form)

    def _card_form(self) -> Dialog:
        rules, subject = self._draft.rules, self._subject
        row = effect_row(rules, [subject], rules.role(subject), effect_sentences(rules, subject))
        # The preview comes last, since its height changes with every choice.
        body = [self._scope(rules), self._card_controls(rules), h("div", row, id="rank-preview")]
        rejoin = button(
            _("Like the rest"),
            lambda: self._change(self._draft.without(subject)),
            symbol="undo",
            id="rank-rejoin",
            aria_disabled=subject not in dict(rules.card_roles),
        )
        done = button(pgettext("rules", "Done"), self._dialogs.back, primary=True, id="rank-done")
        heading = _("When you play {rank}").format(rank=as_object(subject))
        foot = h("div.rule-foot.button-row", rejoin if is_card(subject) else None, done)
        return Dialog("rank-editor", heading, body, foot, self._refusal())

    def _scope(self, rules: Rules) -> Node:
        """The whole rank, or one of its cards."""
        rank, apart = rank_of(self._subject), dict(rules.card_roles)
        cards = whole_rank(rules, rank)

        def label(card: Card) -> Child:
            name = suit_chip(suit) if (suit := suit_of(card)) else title([card])
            own = [icon("edit"), unseen(", ", _("set apart"))] if card in apart else None
            return h("span.scope-card", name, own)

        whole = _("The rest") if apart.keys() & cards else pgettext("cards of a rank", "All")
        options = {rank: whole, **{card: label(card) for card in cards}}
        field = Field("subject", self._subject, self._turn_to)
        return h("div.rank-scope", choice(_("For which cards?"), options, field))

    def _card_controls(self, rules: Rules, part_of: Action | None = None) -> list[Child]:
        subject, role = self._subject, rules.role(self._subject)

        def change(name: str, value: Any) -> None:
            self._change(self._draft.with_role(subject, **{name: value}))

        def control(name: str) -> Child:
            field = Field(name, getattr(role, name), partial(change, name))
            parts = name == "action" and role.action and self._card_controls(rules, role.action)
            sub_terms = h("div.sub-terms", parts) if parts else None
            return [CARD_TERMS[name].control(field, rules, subject), sub_terms]

        return [control(name) for name, term in CARD_TERMS.items() if term.part_of == part_of]
