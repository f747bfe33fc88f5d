"""What the table's buttons and keys do: pass an intent on, or say why nothing happens."""

from collections.abc import Callable

from dom import h
from huit.engine.cards import Card
from huit.engine.moves import CATCH, DRAW, PASS, TAKE, WAIT
from huit.kit.house_rules.call_terms import why_not_catch
from huit.kit.language import Wording, _
from huit.kit.widgets import isolated
from huit.play.scene import Intents
from huit.table import guidance, readouts, scores
from huit.table.commentary import Commentary


class Controls:
    def __init__(
        self, intents: Intents, commentary: Commentary, shake: Callable[[Card], None]
    ) -> None:
        self.intents = intents
        self._commentary = commentary
        self._remark = commentary.remark
        self._shake = shake

    def touch_card(self, card: Card, twin: int = 0) -> None:
        """`twin` is 1 for the second of two in the hand."""
        scene = self.intents.scene
        if scene.phase not in ("your-turn", "choose-more"):
            return
        if card in scene.next_cards or scene.place_of(card, twin) is not None:
            self.intents.choose_card(card, twin)
        else:
            self._refuse(lambda: guidance.why_not_card(scene.sight, card, scene.chosen))
            self._commentary.play(["refuse"])
            self._shake(card)

    def drop_card(self, card: Card, twin: int = 0) -> None:
        """On the pile, where a card that is already chosen is meant to stay."""
        if self.intents.scene.place_of(card, twin) is None:
            self.touch_card(card, twin)
        else:
            self.intents.lay()

    def touch_stock(self) -> None:
        """The stock is also where the cards owed come from."""
        if TAKE in self.intents.scene.legal:
            self.take()
        else:
            self.draw()

    def draw(self) -> None:
        scene = self.intents.scene
        if scene.phase == "your-turn" and DRAW not in scene.legal:
            self._refuse(lambda: guidance.why_not_draw(scene.sight.view))
        self.intents.request(DRAW)

    def take(self) -> None:
        self.intents.request(TAKE)

    def pass_turn(self) -> None:
        """Its key also gives in to a skip."""
        scene = self.intents.scene
        if scene.phase == "your-turn" and {PASS, WAIT}.isdisjoint(scene.legal):
            self._refuse(lambda: _("You cannot pass yet."))
        self.intents.request(WAIT if WAIT in scene.legal else PASS)

    def catch(self) -> None:
        scene = self.intents.scene
        if scene.offers_catch and CATCH not in scene.legal:
            self._refuse(lambda: why_not_catch(scene.sight.view, self._commentary.names(scene)))
        elif scene.phase == "your-turn" and not scene.offers_catch and scene.sight.view.rules.catch:
            self._refuse(lambda: _("There is nobody to catch."))
        self.intents.request(CATCH)

    def call_aloud(self) -> None:
        """For the key: the button speaks for itself."""
        was_calling = self.intents.scene.is_calling
        self.intents.toggle_call()
        if self.intents.scene.is_calling != was_calling:
            said = _("Call withdrawn.") if was_calling else _("Call ready: play your card.")
            self._commentary.say(said)

    def hint(self) -> None:
        if self.intents.scene.legal and self.intents.scene.sight.allows_help:
            self._remark(lambda: _("Thinking…"))
            self.intents.ask_hint()

    def undo(self) -> None:
        if not self.intents.scene.sight.allows_help:
            return
        is_undone = self.intents.undo()
        self._remark(lambda: _("Move undone.") if is_undone else _("No move to undo."))

    def say_pile(self) -> None:
        view = self.intents.scene.sight.view
        self._remark(lambda: readouts.pile(view))

    def say_hand(self, cards: list[Card]) -> None:
        playable = self.intents.scene.next_cards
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
        self._remark(lambda: scores.spoken(scene.sight.view, self._commentary.names(scene)))

    def introduce(self, seat: int, face: str) -> None:
        from huit.kit.characters.voices import spoken_by  # off the start path

        scene = self.intents.scene
        self._remark(lambda: spoken_by(isolated(self._commentary.names(scene)[seat]), face))

    def _refuse(self, why: Wording) -> None:
        """Marked, so that it shows even where an offer stands in for the other remarks."""
        self._remark(lambda: h("span.refusal", why()))
