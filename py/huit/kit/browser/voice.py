"""Speech by one of the device's own voices. The others send the text away, and are never used."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from dom.screen import Screen
from huit.locale import LANGUAGES


class BrowserVoice:
    def __init__(self, screen: Screen) -> None:
        self._synthesis: js.SpeechSynthesis | None = getattr(js, "speechSynthesis", None)
        self._unheard: tuple[str, str] | None = None  # for want of a voice
        self._language = ""
        self._is_unlocked = not hasattr(js.navigator, "standalone")  # which only Apple's have
        # The list of voices may come late. Before Safari 16, nothing tells of it.
        if self._synthesis and hasattr(self._synthesis, "addEventListener"):
            screen.listen(self._synthesis, "voiceschanged", lambda _event: self._catch_up())
        screen.listen(js.document, "click", lambda _event: self._unlock(), capture=True)

    def say(self, text: str, language: str) -> None:
        self.hush()
        self._language = language
        if not self._speak(text):
            self._unheard = text, language

    def hush(self) -> None:
        self._unheard = None
        if self._synthesis:
            self._synthesis.cancel()

    def _catch_up(self) -> None:
        if self._unheard:
            self.say(*self._unheard)

    def _unlock(self) -> None:
        """An iPhone stays silent until something, even nothing, has been said during a tap."""
        self._is_unlocked = self._is_unlocked or self._speak("")

    def _speak(self, text: str) -> bool:
        if self._synthesis and (voice := _best_voice(self._synthesis, self._language)):
            with suppress(JsException):  # a voice that fails must not stop the game
                utterance = js.SpeechSynthesisUtterance.new(text)
                utterance.voice, utterance.lang = voice, voice.lang
                self._synthesis.speak(utterance)
                return True
        return False


def _best_voice(synthesis: "js.SpeechSynthesis", language: str) -> "js.SpeechSynthesisVoice | None":
    def tag(voice: "js.SpeechSynthesisVoice") -> str:
        return voice.lang.replace("_", "-")  # as Android writes it

    def merit(voice: "js.SpeechSynthesisVoice") -> tuple[bool, bool]:
        return getattr(voice, "default", False), tag(voice) == LANGUAGES[language].locale

    local = [voice for voice in synthesis.getVoices() if voice.localService]
    return max((it for it in local if tag(it).split("-")[0] == language), key=merit, default=None)
