"""The editor's two forms, for the whole game and for one rank. Each change is stored at once."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from dom import Child, Node, h
from huit.engine.cards import Rank
from huit.engine.rules_format import MAX_NAME
from huit.features.rulebook.draft import Draft, keep
from huit.features.rulebook.listing import play_label, table_limit, warning
from huit.kit.cardface import face
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.house_rules.card_terms import CARD_TERMS, effect_name
from huit.kit.house_rules.entries import Section
from huit.kit.house_rules.game_terms import GAME_TERMS
from huit.kit.house_rules.subjects import ranks_in_order, sample
from huit.kit.language import _, explain, pgettext
from huit.kit.names import a_rank, ranks_title, short_points
from huit.kit.rule_guide import effect_row, effect_sentences
from huit.kit.storage import Store
from huit.kit.widgets import Field, button, text_field, tool, unseen


class Exits(NamedTuple):
    back: Callable[[], None]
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

    def open(self, from_rank: Rank | None = None) -> None:
        self._dialogs.open(lambda: self._game_form(from_rank))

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

    def _game_form(self, from_rank: Rank | None) -> Dialog:
        rules, refusal = self._draft.rules, self._refusal()

        def change(name: str, value: Any) -> None:
            self._change(self._draft.with_terms(**{name: value}))

        def controls(section: Section) -> Child:
            return [
                term.control(Field(name, getattr(rules, name), partial(change, name)))
                for name, term in GAME_TERMS.items()
                if term.section == section
            ]

        def way_out(label: str, leave: Callable[[Draft], None], *, primary: bool = False) -> Node:
            action = (
                partial(self._dialogs.tell, refusal) if refusal else partial(leave, self._draft)
            )
            return button(label, action, primary=primary, aria_disabled=refusal is not None)

        name = Field("rules-name", rules.name, lambda text: self._change(self._draft.named(text)))
        ranks = [self._rank_button(rank, rank == from_rank) for rank in ranks_in_order(rules)]
        body = [
            text_field(_("Name of these rules"), name, maxlength=MAX_NAME),
            h("h3", _("Special cards")),
            h("p.muted", _("Tap a card to change what it does and what it is worth.")),
            h("div.rank-grid", ranks),
            controls("rare"),
            h("h3", _("The deal")),
            controls("deal"),
            h("h3", _("On your turn")),
            controls("turn"),
        ]
        foot = h(
            "div.rule-foot",
            tool("previous", _("All rules"), self._exits.back),
            way_out(pgettext("rules", "Save"), self._exits.save),
            way_out(play_label(rules, self._players), self._exits.play, primary=True),
        )
        return Dialog("rule-editor", _("House rules"), body, foot, refusal or table_limit(rules))

    def _rank_button(self, rank: Rank, has_focus: bool) -> Node:
        rules = self._draft.rules
        role = rules.role(rank)
        return h(
            "button.rank",
            face(sample(rules, rank), rules),
            unseen(ranks_title([rank]), ", ", effect_name(role), ", "),
            h("span", short_points(rules.points(rank))),
            " ",
            None if role.can_finish else h("span.rank-barred", _("not last")),
            id=f"rank-{rank}",
            autofocus=has_focus,
            on_click=lambda: self._dialogs.open(lambda: self._rank_form(rank)),
        )

    def _rank_form(self, rank: Rank) -> Dialog:
        rules = self._draft.rules
        role = rules.role(rank)

        def change(name: str, value: Any) -> None:
            self._change(self._draft.with_role(rank, **{name: value}))

        def control(name: str) -> Child:
            field = Field(name, getattr(role, name), partial(change, name))
            return CARD_TERMS[name].control(field, rules, rank)

        parts = [
            control(n)
            for n, term in CARD_TERMS.items()
            if role.action and term.part_of == role.action
        ]
        body = [
            [control(name), h("div.attack-terms", parts) if name == "action" and parts else None]
            for name, term in CARD_TERMS.items()
            if not term.part_of
        ]
        # Last, since its height changes with every choice.
        preview = h(
            "div", effect_row(rules, [rank], role, effect_sentences(rules, rank)), id="rank-preview"
        )
        done = button(pgettext("rules", "Done"), lambda: self.open(rank), primary=True)
        title = _("When you play {rank}").format(rank=a_rank(rank))
        return Dialog("rank-editor", title, [body, preview], done, self._refusal())
