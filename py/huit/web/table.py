"""Draws the table as the flow has it. Nothing here moves, sounds or speaks."""

from collections.abc import Sequence

from huit.app.flow import Flow
from huit.app.hand_layout import sorted_hand
from huit.app.i18n import _, language
from huit.app.panels.scoreboard import scoreboard
from huit.app.session import Session
from huit.app.settings import Settings
from huit.app.setup import PERSON
from huit.app.table import buttons, centre, outcome
from huit.engine.match import Match
from huit.engine.moves import DRAW, PASS, TAKE
from huit.engine.round import Round
from huit.web import dom, seats
from huit.web.hand import Hand


class Table:
    def __init__(self, session: Session, settings: Settings) -> None:
        self._session = session
        self._settings = settings
        self._scoreboard_for: object = None
        self._position_for: object = None
        self.hand = Hand()

    def draw(self, flow: Flow, names: Sequence[str]) -> None:
        match = self._session.match
        is_over = flow.phase in ("round-over", "match-over")
        # Most changes of phase leave the position as it is, and drawing it is most of the work.
        if self._position_for != (position := (match, names, is_over, language())):
            self._position_for = position
            seats.draw(match, names, is_revealed=is_over)
            _draw_centre(match.state)
            self._draw_scoreboard(match, names)
        self._draw_outcome(match, names, is_over=is_over, has_ended=flow.phase == "match-over")
        _draw_buttons(flow, match.state)
        self.hand.draw(
            sorted_hand(match.state.hands[PERSON], match.rules, self._settings["order"]),
            match.rules,
            playable={move.card for move in flow.legal},
            chosen=flow.wild,
            hinted=flow.hint.move.card if flow.hint else None,
        )

    def _draw_scoreboard(self, match: Match, names: Sequence[str]) -> None:
        facts = (match.rules, match.seats, match.target, match.deal)
        shown = (facts, match.outcomes, names, language())
        if self._scoreboard_for != shown:
            self._scoreboard_for = shown
            dom.fill("scoreboard", scoreboard(match, names))

    def _draw_outcome(
        self, match: Match, names: Sequence[str], *, is_over: bool, has_ended: bool
    ) -> None:
        is_victory = has_ended and match.winner == PERSON
        dom.mark(dom.by_id("table"), data_over=is_over or None, data_victory=is_victory or None)
        dom.by_id("outcome").hidden = dom.by_id("endings").hidden = not is_over
        dom.by_id("next-round").hidden = not is_over or has_ended
        dom.by_id("play-again").hidden = not has_ended
        dom.by_id("challenge").hidden = not has_ended or self._session.slot == "practice"
        is_main = self._session.slot == "game"
        dom.fill("play-again", _("New match") if is_main else _("Back to my match"))
        dom.fill("outcome", outcome.headline(match, names) if is_over else None)
        if dom.fill("confetti", outcome.confetti() if is_victory else None):
            _scatter(dom.by_id("confetti"))


def _scatter(confetti: dom.Element) -> None:
    for index, piece in enumerate(confetti.children):
        # Steps that share no factor with their ranges look random, and cover them evenly.
        piece.style.cssText = (
            f"--x:{index * 37 % 100};--lag:{index * 7 % 19};--size:{index * 3 % 7}"
        )


def _draw_centre(state: Round) -> None:
    dom.fill("stock", centre.stock(state))
    dom.mark(dom.by_id("stock"), data_count=len(state.stock))
    dom.fill("suit", centre.medallion(state))
    dom.mark(
        dom.by_id("suit"),
        aria_label=centre.medallion_label(state),
        data_suit=state.suit,
        data_named=state.named or None,
        data_direction=state.direction,
        data_owed=state.owed,
    )
    dom.fill("discard", centre.discard(state))
    dom.mark(dom.by_id("discard"), aria_label=centre.discard_label(state), data_card=state.top)


def _draw_buttons(flow: Flow, state: Round) -> None:
    legal = flow.legal if flow.phase == "your-turn" else ()
    is_drawing = state.turn == PERSON and state.drawn > 0 and not flow.wild
    hinted = flow.hint.move if flow.hint else None
    dom.fill("draw", buttons.draw_label(state))
    dom.fill("take", buttons.take_label(state))
    dom.mark(dom.by_id("stock"), aria_disabled=DRAW not in legal and TAKE not in legal)
    dom.mark(dom.by_id("hint"), aria_disabled=not flow.legal)
    dom.mark(dom.by_id("draw"), aria_disabled=DRAW not in legal)
    dom.by_id("draw").hidden = PASS in legal or TAKE in legal
    dom.by_id("pass").hidden = PASS not in legal
    dom.by_id("take").hidden = TAKE not in legal
    for move in (DRAW, PASS, TAKE):
        dom.mark(dom.by_id(move.kind), data_hinted=move == hinted or None)
    dom.by_id("call").hidden = not any(move.call for move in flow.legal)
    dom.mark(dom.by_id("call"), aria_pressed=flow.is_calling)
    dom.by_id("suit-picker").hidden = flow.phase != "choose-suit"
    dom.by_id("hand").toggleAttribute("data-live", bool(legal) or is_drawing)
    dom.by_id("table").toggleAttribute("data-can-play", any(move.card for move in legal))
    dom.by_id("table").toggleAttribute("data-choosing", flow.phase == "choose-suit")
    if flow.phase == "choose-suit" or not dom.by_id("suit-choices").firstChild:
        hinted_suit = hinted.suit if hinted and hinted.card == flow.wild else None
        dom.fill("suit-choices", buttons.suit_choices(hinted_suit))
