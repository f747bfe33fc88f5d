"""The dialogs of a challenge: before it is sent, and once both have played."""

from huit.app.challenge import Challenge
from huit.app.i18n import _
from huit.app.markup import Child, h
from huit.app.result import Result
from huit.app.table.comparison import Entry, of_link, side_by_side, tile
from huit.app.words.names import isolated, level_name, rules_name, target_name


def preview_title(challenge: Challenge | None) -> str:
    return _("Answer your friend") if challenge and challenge.is_answer else _("Challenge a friend")


def preview(challenge: Challenge) -> Child:
    if challenge.is_answer:
        promise = _("Your friend will see your result beside theirs.")
    elif challenge.result:
        promise = _("Your friend gets the same cards, and your result to beat.")
    else:
        promise = _("Your friend gets the same cards. Finish the match to send your result too.")
    entries = [Entry(_("You"), challenge.result), Entry(_("Your friend"), challenge.answered)]
    tiles = [tile(entry) for entry in entries if entry.result]
    return [h("p", promise), h("ul.results", tiles) if tiles else None, _facts(challenge)]


def results_title(challenge: Challenge) -> str:
    return _("Your friend’s answer") if challenge.is_answer else _("Your friend’s challenge")


def settled(challenge: Challenge, mine: Result | None) -> Child:
    if mine:
        why = _("You have already played these cards. Your match is unchanged.")
    else:
        why = _("This link answers a challenge. Your match is unchanged.")
    return [
        h("p", why),
        h("div.compared", side_by_side(of_link(challenge, mine)), data_testid="comparison"),
        _facts(challenge),
    ]


def _facts(challenge: Challenge) -> Child:
    setup = challenge.setup
    facts = {
        _("Players"): str(setup.players),
        _("Match"): target_name(setup.target),
        _("Rules"): rules_name(setup.rules),
        _("Level"): level_name(setup.level),
        _("Deal number"): str(challenge.deal),
    }
    return h("dl.facts", [h("div", h("dt", k), h("dd", isolated(v))) for k, v in facts.items()])


def unshareable() -> Child:
    why = _(
        "This match comes from a file, with cards or opponents that a link cannot give. "
        "To pass it on, export it from Backup."
    )
    return h("p", why)
