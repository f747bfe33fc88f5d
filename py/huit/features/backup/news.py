"""What the notice says after an import."""

from huit.engine.record import unknown_terms_of
from huit.features.backup.everything import Gains
from huit.features.backup.importing import Imported
from huit.kit.language import _, ngettext
from huit.kit.names import ignored_terms
from huit.play.status import is_together


def news(imported: Imported) -> str:
    if imported.gains and imported.verdict == "backup":
        sentences = _report(imported.gains)
    else:
        sentences = [_verdict(imported)]
    if terms := unknown_terms_of(imported.match):
        sentences.append(ignored_terms(terms))
    return " ".join(sentences)


def _verdict(imported: Imported) -> str:
    if imported.verdict == "guest" and is_together(imported.match):
        return _("The match has been imported. It counts for its players only if it is yours.")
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


def _report(gains: Gains) -> list[str]:
    sentences = [_("The backup has been imported.")]
    if count := gains.matches:
        text = ngettext(
            "{count} match was added to the statistics.",
            "{count} matches were added to the statistics.",
            count,
        )
        sentences.append(text.format(count=count))
    if count := gains.matches_together:
        text = ngettext(
            "{count} match played together was added.",
            "{count} matches played together were added.",
            count,
        )
        sentences.append(text.format(count=count))
    if count := gains.people:
        text = ngettext("{count} player was added.", "{count} players were added.", count)
        sentences.append(text.format(count=count))
    if count := gains.rule_sets:
        text = ngettext("{count} rule set was added.", "{count} rule sets were added.", count)
        sentences.append(text.format(count=count))
    if not gains.is_match_seated:
        sentences.append(_("Your own match stays on the table."))
    return sentences
