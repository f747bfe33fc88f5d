"""A few words said aloud. Anyone may be listening, so they never name a card."""

from collections.abc import Sequence

from huit.kit.device import Voice
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _, language, pgettext
from huit.play.scene import Scene
from huit.table.outcome import is_cheered, victor


class Prompter:
    """Each prompt cuts the one before, and none outlasts what it asks for."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._last: Scene | None = None  # while a child looks on

    def follow(self, scene: Scene, names: Sequence[str], *, has_child: bool) -> None:
        """A child is also told to whom to pass the device."""
        last, self._last = self._last, scene if has_child else None
        if last and last.step == scene.step and has_child:
            return
        is_passed_on = last and last.step != scene.step and scene.phase == "hand-over"
        if (has_child or is_passed_on) and (text := prompt(scene, names)):
            self._voice.say(text, language())
        elif last and (last.phase != "waiting" or scene.phase == "elsewhere"):
            self._voice.hush()

    def stop(self) -> None:
        if self._last:
            self._last = None
            self._voice.hush()


def prompt(scene: Scene, names: Sequence[str]) -> str | None:
    sight = scene.sight
    if any(event.kind == "call" and is_cheered(sight, event.seat) for event in scene.events):
        return _("Last card!")
    match scene.phase:
        case "your-turn" if not sight.open_hands or sight.view.drawn:
            return _instruction(scene)
        case "your-turn" | "hand-over":
            return pgettext("aloud", "{name}’s turn!").format(name=names[sight.view.turn])
        case "choose-more" if sight.view.rules.runs:
            return pgettext("aloud", "Add another card!")
        case "choose-more":
            return pgettext("aloud", "Another one like it!")
        case "choose-suit":
            return pgettext("aloud", "Pick a suit!")
        case "choose-rank":
            return pgettext("aloud", "Pick the card that you want!")
        case "round-over" | "match-over":
            return _ending(scene, names)
    return None


def _instruction(scene: Scene) -> str:
    if scene.offers_catch:
        return pgettext("aloud", "One card left! Did you hear the call?")
    if scene.sight.view.skip_pending and scene.sight.is_together:  # the others are listening
        return pgettext("aloud", "Follow the hand!")
    match scene.legal[0].kind:
        case "play":
            return pgettext("aloud", "Play a card!")
        case "draw" if scene.sight.view.drawn:
            return pgettext("aloud", "One more!")
        case "draw":
            return pgettext("aloud", "Draw a card!")
        case "take":
            return pgettext("aloud", "Oops! Pick up the cards.")
        case "wait":
            return pgettext("aloud", "Oops! You miss a turn.")
        case "pass" | "catch":  # a catch is never the first legal move
            return pgettext("aloud", "Nothing fits. Pass!")


def _ending(scene: Scene, names: Sequence[str]) -> str:
    sight = scene.sight
    winner = victor(sight)
    if sight.players[winner] != "human":
        return pgettext("aloud", "Good try! Shall we play again?")
    if sight.is_together and winner != sight.you:
        return pgettext("aloud", "Well done, {name}!").format(name=names[winner])
    if sight.winner is not None:  # a round tried again also ends in "match-over"
        return pgettext("aloud", "Hooray! You won the match!")
    if scene.phase == "round-over" and words_of(sight.view.scoring).has_stars:
        return pgettext("aloud", "Well done! A star!")
    return pgettext("aloud", "Well done!")
