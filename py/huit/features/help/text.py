"""How to play, written from the rules in force so that it is never wrong."""

from dom import Child, h, weave
from huit.engine.match import DEFAULT_TARGET, LEVELS
from huit.engine.presets import CLASSIC
from huit.engine.rules import MAX_RESHUFFLES, Rules
from huit.engine.scoring import Target, Wins, target_under
from huit.features.help.controls import controls, glossary
from huit.features.help.strategy import strategy
from huit.kit.dialogs import Dialog
from huit.kit.house_rules.origins import introduction
from huit.kit.language import _, pgettext
from huit.kit.names import level_name, points_text, rules_name
from huit.kit.rule_guide import guide, topic
from huit.kit.widgets import isolated
from huit.table.shortcuts import key_list


def help_dialog(rules: Rules, target: Target) -> Dialog:
    return Dialog("help", _("Help"), help_text(rules, target, strategy()), is_text=True)


def keys_dialog() -> Dialog:
    return Dialog("keys", _("Keyboard"), key_list())


def classic_help() -> Child:
    """Drawn into the page by the build, to be read while Python loads."""
    return help_text(CLASSIC, DEFAULT_TARGET)


def help_text(rules: Rules, target: Target, advice: Child = None) -> Child:
    name = h("strong", isolated(rules_name(rules)))
    origin = introduction(rules)
    return h(
        "div.guide",
        h("h3", _("How to play")),
        h("p.guide-goal", _goal(rules)),
        h("p.muted", weave(_("Rules in force: {name}."), name=name), origin and [" ", origin]),
        advice,
        guide(rules, "h4", _winning(rules, target_under(rules, target))).values(),
        topic("h4", _("When the stock runs out"), [h("p", text) for text in _running_out(rules)]),
        topic("h4", _("Your opponents"), _opponents()),
        topic("h4", _("Playing together"), _together()),
        topic("h4", pgettext("heading of help", "For a child"), _for_a_child()),
        h("h3", _("Controls")),
        controls(rules),
        topic("h4", _("Keyboard"), h("p", _("The keys work on the table only.")), key_list()),
    )


def _goal(rules: Rules) -> str:
    if rules.countdown:
        return _("Be the first to empty your hand eight times.")
    return _("Be the first to get rid of all your cards.")


def _winning(rules: Rules, target: Target) -> str:
    if target is None:
        return _("The match is a single round: whoever wins it wins the match.")
    if isinstance(target, Wins):
        text = _("The first to win {count} rounds wins the match: the points decide nothing.")
        return text.format(count=target.rounds)
    if rules.penalty_scoring:
        text = _(
            "Once someone has reached {points}, the lowest score wins the match. If several "
            "players share it, another round is played."
        )
    else:
        text = _("The first to reach {points} wins the match.")
    return text.format(points=points_text(target))


def _running_out(rules: Rules) -> list[str]:
    reshuffle = _(
        "The discard pile, less its top card, is shuffled into a new stock, at most {limit} times "
        "a round. With nothing left to draw, a player who cannot play passes."
    )
    blocked = _("If everyone passes in turn without drawing, the round is blocked.")
    if rules.countdown:
        winner = _("The lowest count wins, then the hand worth the fewest points.")
    elif rules.penalty_scoring:
        winner = _("The hand worth the fewest points wins, and the others score as usual.")
    else:
        winner = _("The hand worth the fewest points wins, and scores the others.")
    tie = _(
        "A tie goes to the hand with fewer cards, then to the first player from the dealer’s left."
    )
    return [reshuffle.format(limit=MAX_RESHUFFLES), f"{blocked} {winner} {tie}"]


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
    return [h("p", fair), glossary([(level_name(level), habits[level]) for level in LEVELS])]


def _together() -> Child:
    seats = _(
        "Two to four people can share this device. In the menu, open “New match” and choose "
        "“Human” for each of them."
    )
    turns = _(
        "Between two turns the cards are hidden, and the screen says who takes the device. With "
        "“Open hands”, everyone sees them and there is nothing to pass."
    )
    return [h("p", seats), h("p", turns)]


def _for_a_child() -> Child:
    switch = _(
        "One switch in the settings puts a picture on each button and makes the computers gentle. "
        "A hand points at what to do, the last card is called for the child, and the device says "
        "a few words aloud if it has a voice."
    )
    stars = _("It also sets new matches to rounds won, each shown as a star.")
    return [h("p", switch, " ", stars), h("p", _("In the statistics, the hand counts as a hint."))]
