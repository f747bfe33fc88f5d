"""The keyboard on the table."""

from collections.abc import Callable, Mapping

from js import Event, document

from dom.screen import Screen, plain_key
from huit.play.scene import Intents
from huit.table.browser import focus
from huit.table.browser.gestures import DOUBLE_TAP
from huit.table.browser.stage import Stage
from huit.table.shortcuts import SUIT_KEYS, Command, choice_for, command_for, rank_keys

_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Keyboard:
    def __init__(
        self,
        screen: Screen,
        stage: Stage,
        intents: Intents,
        commands: Mapping[Command, Callable[[], None]],
    ) -> None:
        self._screen = screen
        self._stage = stage
        self._intents = intents
        self._commands = commands
        screen.listen(document, "keydown", self._on_key)

    def _on_key(self, event: Event) -> None:
        if not (key := plain_key(event)):
            return
        document.documentElement.setAttribute("data-input", "keyboard")
        # Among several people, a key struck twice would act for the next one.
        self._intents.least_rest = DOUBLE_TAP if self._intents.scene.sight.is_together else 0
        if event.defaultPrevented:  # by a dialog, which may have closed since
            return
        if event.repeat and key not in _STEPS and key != "Tab" and focus.is_on_table():
            event.preventDefault()  # a key held down must not play on by itself
        elif not document.querySelector("dialog[open]") and self._handle(key, event.code):
            event.preventDefault()
            self._screen.redraw()

    def _handle(self, key: str, code: str) -> bool:
        scene = self._intents.scene
        rules = scene.sight.view.rules
        if scene.chosen and key == "Escape":
            self._intents.put_back()
        elif not focus.is_on_table():
            return False
        elif scene.phase == "choose-suit" and (suit := choice_for(key, code, SUIT_KEYS)):
            self._intents.choose_suit(suit)
        elif scene.phase == "choose-rank" and (rank := choice_for(key, code, rank_keys(rules))):
            self._intents.choose_rank(rank)
        elif key in _STEPS or key in ("Home", "End"):
            if document.querySelector(".recap:focus"):  # they scroll it
                return False
            self._walk(key, is_choosing=scene.is_naming)
        elif command := command_for(key, code):
            self._commands[command]()
        else:
            return False
        return True

    def _walk(self, key: str, *, is_choosing: bool) -> None:
        """Along a picker's buttons while they show, else along the hand."""
        selector = ".suit-picker:not([hidden]) button" if is_choosing else "#hand .card"
        row = list(document.querySelectorAll(selector))
        held_by = document.activeElement
        if not row:
            return
        if key not in _STEPS:
            place = 0 if key == "Home" else -1
        elif held_by and held_by in row:
            place = (row.index(held_by) + _STEPS[key]) % len(row)
        else:
            focus.to_next_action()
            return
        if is_choosing:
            row[place].focus(preventScroll=True)
        else:
            self._stage.focus_card(row[place])
