"""A device holds any number of seats, and turns what the host tells it into scenes.

The cards being chosen, the pace, the hints and who has it in hand are its own, and never saved.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from huit.engine.cards import Card, Cards, Rank, Suit, without
from huit.engine.events import MOVES, Event, Events
from huit.engine.legal import has_choice, may_try_catch, ways_to_lay
from huit.engine.moves import WAIT, Move
from huit.kit.settings import Settings
from huit.kit.timer import Timer, in_slices
from huit.play.channel import Ask, Cause, Message, Send, updated
from huit.play.scene import PACES, Phase, Scene, is_chore
from huit.play.sight import Facts, Sight, sight_from
from huit.players import classic

if TYPE_CHECKING:
    from huit.players.advice import Advice

_DRAWING_PAUSE = 0.7  # a run of draws needs less reading than a card played
_LEAST_LOOK = 1.0  # seconds to see a card drawn before the hand is hidden, whatever the speed
_LEAST_OPENING = 0.25  # the key that starts a match, struck twice, must not reveal a hand
_READING = 6.0  # seconds for a round's end, however soon someone else deals
_PRESENCE = ("away", "stand_ins", "people")


class _News(NamedTuple):
    cause: Cause
    facts: Facts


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
        is_for_child: Callable[[Scene], bool] = lambda _scene: False,
    ) -> None:
        self._send = send
        self._settings = settings
        self._timer = timer
        self._show = show
        self._is_watched = is_watched
        self._is_for_child = is_for_child
        self._facts: Facts = {}  # those on the table
        self._news: list[_News] = []  # later ones, from other people, which wait to be shown
        self._busy_until = 0.0  # showing the former
        self._asked: Move | None = None  # until the host answers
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
        cause, known = news["cause"], self._news[-1].facts if self._news else self._facts
        facts = updated(known, news["changes"])
        if cause == "shut":
            self.stop()
        elif (
            cause is None
            or (cause == "move" and not _has_moved(known, facts))
            or (cause == "open" and self._is_undisturbed_by(facts))
        ):
            self._follow_presence(cause, facts)
        elif cause == "open" and not _is_next_match(known, facts):
            self._news = []
            self._take(cause, facts)
        else:
            self._news.append(_News(cause, facts))
            self._catch_up()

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
            self._looking_until, before = 0, self._facts
            self._ask("move", move)
            if self._facts is before:  # the host is on another device
                self._timer.cancel()
                self._asked = move
                self._enter("waiting", _foreseeing(self.scene, move))

    def reveal(self) -> None:
        if self.scene.phase == "hand-over":
            self._seat, self._is_held = self._facts["turn"], True
            self._ask("look")
            self._present(2 * self.least_rest, is_jump=True)

    def deal_next(self) -> None:
        if self.scene.phase == "round-over" and self._news:  # someone else has dealt
            self._go_to_news()
        elif self.scene.phase == "round-over":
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
        if self.scene.offers_skip and not (self.scene.is_skipping or self._news):
            self._drop_plans()
            self._update(self.scene._replace(is_skipping=True))
            self._ask("skip")

    def resume(self) -> None:
        """Go on, now that the table may be watched again, and the settings may have changed."""
        has_chore = self.scene.phase == "your-turn" and self._chore(self.scene.sight)
        if (self._is_waiting or has_chore) and self._is_watched() and not self._news:
            self._present(self.scene.pace.travel)
        elif self._guided(self.scene) != self.scene:
            self._update(self.scene)

    def stop(self) -> None:
        self._drop_plans()
        self._busy_until, self._asked = 0, None

    def step_aside(self) -> None:
        """Stop, because another tab has the match."""
        self.stop()
        self._put_down()
        self._enter("elsewhere", Scene(self._sight(), self.scene.pace, "elsewhere"))

    def _catch_up(self) -> None:
        """Show the news in order, each once the last has been seen."""
        while self._news:
            if self._busy_until and self.scene.sight.ending and not self.scene.is_over:
                return  # until the round's end is on the table
            if (wait := self._busy_until - self._timer.now()) > 0:
                self._drop_plans()
                self._timer.after(wait, self._go_to_news)
                return
            self._take(*self._news.pop(0))

    def _go_to_news(self) -> None:
        self._busy_until = 0
        self._catch_up()

    def _take(self, cause: Cause, facts: Facts) -> None:
        was_asked = cause == "move" and bool(self._asked or self.scene.legal)
        before, self._facts, self._asked = self._facts, facts, None
        match cause:
            case "open":
                self._is_hurried = False
                self._put_down()
                rest = max(self.least_rest, _LEAST_OPENING if self._keeps_secrets else 0)
                is_just_dealt = not any(it.kind in MOVES for it in facts["history"])
                missed = _missed(before, facts)
                self._present(rest, since=0 if is_just_dealt else None, is_jump=True, missed=missed)
            case "deal":
                self._put_down()
                self._present(self.least_rest, since=0)
            case "move":
                self._present(self.least_rest if was_asked else 0, since=len(before["history"]))
            case "skip":  # only how the round ended is told
                self._present(self.least_rest, since=len(facts["history"]) - 1)
            case "undo":
                # The device may be on its way to someone else, who must not see the hand come back.
                if not (self._is_held and self._keeps_secrets):
                    self._put_down()
                self._present(self.least_rest, is_jump=True)

    def _is_undisturbed_by(self, facts: Facts) -> bool:
        """Whether a whole view, after a cut, leaves standing what was chosen or asked for."""
        if not facts["remote"] or _has_moved(self._facts, facts):
            return False
        return facts["step"] == self._facts["step"] if self._asked else bool(self.scene.chosen)

    def _follow_presence(self, cause: Cause, facts: Facts) -> None:
        """Someone has gone or come back, which leaves alone whatever the person is doing."""
        if self._news:
            self._news[-1] = self._news[-1]._replace(facts=facts)
            return
        self._facts = facts
        sight = self.scene.sight._replace(**{name: facts[name] for name in _PRESENCE})
        if sight != self.scene.sight:
            self._update(self.scene._replace(sight=sight))
        if cause and self._asked:  # the request may have been lost, or crossed this news
            self._ask("move", self._asked)
        elif cause and self.scene.phase == "waiting" and not sight.ending:
            self._present(self._busy_until - self._timer.now())

    def _drop_plans(self) -> None:
        self._timer.cancel()
        self._is_waiting, self._paused = False, None

    def _ask(self, ask: Ask, move: Move | None = None) -> None:
        self._busy_until = 0  # what it asks for, it is ready to show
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

    def _present(
        self,
        rest: float = 0,
        *,
        since: int | None = None,
        is_jump: bool = False,
        missed: Events = (),
    ) -> None:
        """Show the events `since` that many, and see to what comes next."""
        self._drop_plans()
        sight = self._sight()
        view, computers = sight.view, len(sight.players) - sight.players.count("human")
        pace = PACES[self._settings["speed"]].among(computers)
        if (self._is_hurried or self._news) and not sight.ending:
            pace = pace.hurried()
        events = () if since is None else view.history[since:]
        # A catch leaves the turn and the hand as they were, and so a call that was made ready.
        is_calling = bool(events) and events[0].kind == "catch" and self.scene.is_calling
        scene = Scene(sight, pace, "waiting", events=events, is_jump=is_jump, is_calling=is_calling)
        scene, showing = scene._replace(missed=missed), pace.showing(events, sum(view.counts))
        self._busy_until, showing = self._timer.now() + showing, max(showing, rest)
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
        def show(scene: Scene) -> None:
            if is_shared:
                scene = scene._replace(sight=sight_from(self._facts, self._seat, is_held=False))
            self._busy_until = self._timer.now() + _READING
            self._enter(phase, scene)
            self._catch_up()

        is_shared = len(self._facts["seats"]) > 1
        if wait or is_shared:
            self._then(wait, scene, lambda: show(self.scene))
        else:
            show(scene)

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

    def _guided(self, scene: Scene) -> Scene:
        """The hand waits until the table is watched: under a dialog, it would help nobody."""
        scene = scene._replace(is_guided=self._is_for_child(scene), pointed=None)
        if scene.is_guided and scene.legal and self._is_watched():
            return scene._replace(pointed=_sensible_move(scene), is_calling=scene.offers_call)
        return scene

    def _update(self, scene: Scene) -> None:
        scene = self._guided(scene)
        if scene.pointed and has_choice(scene.sight.view):  # the only move tells nobody anything
            self._ask("pointed")
        told = scene.events or scene.foreseen
        laid = scene.chosen or [it.card for it in told if it.kind == "play"]
        self._seconds = tuple([card for card in self._seconds if card in laid])
        scene = scene._replace(seconds=self._seconds)
        self._seconds = self._seconds if scene.chosen else ()
        # How a scene was reached is told once.
        self.scene = scene._replace(
            events=(), foreseen=(), missed=(), is_jump=False, seconds=self._seconds
        )
        self._show(scene)


def _has_moved(before: Facts, facts: Facts) -> bool:
    return any(before.get(name) != facts[name] for name in ("history", "endings", "hands"))


def _is_next_match(known: Facts, facts: Facts) -> bool:
    """Whether a guest's host has gone on from a match's end, which may not have been read."""
    is_guest = any(seat in facts["remote"] for seat in facts["seats"])
    return is_guest and bool(known.get("remote")) and known["is_over"] and not facts["is_over"]


def _missed(before: Facts, facts: Facts) -> Events:
    """What a guest's whole view adds to the round that was on the table."""
    seen, history = before.get("history", ()), facts["history"]
    is_same_round = facts["remote"] and seen and history[: len(seen)] == seen
    return tuple(history[len(seen) :]) if is_same_round else ()


def _foreseeing(scene: Scene, move: Move) -> Scene:
    """The cards played lie on the pile. What they do, only the host can say."""
    view, events = scene.sight.view._replace(legal=()), []
    if move.card:
        hand = without(view.hand, move.cards)
        view = view._replace(hand=hand, pile=view.pile + move.cards, named=False)
        events = [Event("play", view.seat, card) for card in move.cards]
    elif move.kind in ("draw", "take") and view.drawable:
        events = [Event("draw" if view.stock_size else "reshuffle", view.seat)]
    return Scene(scene.sight._replace(view=view), scene.pace, "waiting", foreseen=tuple(events))


def _sensible_move(scene: Scene) -> Move:
    """For a child's hand to point at. It must not disagree with a hint."""
    if scene.hint and scene.leads_to(scene.hint.move):
        return scene.hint.move
    view = scene.sight.view
    return classic.way_to_play(view, *scene.chosen) if scene.chosen else classic.choose(view)
