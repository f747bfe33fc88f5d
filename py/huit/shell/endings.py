"""What the features add to the end of a round or a match."""

from dom import Child, h, to_text
from huit.kit.language import _
from huit.kit.widgets import icon
from huit.play.scene import Scene
from huit.shell.core import Core
from huit.shell.features import Features
from huit.table.picture import Extras


class Endings:
    def __init__(self, core: Core, features: Features) -> None:
        self._core = core
        self._features = features
        self._last_compared = ""

    def added_to(self, extras: Extras, scene: Scene) -> Extras:
        return extras._replace(next_steps=self.next_steps(scene), comparison=self.comparison(scene))

    def next_steps(self, scene: Scene) -> Child:
        if not scene.is_over:
            return None
        session, matches = self._core.session, self._core.matches
        has_ended = scene.phase == "match-over"
        again = h(
            "button.action",
            _("Back to my match") if session.is_beside else _("New match"),
            id="play-again",
            data_testid="play-again",
            hidden=not has_ended,
            on_click=matches.leave_side if session.is_beside else matches.start_preferred,
        )
        review = h(
            "button.round-button",
            icon("review"),
            aria_label=_("Review the round"),
            aria_haspopup="dialog",
            on_click=self._features.review,
        )
        challenge = h(
            "button.round-button",
            icon("share"),
            id="challenge",
            data_testid="challenge",
            hidden=not (has_ended and session.kind.is_for_real and not scene.sight.is_together),
            aria_label=_("Challenge a friend"),
            aria_haspopup="dialog",
            on_click=self._features.challenge,
        )
        return [again, review, challenge]

    def comparison(self, scene: Scene) -> Child:
        session = self._core.session
        found = session.kind.comparison(session.match) if scene.phase == "match-over" else None
        if found is None:
            self._last_compared = ""
            return None
        from huit.table.comparison import side_by_side

        content = side_by_side(found)
        if all(entry.result for entry in found.entries) and to_text(content) != self._last_compared:
            self._last_compared = to_text(content)
            self._core.speech.say(content)
        hook = None if self._core.dialogs.name == "challenge-results" else "comparison"
        return h("div.comparison", content, id="comparison", data_testid=hook)
