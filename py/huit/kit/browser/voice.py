"""Speech by one of the device's own voices. The others send the text away, and are never used."""

from contextlib import suppress
from functools import cache

import js
from pyodide.ffi import JsException

from dom.screen import Screen
from huit.locale import LANGUAGES

# Apple's robotic voices, which it lists first. Chrome gives only their names, with no identifier.
_ELOQUENCE = "Eddy Flo Grandma Grandpa Jacques Reed Rocko Sandy Shelley"
_NOVELTIES = """Albert BadNews Bahh Bells Boing Bubbles Cellos Deranged Fred GoodNews Hysterical
    Jester Junior Kathy Organ Princess Ralph Superstar Trinoids Whisper Wobble Zarvox"""
_ROBOTS = {*_ELOQUENCE.split(), *_NOVELTIES.split()}


class BrowserVoice:
    def __init__(self, screen: Screen) -> None:
        self._synthesis: js.SpeechSynthesis | None = getattr(js, "speechSynthesis", None)
        self._prompt = self._language = ""
        self._lacks_voice = False
        # Until a gesture, browsers refuse to speak. Apple's, which have `standalone`, do not tell.
        self._is_locked = hasattr(js.navigator, "standalone")
        self._on_start = screen.callback(self._hear_start)
        self._on_error = screen.callback(self._hear_error)
        # The list of voices may come late. Before Safari 16, nothing tells of it.
        if self._synthesis and hasattr(self._synthesis, "addEventListener"):
            screen.listen(self._synthesis, "voiceschanged", lambda _event: self._catch_up())
        for gesture in ("click", "keydown"):
            screen.listen(js.document, gesture, lambda _event: self._unlock(), capture=True)

    def say(self, text: str, language: str) -> None:
        self.hush()
        self._prompt, self._language = text, language
        self._lacks_voice = not self._speak()

    def hush(self) -> None:
        self._prompt, self._lacks_voice = "", False
        if self._synthesis:
            self._synthesis.cancel()

    def _catch_up(self) -> None:
        if self._lacks_voice:
            self.say(self._prompt, self._language)

    def _hear_start(self, _event: js.Event) -> None:
        self._is_locked = False

    def _hear_error(self, event: js.Event) -> None:
        self._is_locked |= event.error == "not-allowed"

    def _unlock(self) -> None:
        """An iPhone stays silent until something, even nothing, has been said during a tap."""
        if self._is_locked:
            self.say(self._prompt, self._language)
            self._is_locked = self._lacks_voice

    def _speak(self) -> bool:
        if self._synthesis and (voice := _best_voice(self._synthesis, self._language)):
            with suppress(JsException):  # a voice that fails must not stop the game
                utterance = js.SpeechSynthesisUtterance.new(self._prompt)
                utterance.voice, utterance.lang = voice, voice.lang
                utterance.onstart, utterance.onerror = self._on_start, self._on_error
                self._synthesis.speak(utterance)
                return True
        return False


def _best_voice(synthesis: "js.SpeechSynthesis", language: str) -> "js.SpeechSynthesisVoice | None":
    def merit(voice: "js.SpeechSynthesisVoice") -> tuple[bool, bool, bool]:
        is_at_home = _locale(voice.lang) == LANGUAGES[language].locale
        return not _is_robot(voice), getattr(voice, "default", False), is_at_home

    local = [voice for voice in synthesis.getVoices() if voice.localService]
    fluent = (voice for voice in local if _locale(voice.lang).startswith(f"{language}-"))
    return max(fluent, key=merit, default=None)


def _is_robot(voice: "js.SpeechSynthesisVoice") -> bool:
    """Its name may be translated, but not the end of its identifier."""
    names = voice.name.partition("(")[0], getattr(voice, "voiceURI", "").rpartition(".")[2]
    return any(name.replace(" ", "") in _ROBOTS for name in names)


@cache
def _locale(tag: str) -> str:
    """`fr-FR`, which Chrome on Android writes `fr_FR`, and Firefox there `fra-FRA`."""
    language, _dash, region = tag.replace("_", "-").partition("-")
    with suppress(JsException):  # it is no language's code
        language = js.Intl.Locale.new(language).language
    return f"{language}-{region[:2]}"
