"""Plays the score through Web Audio. The browser computes every sample, off the main thread."""

import os
import time

import js
from pyodide.ffi import JsException, to_js

from huit.kit.sounds import RECIPES, Sound, Voice

_MALLET_HARMONICS = (0, 1, 0.16, 0.05, 0.03)
_NOISE_SECONDS = 1
_NOISE_PEAK = 128
_FADED = 0.002  # of a voice's level: an exponential decay cannot reach zero
_LEAD_SECONDS = 0.015  # a rise scheduled in the past would be cut short, and click
_WAKING_SECONDS = 0.5


class Synthesiser:
    """Turns voices into audio nodes, which the browser frees once they have stopped."""

    def __init__(self, context: js.AudioContext) -> None:
        self.woken_at = 0.0
        self.context = context
        self._output = context.destination
        self._noise = _noise(context)
        self._mallet = context.createPeriodicWave(
            js.Float32Array.new(len(_MALLET_HARMONICS)),
            js.Float32Array.of(*_MALLET_HARMONICS),
        )

    def play(self, sound: Sound) -> None:
        """Nothing is played while the audio is locked."""
        # A sleeping context would hoard its sounds, then let them all out together when it wakes.
        if self.context.state == "running" or time.monotonic() - self.woken_at < _WAKING_SECONDS:
            self.schedule(sound, self.context.currentTime + _LEAD_SECONDS)

    def schedule(self, name: Sound, when: float) -> None:
        for voice in RECIPES[name]:
            self._schedule_voice(voice, when + voice.start)

    def _schedule_voice(self, voice: Voice, start: float) -> None:
        end = start + voice.length
        level = voice.level
        if voice.timbre == "paper":
            source, tuned = self.context.createBufferSource(), self.context.createBiquadFilter()
            source.buffer = self._noise
            tuned.type = "bandpass"
            source.connect(tuned)
            # Each brush reads another stretch of the noise, so no two cards sound quite alike.
            source.start(start, start % (_NOISE_SECONDS - voice.length))
            level /= _NOISE_PEAK
        else:
            source = tuned = self.context.createOscillator()
            source.setPeriodicWave(self._mallet)
            source.start(start)
        source.stop(end)

        frequency = tuned.frequency
        frequency.value = voice.hertz
        if voice.glide != 1:
            frequency.setValueAtTime(voice.hertz, start)
            frequency.exponentialRampToValueAtTime(voice.hertz * voice.glide, end)

        envelope = self.context.createGain()
        gain = envelope.gain
        gain.value = 0  # or a sample could pass at full gain, just ahead of the first event
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(level, start + voice.rise)
        gain.exponentialRampToValueAtTime(level * _FADED, end)
        tuned.connect(envelope).connect(self._output)


def _noise(context: js.AudioContext) -> js.AudioBuffer:
    """White noise, from random bytes that typed arrays convert without a loop in Python."""
    rate = context.sampleRate
    length = int(rate * _NOISE_SECONDS)
    buffer = context.createBuffer(1, length, rate)
    buffer.getChannelData(0).set(js.Int8Array.new(to_js(os.urandom(length))))
    return buffer


def woken(synthesiser: Synthesiser | None) -> Synthesiser | None:
    """Wake the audio, or start it anew if it was closed. Browsers allow this after a gesture."""
    if synthesiser is None or synthesiser.context.state == "closed":
        try:
            synthesiser = Synthesiser(js.AudioContext.new())
        except (AttributeError, JsException):
            return None  # no Web Audio, or no device: the game goes on in silence
    if synthesiser.context.state in ("suspended", "interrupted"):
        synthesiser.context.resume()
    synthesiser.woken_at = time.monotonic()
    return synthesiser
