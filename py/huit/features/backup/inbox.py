"""A file that was picked or dropped takes effect whole, or not at all. The notice says which."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dom import Child
from huit.engine.document import check_size
from huit.engine.match import Match
from huit.engine.record import unknown_terms_of
from huit.engine.refusal import Refusal
from huit.features.backup import importing
from huit.features.backup.everything import Gains
from huit.features.backup.importing import Imported
from huit.kit.dialogs import Dialogs
from huit.kit.language import Wording, _, explain, ngettext
from huit.kit.names import ignored_terms
from huit.kit.notices import ABOUT_TABLE, Notices
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import button
from huit.play.matches import Matches
from huit.play.session import Session
from huit.play.status import is_together
from huit.play.waiting import Waiting

_TOPIC = "import"


class Inbox(NamedTuple):
    dialogs: Dialogs
    notices: Notices
    session: Session
    store: Store
    settings: Settings
    matches: Matches
    review: Callable[[Match], None]
    may_save: Callable[[], bool]
    at_home: Callable[[Callable[[], None]], None]  # a room's guest is first asked to leave it
    waiting: Waiting

    def admits(self, sizes: Sequence[int]) -> bool:
        """Whether files of these sizes are worth reading. If not, it says why."""
        if len(sizes) > 1:
            self._say(lambda: _("Import one file at a time. Nothing has changed."))
            return False
        try:
            check_size(sizes[0])
        except Refusal as refusal:
            self._refuse(refusal)
            return False
        return True

    def receive(self, content: bytes | None) -> None:
        self.at_home(partial(self._take, content))

    def _take(self, content: bytes | None) -> None:
        if content is None:  # a folder, or a file that has gone since it was chosen
            self._refuse(Refusal("the browser could not read it"))
        elif not self.may_save():
            self._say(
                lambda: _(
                    "The match is open in another tab. Choose “Play here”, "
                    "then import the file again."
                )
            )
        else:
            job = importing.importing(content, self.session, self.store, self.settings)
            self.waiting.run(_("Import a file"), job, self._show, self._refuse)

    def _refuse(self, refusal: Refusal) -> None:
        self._say(
            lambda: _("This file cannot be imported: {cause}. Nothing has changed.").format(
                cause=explain(refusal)
            )
        )

    def _say(self, wording: Wording) -> None:
        self.dialogs.close()
        self.notices.show(_TOPIC, wording)

    def _show(self, imported: Imported) -> None:
        def offer() -> Child:
            claim = button(_("It is mine"), lambda: self._claim(imported.match.id or ""))
            go_back = partial(self.matches.take_back, imported.put_aside or "", abandons=False)
            return [
                claim if imported.verdict == "guest" else None,
                button(_("Back to my match"), go_back) if imported.put_aside else None,
            ]

        if imported.verdict not in ("review", "nothing-new"):
            self.notices.dismiss(_TOPIC, ABOUT_TABLE)  # what was said before would now mislead
            self.matches.show()
        if imported.put_aside or imported.verdict == "guest":
            self.notices.show(ABOUT_TABLE, lambda: news(imported), offer)
        else:
            self._say(lambda: news(imported))
        if imported.verdict == "review":
            self.review(imported.match)
            self.dialogs.tell(news(imported))

    def _claim(self, match_id: str) -> None:
        try:
            importing.claim(match_id, self.session)
        except Refusal as refusal:
            cause = refusal
            self._say(
                lambda: _("This match cannot be counted: {cause}.").format(cause=explain(cause))
            )
        else:
            self.notices.dismiss(ABOUT_TABLE)
            self._say(lambda: _("The match now counts in your statistics."))
            self.matches.show()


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
    texts = [
        ngettext(
            "{count} match was added to the statistics.",
            "{count} matches were added to the statistics.",
            gains.matches,
        ),
        ngettext(
            "{count} match played together was added.",
            "{count} matches played together were added.",
            gains.matches_together,
        ),
        ngettext("{count} player was added.", "{count} players were added.", gains.people),
        ngettext("{count} rule set was added.", "{count} rule sets were added.", gains.rule_sets),
    ]
    counts = gains.matches, gains.matches_together, gains.people, gains.rule_sets
    added = [text.format(count=count) for text, count in zip(texts, counts, strict=True) if count]
    stays = [] if gains.is_match_seated else [_("Your own match stays on the table.")]
    return [_("The backup has been imported."), *added, *stays]
