"""The dialog that shows a challenge before it is sent."""

from huit.app.challenge import Challenge
from huit.app.i18n import _
from huit.app.markup import Child, h
from huit.app.result import Result
from huit.app.table.comparison import Entry, tile
from huit.app.words.names import isolated, level_name, rules_name, target_name


def preview(challenge: Challenge, to_beat: Result | None) -> Child:
    """`to_beat` is the friend's result, where the match is itself the answer to a challenge."""
    setup = challenge.setup
    facts = {
        _("Players"): str(setup.players),
        _("Match"): target_name(setup.target),
        _("Rules"): rules_name(setup.rules),
        _("Level"): level_name(setup.level),
        _("Deal number"): str(challenge.deal),
    }
    if challenge.result:
        promise = _("Your friend gets the same cards, and your result to beat.")
    else:
        promise = _("Your friend gets the same cards. Finish the match to send your result too.")
    entries = [Entry(_("You"), challenge.result), Entry(_("Your friend"), to_beat)]
    tiles = [tile(entry) for entry in entries if entry.result]
    return [
        h("p", promise),
        h("ul.results", tiles) if tiles else None,
        h("dl.facts", [h("div", h("dt", k), h("dd", isolated(v))) for k, v in facts.items()]),
    ]


def unshareable() -> Child:
    why = _(
        "This match comes from a file, with cards or opponents that a link cannot give. "
        "To pass it on, export it from Backup."
    )
    return h("p", why)
