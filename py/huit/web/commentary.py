"""The table's words and sounds, fed by the same events as its pictures."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from huit.app import tips
from huit.app.flow import Flow
from huit.app.i18n import _
from huit.app.markup import Child, h, weave
from huit.app.session import Session
from huit.app.settings import Settings
from huit.app.setup import PERSON
from huit.app.storage import Store
from huit.app.table import outcome
from huit.app.words import guidance, readouts
from huit.app.words.names import isolated
from huit.app.words.narration import latest, narrate, summary
from huit.engine.events import Events
from huit.web import dom, seats, speech

if TYPE_CHECKING:
    from huit.web.sound_score import Sound

_AFTER_FIRST_FRAMES = 0.1  # seconds

# The first kind found among a move's events gives its sound.
_SOUNDS: dict[str, "Sound"] = {
    "deal": "deal",
    "reshuffle": "shuffle",
    "forgot": "refuse",
    "attack": "attack",
    "call": "call",
    "skip": "skip",
    "reverse": "reverse",
    "play": "play",
    "draw": "draw",
    "take": "draw",
    "pass": "pass",
}


class Commentary:
    def __init__(self, store: Store, session: Session, settings: Settings) -> None:
        self._store = store
        self._session = session
        self._settings = settings
        self._step = -1
        self._hint: object = None
        self._is_awake = False
        self._waking = dom.Timer()

    def follow(self, flow: Flow, events: Events, names: Sequence[str]) -> None:
        match = self._session.match
        recent = events or latest(match.rounds[-1].events)
        dom.fill("line", summary(recent, names))
        dom.fill("prompt", self._prompt(flow, names))
        if self._step != flow.step:
            self._step = flow.step
            self.remark(None)
            seats.exclaim(len(names), recent if flow.phase != "elsewhere" else ())
            self._tell_events(events, names)
            self._tell_phase(flow, names)
        if flow.hint and flow.hint is not self._hint:
            from huit.app.words.hints import hint_text  # off the start path, like the expert

            move, reason = flow.hint
            key = "none" if reason.kind == "best-odds" else reason.kind
            text = hint_text(flow.hint, names)
            self.remark(h("span", text, data_testid="advice", data_move=str(move), data_reason=key))
        self._hint = flow.hint

    def remark(self, text: Child) -> None:
        """Show and say something about the person's turn, until the next change."""
        dom.fill("aside", h("span", text) if text else None)
        dom.by_id("aside").hidden = not text
        dom.by_id("talk").toggleAttribute("data-aside", bool(text))
        if text:
            speech.say(text)

    def wake(self) -> None:
        """Browsers allow sound only after a gesture. It is slow to start: the card goes first."""
        if self._settings["sound"] == "on":
            self._waking.after(_AFTER_FIRST_FRAMES, self._unlock)

    def _unlock(self) -> None:
        from huit.web import sound

        sound.unlock()
        self._is_awake = True

    def sound(self, name: "Sound") -> None:
        if self._is_awake and self._settings["sound"] == "on" and not dom.document.hidden:
            from huit.web import sound

            sound.play(name)

    def _prompt(self, flow: Flow, names: Sequence[str]) -> Child:
        state = self._session.match.state
        if flow.legal:
            return guidance.prompt(state, flow.legal)
        if state.outcome or state.turn == PERSON:
            return None
        return h("span.idle", weave(_("{name} is playing…"), name=isolated(names[state.turn])))

    def _tell_events(self, events: Events, names: Sequence[str]) -> None:
        kinds = {event.kind for event in events}
        if "deal" in kinds:
            speech.forget()
        speech.say(*narrate(events, names))
        if name := next((_SOUNDS[kind] for kind in _SOUNDS if kind in kinds), None):
            self.sound("wild" if name == "play" and events[0].suit else name)

    def _tell_phase(self, flow: Flow, names: Sequence[str]) -> None:
        match = self._session.match
        if flow.phase == "your-turn":
            speech.say(guidance.prompt(match.state, flow.legal))
            self.remark(tips.next_tip(self._store, match.state, flow.legal))
            if not match.state.drawn and flow.pace.travel:
                self.sound("turn")
        elif flow.phase == "round-over":
            speech.say(readouts.scores(match, names))
            self.sound("round-won" if match.outcomes[-1].winner == PERSON else "round-lost")
        elif flow.phase == "match-over":
            speech.say(outcome.title(match, names), readouts.scores(match, names))
            self.sound("match-won" if match.outcomes[-1].winner == PERSON else "match-lost")
