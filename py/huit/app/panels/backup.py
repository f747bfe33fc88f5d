"""The backup dialog, and what the notice says after an import."""

from huit.app.backup.everything import Gains
from huit.app.backup.importing import Imported
from huit.app.i18n import _, explain, ngettext
from huit.app.markup import Child, Node, h
from huit.app.widgets import button
from huit.engine.refusal import Refusal


def backup_form() -> Child:
    why = _("Your matches stay on this device. A file keeps them safe, or takes them to another.")
    everything = _("Your matches, statistics, settings and rule sets.")
    match = _("Your match alone, to play on elsewhere or to show to someone.")
    merging = _(
        "Its statistics are added to yours, and nothing is counted twice. "
        "Your match is put aside, not lost."
    )
    return [
        h("p", why),
        _offer("export_all", "download", _("Export everything"), everything),
        _offer("export_match", "download", _("Export the match"), match),
        _offer("browse", "upload", _("Import a file"), merging),
        h("p.muted.backup-drop", _("You can also drop a file anywhere on the page.")),
    ]


def _offer(action: str, symbol: str, label: str, about: str) -> Node:
    control = button(
        label,
        f"panels.backup.{action}",
        symbol=symbol,
        primary=action == "export_all",
        aria_describedby=f"about-{action}",
        data_testid="export-all" if action == "export_all" else None,
    )
    return h("div.backup-offer", control, h("p.muted", about, id=f"about-{action}"))


def news(imported: Imported) -> str:
    if imported.gains and imported.verdict == "backup":
        return _report(imported.gains)
    return {
        "review": _("This match can only be reviewed. Your own is unchanged."),
        "same": _("This match is already on the table. Nothing has changed."),
        "seated": _("The match has been imported."),
        "earlier": _("An earlier point of your match has been imported."),
        "replay": _("The match has been imported. You have already finished it: that end stands."),
        "guest": _(
            "The match has been imported. It counts in your statistics only if it is yours."
        ),
        "nothing-new": _("This backup holds nothing new. Nothing has changed."),
    }[imported.verdict]


def choices(imported: Imported) -> list[Node]:
    """The buttons that go with the news."""
    buttons = []
    if imported.verdict == "guest":
        buttons.append(button(_("It is mine"), "importing.claim", imported.match.id))
    if imported.put_aside:
        buttons.append(button(_("Undo"), "matches.take_back", imported.put_aside))
    return buttons


def refusal_text(refusal: Refusal) -> str:
    text = _("This file cannot be imported: {cause}. Nothing has changed.")
    return text.format(cause=explain(refusal))


def _report(gains: Gains) -> str:
    sentences = [_("The backup has been imported.")]
    if count := gains.matches:
        text = ngettext(
            "{count} match was added to the statistics.",
            "{count} matches were added to the statistics.",
            count,
        )
        sentences.append(text.format(count=count))
    if count := gains.rule_sets:
        text = ngettext("{count} rule set was added.", "{count} rule sets were added.", count)
        sentences.append(text.format(count=count))
    if not gains.is_match_seated:
        sentences.append(_("Your own match stays on the table."))
    return " ".join(sentences)
