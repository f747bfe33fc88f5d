"""The backup dialog, and what the notice says after an import."""

from huit.app.backup.everything import Gains
from huit.app.i18n import _, ngettext
from huit.app.markup import Child, Node, h
from huit.app.widgets import button


def backup_form() -> Child:
    why = _("Your matches stay on this device. A file keeps them safe, or takes them to another.")
    everything = _("Your match, statistics, settings and rule sets.")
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


def report(gains: Gains) -> str:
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
    return " ".join(sentences)
