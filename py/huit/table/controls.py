"""What the table's buttons and keys do: pass an intent on, or say why nothing happens."""

from collections.abc import Callable

from huit.engine.cards import Card
from huit.engine.moves import DRAW, PASS, TAKE
from huit.kit.language import _
from huit.play.scene import Intents
from huit.table import guidance, readouts
from huit.table.commentary import Commentary


class Controls:
    def __init__(
        self, intents: Intents, commentary: Commentary, shake: Callable[[Card], None]
    ) -> None:
        self.intents = intents
        self._commentary = commentary
        self._remark = commentary.remark
        self._shake = shake

    def touch_card(self, card: Card) -> None:
        scene = self.intents.scene
        if scene.phase != "your-turn":
            return
        if any(move.card == card for move in scene.legal):
            self.intents.choose_card(card)
        else:
            self._remark(lambda: guidance.why_not_card(scene.sight, card))
            self._commentary.play(["refuse"])
            self._shake(card)

    def touch_stock(self) -> None:
        """The stock is also where the cards owed come from."""
        if TAKE in self.intents.scene.legal:
            self.take()
        else:
            self.draw()

    def draw(self) -> None:
        scene = self.intents.scene
        if scene.phase == "your-turn" and DRAW not in scene.legal:
            self._remark(lambda: guidance.why_not_draw(scene.sight.view))
        self.intents.request(DRAW)

    def take(self) -> None:
        self.intents.request(TAKE)

    def pass_turn(self) -> None:
        if self.intents.scene.phase == "your-turn" and PASS not in self.intents.scene.legal:
            self._remark(lambda: _("You cannot pass yet."))
        self.intents.request(PASS)

    def call_aloud(self) -> None:
        """For the key: the button speaks for itself."""
        was_calling = self.intents.scene.is_calling
        self.intents.toggle_call()
        if self.intents.scene.is_calling != was_calling:
            said = _("Call withdrawn.") if was_calling else _("Call ready: play your card.")
            self._commentary.say(said)

    def hint(self) -> None:
        if self.intents.scene.legal:
            self._remark(lambda: _("Thinking…"))
            self.intents.ask_hint()

    def undo(self) -> None:
        is_undone = self.intents.undo()
        self._remark(lambda: _("Move undone.") if is_undone else _("No move to undo."))

    def say_pile(self) -> None:
        view = self.intents.scene.sight.view
        self._remark(lambda: readouts.pile(view))

    def say_hand(self, cards: list[Card]) -> None:
        playable = {move.card for move in self.intents.scene.legal}
        if self.intents.scene.sight.holder is not None:
            self._remark(lambda: readouts.hand(cards, playable))

    def say_opponents(self) -> None:
        scene = self.intents.scene
        self._remark(
            lambda: readouts.opponents(
                scene.sight.view, self._commentary.names(scene), scene.sight.holder
            )
        )

    def say_scores(self) -> None:
        scene = self.intents.scene
        self._remark(lambda: readouts.scores(scene.sight.view, self._commentary.names(scene)))
