"""What to tap for each move, with only the controls that the rules in force have."""

from dom import Child, Node, h
from huit.engine.rules import Rules
from huit.kit.house_rules.game_terms import has_wilds
from huit.kit.language import _
from huit.kit.widgets import icon


def controls(rules: Rules) -> Node:
    play = _("Tap or click a bright card, or drag it to the discard pile. Dim cards do not fit.")
    rows: list[tuple[Child, str]] = [
        (_("Play a card"), play),
        (_("Change your mind"), _("Before you let go, slide sideways off the card.")),
    ]
    if has_wilds(rules):
        suit = _("After a wild, tap one of the four suits. “Cancel” puts the card back.")
        rows.append((_("Choose a suit"), suit))
    if rules.several:
        more = _(
            "Tap the first, then each one to add: the last goes on top. To keep the others, "
            "tap “Lay”."
        )
        rows.append((_("Lay several cards"), more))
    draw = _("Tap the stock, or “Draw”. “Pass” appears when you may pass.")
    rows.append((_("Draw or pass"), draw))
    hurry = _("Tap the felt to hurry the computers. The settings can also draw and pass for you.")
    rows.append((_("Go faster"), hurry))
    rows += _answers(rules)
    menu = _("“New match” sets the players, the level and the rules. You can also undo a move.")
    rows += [
        ([icon("hint"), _("Hint")], _("The bulb suggests a move, and most often says why.")),
        ([icon("menu"), _("Menu")], menu),
    ]
    return glossary(rows)


def _answers(rules: Rules) -> list[tuple[Child, str]]:
    """The controls that only some rules have, for attacks, skips and last cards."""
    rows: list[tuple[Child, str]] = []
    if any(rules.role(card).attack for card in rules.cards):
        answer = _("Answer with a bright card if you have one, or tap “Take”.")
        rows.append((_("Face an attack"), answer))
    if any(rules.role(card).passed_on for card in rules.cards):
        passing_on = _("Pass it on with a bright card if you have one, or tap “Wait”.")
        rows.append((_("Face a skip"), passing_on))
    if rules.call:
        call = _("Tap this button first, then play down to one card. There is no hurry.")
        rows.append((_("Last card!"), call))
    if rules.catch:
        catch = _(
            "This button shows when the move just before yours took an opponent down to one card, "
            "called or not. If they forgot, tap it before you play or draw. A mistake costs "
            "nothing."
        )
        rows.append((_("Catch!"), catch))
    return rows


def glossary(rows: list[tuple[Child, str]]) -> Node:
    return h("dl.glossary", [[h("dt", term), h("dd", meaning)] for term, meaning in rows])
