"""A device holds any number of seats, and turns what the host tells it into scenes.

The cards being chosen, the pace, the hints and who has it in hand are its own, and never saved.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from huit.engine.cards import Card, Cards, Rank, Suit
from huit.engine.events import MOVES
from huit.engine.legal import has_choice, may_try_catch, ways_to_lay
from huit.engine.moves import WAIT, Move
from huit.kit.settings import Settings
from huit.kit.timer import Timer, in_slices
from huit.play.channel import Ask, Message, Send, updated
from huit.play.scene import PACES, Phase, Scene, is_chore
from huit.play.sight import Facts, Sight, sight_from
from huit.players import classic

if TYPE_CHECKING:
    from huit.players.advice import Advice

_DRAWING_PAUSE = 0.7  # a run of draws needs less reading than a card played
_LEAST_LOOK = 1.0  # seconds to see a card drawn before the hand is hidden, whatever the speed
_LEAST_OPENING = 0.25  # the key that starts a match, struck twice, must not reveal a hand


class Device:
    """The table's `Intents`. Its one timer holds whatever comes next, so any change drops that."""

    scene: Scene  # from the host's first message

    def __init__(
        self,
        send: Send,
        settings: Settings,
        timer: Timer,
        show: Callable[[Scene], None],
        is_watched: Callable[[], bool],
    ) -> None:
        self._send = send
        self._settings = settings
        self._timer = timer
        self._show = show
        self._is_watched = is_watched
        self._facts: Facts = {}
        self._step = 0
        self._seat = 0  # at the bottom of the table
        self._is_held = False  # by that seat's person, who may then see its hand
        self._seconds: Cards = ()  # twins whose second was the first to be chosen
        self._looking_until = 0.0
        self._is_hurried = False  # until something is next asked of a person
        self._paused: tuple[float, Move | None] | None = None  # until when, and before which chore
        self._is_waiting = False  # for the table to be watched
        self.least_rest = 0.0

    def hear(self, news: Message) -> None:
        seen = len(self._facts.get("history", ()))
        self._facts = updated(self._facts, news["changes"])
        match news["cause"]:
            case "open":
                self._is_hurried = False
                self._put_down()
                rest = max(self.least_rest, _LEAST_OPENING if self._keeps_secrets else 0)
                is_just_dealt = not any(it.kind in MOVES for it in self._facts["history"])
                self._present(rest, since=0 if is_just_dealt else None, is_jump=True)
            case "deal":
                self._put_down()
                self._present(self.least_rest, since=0)
            case "move":
                self._present(self.least_rest if self.scene.legal else 0, since=seen)
            case "skip":  # only how the round ended is told
                self._present(self.least_rest, since=len(self._facts["history"]) - 1)
            case "undo":
                # The device may be on its way to someone else, who must not see the hand come back.
                if not (self._is_held and self._keeps_secrets):
                    self._put_down()
                self._present(self.least_rest, is_jump=True)
            case None if (away := self._facts["away"]) != self.scene.sight.away:
                self._update(self.scene._replace(sight=self.scene.sight._replace(away=away)))

    def choose_card(self, card: Card, twin: int | None = None) -> None:
        """Choose it or, if it was chosen, put it back with any that came after it.

        Of twins, it is the next in the hand, unless `twin` says which.
        """
        scene, chosen = self.scene, self.scene.chosen
        if twin is None:
            twin = chosen.count(card) if card in scene.next_cards else 0
        if place := scene.place_of(card, twin):
            self._choose(chosen[:place])
        elif place == 0:
            self.put_back()
        elif card in scene.next_cards:
            self._seconds = scene.seconds + (card,) * (twin and card not in chosen)
            self._choose((*chosen, card))

    def choose_suit(self, suit: Suit) -> None:
        if self.scene.wild:
            self._play(self.scene.chosen, suit)

    def choose_rank(self, rank: Rank) -> None:
        if self.scene.phase == "choose-rank":
            self._play(self.scene.chosen, rank=rank)

    def lay(self) -> None:
        if self.scene.phase == "choose-more":
            self._play(self.scene.chosen)

    def put_back(self) -> None:
        if self.scene.chosen:
            self._settle("your-turn", self.scene._replace(chosen=()), self.least_rest)

    def toggle_call(self) -> None:
        if self.scene.offers_call:
            self._update(self.scene._replace(is_calling=not self.scene.is_calling))

    def request(self, move: Move) -> None:
        """Ask for one of the person's moves, if it is legal."""
        if self.scene.allows(move) and (move.card or not self.scene.chosen):
            self._looking_until = 0
            self._ask("move", move)

    def reveal(self) -> None:
        if self.scene.phase == "hand-over":
            self._seat, self._is_held = self._facts["turn"], True
            self._ask("look")
            self._present(2 * self.least_rest, is_jump=True)

    def deal_next(self) -> None:
        if self.scene.phase == "round-over":
            self._ask("deal")

    def undo(self) -> bool:
        """Put back the cards chosen, or else take back the last decision."""
        if self.scene.chosen:
            self.put_back()
            return True
        before = self._facts
        self._ask("undo")  # only the host's own device may, and it is answered at once
        return self._facts is not before

    def ask_hint(self) -> None:
        from huit.players.advice import advise  # the expert stays off the start path

        def reveal(advice: "Advice") -> None:
            self._ask("helped")
            self._update(self.scene._replace(hint=advice))

        if self.scene.legal and self.scene.sight.allows_help:
            in_slices(self._timer, advise(self.scene.sight.view), reveal)

    def hurry(self) -> None:
        """Shorten the pauses before moves that need no asking. It makes no move for anyone."""
        if self.scene.phase == "waiting" and not self._is_hurried:
            self._is_hurried = True
            if self._paused:
                due, chore = self._paused
                self._pause(min(due - self._timer.now(), self.scene.pace.hurried().pause), chore)

    def skip(self) -> None:
        """Go straight to the end of a round in which only computers are left."""
        if self.scene.offers_skip and not self.scene.is_skipping:
            self.stop()
            self._update(self.scene._replace(is_skipping=True))
            self._ask("skip")

    def resume(self) -> None:
        """Go on, now that the table may be watched again, and the settings may have changed."""
        has_chore = self.scene.phase == "your-turn" and self._chore(self.scene.sight)
        if (self._is_waiting or has_chore) and self._is_watched():
            self._present(self.scene.pace.travel)
        elif self.scene.is_guided != (self._settings["child"] == "on"):
            self._update(self.scene)

    def stop(self) -> None:
        self._timer.cancel()
        self._is_waiting, self._paused = False, None

    def step_aside(self) -> None:
        """Stop, because another tab has the match."""
        self.stop()
        self._put_down()
        self._enter("elsewhere", Scene(self._sight(), self.scene.pace, "elsewhere"))

    def _ask(self, ask: Ask, move: Move | None = None) -> None:
        step, seat = self._facts["step"], self._seat
        self._send({"ask": ask, "step": step, "seat": seat, "move": move and str(move)})

    def _choose(self, cards: Cards) -> None:
        scene = self.scene._replace(chosen=cards)
        way = ways_to_lay(scene.sight.view, cards)[0]
        if way.suit or way.rank:
            self._enter("choose-suit" if way.suit else "choose-rank", scene)
        elif scene.next_cards:
            self._enter("choose-more", scene)
        else:
            self._play(cards)

    def _play(self, cards: Cards, suit: Suit | None = None, rank: Rank | None = None) -> None:
        """A call that was made ready counts only if these cards leave one in the hand."""
        silent = Move("play", cards[0], suit, more=cards[1:], rank=rank)
        called = silent._replace(call=True)
        self.request(called if self.scene.is_calling and self.scene.allows(called) else silent)

    @property
    def _keeps_secrets(self) -> bool:
        return len(self._facts["seats"]) > 1 and not self._facts["has_open_hands"]

    @property
    def _is_awaited(self) -> bool:
        """Whether it holds secret hands, and another of its people is still in the round."""
        others = set(self._facts["seats"]) - {self._seat, *self._facts["gone_out"]}
        return self._keeps_secrets and bool(others)

    @property
    def _must_pass(self) -> bool:
        """Whether the move is that of one of its people, who does not have it."""
        turn = self._facts["turn"]
        return turn in self._facts["seats"] and not (self._is_held and turn == self._seat)

    def _put_down(self) -> None:
        """It faces the next of its people to move, who has it already unless hands are secret."""
        facts = self._facts
        order = [facts["turn"] + n * facts["direction"] for n in range(len(facts["players"]))]
        own = [seat for n in order if (seat := n % len(order)) in facts["seats"]]
        own.sort(key=lambda seat: seat in facts["gone_out"])
        self._seat, self._is_held = own[0] if own else 0, bool(own) and not self._keeps_secrets
        self._looking_until = 0

    def _sight(self) -> Sight:
        return sight_from(self._facts, self._seat, is_held=self._is_held)

    def _present(self, rest: float = 0, *, since: int | None = None, is_jump: bool = False) -> None:
        """Show the events `since` that many, and see to what comes next."""
        self.stop()
        sight = self._sight()
        view, computers = sight.view, len(sight.players) - sight.players.count("human")
        pace = PACES[self._settings["speed"]].among(computers)
        if self._is_hurried and not sight.ending:
            pace = pace.hurried()
        events = () if since is None else view.history[since:]
        # A catch leaves the turn and the hand as they were, and so a call that was made ready.
        is_calling = bool(events) and events[0].kind == "catch" and self.scene.is_calling
        scene = Scene(sight, pace, "waiting", events=events, is_jump=is_jump, is_calling=is_calling)
        showing = max(pace.showing(events, sum(view.counts)), rest)
        if any(event.card and event.kind in ("draw", "receive") for event in events):
            self._looking_until = self._timer.now() + showing + max(2 * pace.pause, _LEAST_LOOK)
        if sight.ending:
            self._end("match-over" if self._facts["is_over"] else "round-over", scene, showing)
        elif self._must_pass or (self._is_held and not view.legal and self._is_awaited):
            # A double tap must have ended before there is anything for it to reveal.
            wait = max(showing + pace.travel, 2 * rest, self._looking_until - self._timer.now())
            self._then(wait, scene, self._pass_on)
        elif (chore := self._chore(sight)) or sight.is_computer(view.turn):
            pause = pace.pause * (_DRAWING_PAUSE if events and view.drawn else 1)
            self._pause(showing + max(pause - pace.travel, 0), chore)
            self._enter("waiting", scene)
        elif view.legal:
            self._settle("your-turn", scene, showing)
        else:  # for someone at another device
            self._enter("waiting", scene)

    def _end(self, phase: Phase, scene: Scene, wait: float) -> None:
        def show_everyone() -> None:
            sight = sight_from(self._facts, self._seat, is_held=False)
            self._enter(phase, self.scene._replace(sight=sight))

        if len(self._facts["seats"]) > 1:
            self._then(wait, scene, show_everyone)
        else:
            self._settle(phase, scene, wait)

    def _pass_on(self) -> None:
        was_held, self._is_held = self._is_held, False
        if not self._keeps_secrets:
            self._put_down()
        if not self._must_pass:
            self._present()
        elif was_held and not self._is_watched():  # a dialog may tell of this hand
            self._is_waiting = True
            self._update(self.scene._replace(sight=self._sight()))
        else:
            sight = sight_from(self._facts, self._facts["turn"], is_held=False)
            self._enter("hand-over", self.scene._replace(sight=sight))

    def _chore(self, sight: Sight) -> Move | None:
        """The move to make for a person who has asked to be spared those that leave no choice."""
        legal = sight.view.legal
        # Other people would see that no card could pass a skip on.
        would_tell = WAIT in legal and sight.is_together and not sight.open_hands
        is_spared = self._settings["autodraw"] == "on" and is_chore(legal)
        return legal[0] if is_spared and not (would_tell or may_try_catch(sight.view)) else None

    def _pause(self, seconds: float, chore: Move | None) -> None:
        """Then make the chore, or let a computer move."""

        def go_on() -> None:
            self._paused, self._is_waiting = None, True  # until the host's answer
            if chore is None:
                self._ask("ready")
            elif self._is_watched():
                self._ask("chore", chore)

        self._paused = self._timer.now() + seconds, chore
        self._timer.after(max(seconds, 0), go_on)

    def _then(self, wait: float, scene: Scene, action: Callable[[], None]) -> None:
        self._enter("waiting", scene)
        if wait > 0:
            self._timer.after(wait, action)
        else:
            action()

    def _settle(self, phase: Phase, scene: Scene, wait: float) -> None:
        if wait:
            self._timer.after(wait, lambda: self._enter(phase, self.scene))
        self._enter("waiting" if wait else phase, scene)

    def _enter(self, phase: Phase, scene: Scene) -> None:
        self._step += 1
        self._is_hurried &= phase == "waiting"
        self._update(scene._replace(phase=phase, step=self._step))

    def _update(self, scene: Scene) -> None:
        if (is_for_child := self._settings["child"] == "on") or scene.is_guided:
            scene = scene._replace(is_guided=is_for_child, pointed=None)
        if scene.is_guided and scene.legal:
            scene = scene._replace(pointed=_sensible_move(scene), is_calling=scene.offers_call)
            if has_choice(scene.sight.view):  # pointing at the only move tells nobody anything
                self._ask("helped")
        laid = scene.chosen or [it.card for it in scene.events if it.kind == "play"]
        self._seconds = tuple([card for card in self._seconds if card in laid])
        scene = scene._replace(seconds=self._seconds)
        self._seconds = self._seconds if scene.chosen else ()
        # How a scene was reached is told once.
        self.scene = scene._replace(events=(), is_jump=False, seconds=self._seconds)
        self._show(scene)


def _sensible_move(scene: Scene) -> Move:
    """For a child's hand to point at. It must not disagree with a hint."""
    if scene.hint and scene.leads_to(scene.hint.move):
        return scene.hint.move
    view = scene.sight.view
    return classic.way_to_play(view, *scene.chosen) if scene.chosen else classic.choose(view)
