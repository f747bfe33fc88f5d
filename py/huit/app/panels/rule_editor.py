"""The editor's two forms: the terms of the whole game, and those of one rank.

Each control is named after the field of `Rules` or `Role` that it sets. Numbers are picked from
lists, which suit a thumb and cannot be out of range.
"""

from huit.app.cardface import effect_mark, face
from huit.app.i18n import _, explain, ngettext, pgettext
from huit.app.markup import Child, Node, h, icon, unseen
from huit.app.panels.rule_guide import effect_row, ranks_title, sample
from huit.app.panels.rules import draft_reminder, play_label, table_limit, warning
from huit.app.rule_draft import FIRST_ATTACK, Draft
from huit.app.widgets import button, choice, switch, text_field
from huit.app.words.effects import action_name, effect_name, effect_sentences, ranks_in_order
from huit.app.words.names import a_rank, cards_text, points_text
from huit.engine.cards import JOKER, Rank
from huit.engine.rules import ACTIONS, Action, Role, Rules
from huit.engine.rules_format import MAX_ATTACK, MAX_DRAWS, MAX_HAND, MAX_NAME, MAX_POINTS

_CHANGE = "panels.rule_editor.change"
_NONE = "none"  # the value of an option that stands for None


def read_control(value: str) -> str | int | None:
    """The term for which a list's or a radio button's value stands."""
    if value == _NONE:
        return None
    return int(value) if value.isdecimal() else value


def game_form(rules: Rules) -> Child:
    decks: dict[str, Child] = {
        "32": ["32", h("small", _("7 to ace"))],
        "52": ["52", h("small", _("no jokers"))],
        "54": ["54", h("small", _("2 jokers"))],
    }
    hands = {None: _("7 with two players, else 5"), **_counts_of_cards(MAX_HAND)}
    draws = {None: _("Until a card fits"), **_counts_of_cards(MAX_DRAWS)}
    rename = "panels.rule_editor.rename"
    return [
        text_field(_("Name of these rules"), "rules-name", rules.name, rename, maxlength=MAX_NAME),
        h("h3", _("Special cards")),
        h("p.muted", _("Tap a card to change what it does and what it is worth.")),
        h("div.rank-grid", [_rank_button(rules, rank) for rank in ranks_in_order(rules)]),
        switch(_("A wild may go on a wild"), "wild_on_wild", _CHANGE, is_on=rules.wild_on_wild),
        h("h3", _("The deal")),
        choice(_("Cards in the deck"), "deck", decks, str(rules.deck), _CHANGE),
        _picker(_("Cards dealt to each player"), "hand", hands, rules.hand),
        h("h3", _("On your turn")),
        _picker(_("Most cards drawn in a turn"), "draws", draws, rules.draws),
        switch(_("You may draw when you could play"), "free_draw", _CHANGE, is_on=rules.free_draw),
        switch(_("You must call “Last card!”"), "call", _CHANGE, is_on=rules.call),
    ]


def game_foot(draft: Draft, players: int) -> Child:
    is_refused = draft.obstacle is not None
    save, play = pgettext("rules", "Save"), play_label(draft.rules, players)
    return h(
        "div.rule-foot",
        h(
            "button.tool",
            icon("previous"),
            data_action="panels.rules.show",
            aria_label=_("All rules"),
        ),
        button(save, "panels.rule_editor.save", aria_disabled=is_refused),
        button(play, "panels.rule_editor.play", primary=True, aria_disabled=is_refused),
    )


def verdict(draft: Draft, *, with_tables: bool = True) -> Child:
    """What stands in the way of playing the draft: at any table, or else at the larger ones."""
    if refusal := draft.obstacle:
        return warning(_("These rules cannot be played: {cause}.").format(cause=explain(refusal)))
    return table_limit(draft.rules) if with_tables else None


def draft_question(unsaved: Draft) -> Child:
    afresh = button(_("Replace it with a new one"), "panels.rule_editor.start_afresh")
    return draft_reminder(unsaved, afresh)


def rank_title(rank: Rank) -> str:
    return _("When you play {rank}").format(rank=a_rank(rank))


def rank_form(rules: Rules, rank: Rank) -> Child:
    role = rules.role(rank)
    actions = {action or _NONE: _action_label(action, role) for action in (None, *ACTIONS)}
    usual = Draft(rules).with_role(rank, points=None).terms.points(rank)
    points: dict[int | None, str] = {n: points_text(n) for n in range(1, MAX_POINTS + 1)}
    points = {None: _("{points}, as usual").format(points=points_text(usual)), **points}
    return [
        h("p.muted", _("A joker is always wild."))
        if rank == JOKER
        else switch(pgettext("effect", "Wild"), "wild", _CHANGE, is_on=role.wild),
        choice(_("Effect"), "action", actions, role.action or _NONE, _CHANGE),
        _attack_terms(role) if role.action == "attack" else None,
        switch(_("You may finish on this card"), "can_finish", _CHANGE, is_on=role.can_finish),
        _picker(_("Worth, if left in a hand"), "points", points, role.points),
        # Last, since its height changes with every choice.
        h("div", rank_preview(rules, rank), id="rank-preview"),
    ]


def rank_preview(rules: Rules, rank: Rank) -> Node:
    return effect_row(rules, (rank,), rules.role(rank), effect_sentences(rules, rank))


def rank_foot() -> Child:
    return button(pgettext("rules", "Done"), "panels.rule_editor.close_rank", primary=True)


def _rank_button(rules: Rules, rank: Rank) -> Node:
    role, points = rules.role(rank), rules.points(rank)
    barred = None if role.can_finish else h("span.rank-barred", _("not last"))
    return h(
        "button.rank",
        face(sample(rank), rules),
        unseen(f"{ranks_title([rank])}, {effect_name(role)}, "),
        h("span", ngettext("{count} pt", "{count} pts", points).format(count=points)),
        " ",
        barred,
        id=f"rank-{rank}",
        value=rank,
        data_action="panels.rule_editor.open_rank",
    )


def _action_label(action: Action | None, role: Role) -> Child:
    return [
        effect_mark(Role(action=action, attack=role.attack or FIRST_ATTACK)),
        action_name(action),
    ]


def _attack_terms(role: Role) -> Node:
    return h(
        "div.attack-terms",
        _picker(_("The next player takes"), "attack", _counts_of_cards(MAX_ATTACK), role.attack),
        switch(_("The same rank adds to it"), "stacks", _CHANGE, is_on=role.stacks),
        switch(_("A wild cancels it"), "wild_cancels", _CHANGE, is_on=role.wild_cancels),
    )


def _counts_of_cards(most: int) -> dict[int | None, str]:
    return {count: cards_text(count) for count in range(1, most + 1)}


def _picker(label: str, name: str, labels: dict[int | None, str], chosen: int | None) -> Node:
    options = [
        h("option", text, value=value or _NONE, selected=value == chosen)
        for value, text in labels.items()
    ]
    box = h("select", options, id=f"field-{name}", name=name, data_change=_CHANGE)
    return h("label.field", h("span", label), box)
