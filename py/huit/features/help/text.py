"""How to play, written from the rules in force so that it is never wrong."""

from dom import Child, Node, h, weave
from huit.engine.length import DEFAULT_TARGET, Rounds, Target
from huit.engine.match import LEVELS
from huit.engine.presets import CLASSIC
from huit.engine.rules import MAX_RESHUFFLES, Rules
from huit.engine.scoring import scoring_of, target_under
from huit.features.help.strategy import strategy
from huit.kit.dialogs import Dialog
from huit.kit.house_rules.card_terms import has_action
from huit.kit.house_rules.game_terms import TERMS, tie_help
from huit.kit.house_rules.origins import introduction
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _, pgettext
from huit.kit.names import level_name, rules_name
from huit.kit.rule_guide import guide, topic
from huit.kit.widgets import icon, isolated
from huit.table.shortcuts import key_list


def help_dialog(rules: Rules, target: Target, *, allows_help: bool = True) -> Dialog:
    text = help_text(rules, target, strategy(), allows_help=allows_help)
    return Dialog("help", _("Help"), text, is_text=True)


def keys_dialog(*, allows_help: bool = True) -> Dialog:
    return Dialog("keys", _("Keyboard"), key_list(allows_help=allows_help))


def classic_help() -> Child:
    """Drawn into the page by the build, to be read while Python loads."""
    return help_text(CLASSIC, DEFAULT_TARGET)


def help_text(
    rules: Rules, target: Target, advice: Child = None, *, allows_help: bool = True
) -> Child:
    """`allows_help` is false in a room, which has neither hints nor undo."""
    keys = key_list(allows_help=allows_help)
    name = h("strong", isolated(rules_name(rules)))
    origin = introduction(rules)
    return h(
        "div.guide",
        h("h3", _("How to play")),
        h("p.guide-goal", words_of(scoring_of(rules)).aim()),
        h("p.muted", weave(_("Rules in force: {name}."), name=name), origin and [" ", origin]),
        advice,
        guide(rules, "h4", _winning(rules, target_under(rules, target))).values(),
        topic("h4", _("When the stock runs out"), [h("p", text) for text in _running_out(rules)]),
        topic("h4", _("Your opponents"), _opponents()),
        topic("h4", _("Playing together"), _together()),
        topic("h4", pgettext("heading of help", "For a child"), _for_a_child()),
        h("h3", _("Controls")),
        _controls(rules, allows_help=allows_help),
        topic("h4", _("Keyboard"), h("p", _("The keys work on the table only.")), keys),
    )


def _winning(rules: Rules, target: Target) -> str:
    scoring = scoring_of(rules, target)
    if isinstance(target, Rounds):
        return words_of(scoring).winning_after(target.rounds)
    if (goal := scoring.goal(target)) is None:
        return _("The match is a single round: whoever wins it wins the match.")
    return words_of(scoring).winning(goal)


def _running_out(rules: Rules) -> list[str]:
    reshuffle = _(
        "The discard pile, less its top card, is shuffled into a new stock, at most {limit} times "
        "a round. With nothing left to draw, a player who cannot play passes."
    )
    blocked = _("If everyone passes in turn without drawing, the round is blocked.")
    winner = words_of(scoring_of(rules)).blocked()
    if has_action(rules, "demand"):
        blocked += " " + _("A pass under a demand does not count.")
    return [reshuffle.format(limit=MAX_RESHUFFLES), f"{blocked} {winner} {tie_help(rules)}"]


def _opponents() -> Child:
    fair = _(
        "The computer does not cheat. Each opponent sees only its own hand, the cards played, who "
        "drew or passed, and how many cards each player holds. It never sees your hand, the cards "
        "in the stock or the deal number. The hint, too, sees only what you see."
    )
    habits = {
        "gentle": _("Makes mistakes on purpose, so that young children often win."),
        "easy": _("Often plays the first card that fits, like a beginner."),
        "classic": _("Saves its wilds, and plays the suit that it holds most of."),
        "expert": _("Remembers the whole round, and works out its chances."),
    }
    return [h("p", fair), _glossary([(level_name(level), habits[level]) for level in LEVELS])]


def _together() -> Child:
    seats = _(
        "Two to eight people can share this device. In the menu, open “New match” and choose "
        "“Human” for each of them."
    )
    turns = _(
        "Between two turns the cards are hidden, and the screen says who takes the device. With "
        "“Open hands”, everyone sees them and there is nothing to pass."
    )
    phones = _(
        "On one Wi-Fi, everyone can play on their own phone instead: in “New match”, choose "
        "“Each on their own phone”."
    )
    return [h("p", seats), h("p", turns), h("p", phones)]


def _for_a_child() -> Child:
    switch = _(
        "One switch in the settings puts a picture on each button and makes the computers gentle. "
        "A hand points at what to do, the last card is called for the child, and the device says "
        "a few words aloud if it has a voice."
    )
    stars = _("It also sets new matches to rounds won, each shown as a star.")
    own = _(
        "When several people play, each has their own aids and large print, which come and go "
        "as the device changes hands. The computers and the length stay as chosen."
    )
    counted = _("In the statistics, the hand counts as a hint.")
    return [h("p", switch, " ", stars), h("p", own), h("p", counted)]


def _controls(rules: Rules, *, allows_help: bool) -> Node:
    """What to tap for each move, with only the controls that the rules in force have."""
    play = _("Tap or click a bright card, or drag it to the discard pile. Dim cards do not fit.")
    draw = _("Tap the stock, or “Draw”. “Pass” appears when you may pass.")
    hurry = _("Tap the felt to hurry the computers. The settings can also draw and pass for you.")
    menu = _("“New match” sets the players, the level and the rules. You can also undo a move.")
    hint = _("The bulb suggests a move, sometimes with a reason, and shows your chance of winning.")
    of_terms = [row for term in TERMS if (row := term.how_to(rules))]
    rows: list[tuple[Child, str]] = [
        (_("Play a card"), play),
        (_("Change your mind"), _("Before you let go, slide sideways off the card.")),
        *((row.name, row.text) for row in of_terms if row.is_laying),
        (_("Draw or pass"), draw),
        (_("Go faster"), hurry),
        *((row.name, row.text) for row in of_terms if not row.is_laying),
    ]
    at_one_device: list[tuple[Child, str]] = [
        ([icon("hint"), _("Hint")], f"{hint} {_chance_basis()}"),
        ([icon("menu"), _("Menu")], menu),
    ]
    return _glossary(rows + at_one_device if allows_help else rows)


def _glossary(rows: list[tuple[Child, str]]) -> Node:
    return h("dl.glossary", [[h("dt", term), h("dd", meaning)] for term, meaning in rows])


def _chance_basis() -> str:
    return _(
        "The chance is that of winning the match by playing on as the expert would, against "
        "opponents of the clever level."
    )
