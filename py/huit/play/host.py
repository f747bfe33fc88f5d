"""The host owns the match, its saving and the computer players. Devices can only ask it."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from huit.engine.events import PRIVATE
from huit.engine.legal import first_moves, may_try_catch
from huit.engine.match import Match, RoundLog, advance, next_round, open_log, tagged
from huit.engine.moves import Move, parse_move
from huit.engine.refusal import Refusal
from huit.engine.tags import Tags
from huit.engine.view import view_of
from huit.kit.timer import Timer, in_slices
from huit.play.channel import Cause, Message, Send, changes
from huit.play.scene import are_people_out, is_chore
from huit.play.session import Session
from huit.play.sight import Facts, facts_for
from huit.play.status import human_seats, is_touched, keeps_secrets, still_untouched
from huit.players.thinking import think
from huit.players.work import Work

_FIRST_FRAME = 0.15  # seconds left to a slow phone to start a card moving, before any thinking


class _Joined(NamedTuple):
    send: Send
    seats: tuple[int, ...] | None
    told: Facts


class Host:
    def __init__(self, session: Session, timer: Timer, is_watched: Callable[[], bool]) -> None:
        self._session = session
        self._timer = timer
        self._is_watched = is_watched
        self._devices: dict[str, _Joined] = {}
        self._step = 0  # counts positions, so that a late or repeated request can be told apart
        self._ready: set[str] = set()  # the devices that have shown this one for long enough
        self._thought: Work[Move] | None = None  # a computer's, until it has found its move
        self._found: Move | None = None
        self._looked_at: RoundLog | None = None  # the round when a secret hand was last taken up

    def join(self, name: str, send: Send, seats: tuple[int, ...] | None = None) -> None:
        """A device that is given no seats has those of all the people who have no other."""
        self._devices[name] = _Joined(send, seats, {})
        if self._step:
            self._tell(None)

    def open(self) -> None:
        """Put the session's match on every table, dropping whatever was going on."""
        self._looked_at = None
        self._go_on("open")

    def stop(self) -> None:
        self._timer.cancel()
        self._ready, self._thought, self._found = set(), None, None

    def hear(self, name: str, request: Message) -> None:
        """Whatever is stale, illegal or for another's seat changes nothing."""
        if request.get("step") != self._step:
            return
        match = self._session.match
        has_turn = request.get("seat") == match.state.turn in self._devices[name].told["seats"]
        match request:
            case {"ask": "move" | "chore" as ask, "move": str(text)} if has_turn:
                try:
                    after, _events = advance(match, parse_move(text))
                except Refusal:
                    return
                self._moved(after, is_asked=ask == "move")
            case {"ask": "ready"}:
                self._ready.add(name)
                self._move_computer()
            case {"ask": "skip"} if _plays_itself(match):
                self.stop()
                played = partial(self._moved, is_asked=False, cause="skip")
                in_slices(self._timer, _played_out(match), played)
            case {"ask": "deal"} if match.state.outcome and not self._session.kind.is_over(match):
                self._looked_at = None
                self._session.update(next_round(match))
                self._go_on("deal")
            case {"ask": "undo"} if last := deque(self._undoable(), maxlen=1):
                self._session.update(tagged(last.pop(), Tags(helped=True)))
                self._go_on("undo")
            case {"ask": "look"} if has_turn:
                self._looked_at = match.rounds[-1]
            case {"ask": "helped"} if has_turn and not match.tags.helped:
                self._session.update(tagged(match, Tags(helped=True)))

    def can_undo(self) -> bool:
        return any(self._undoable())

    @property
    def _allows_help(self) -> bool:
        """Hints and undo are for people who see each other use them."""
        return len(self._devices) == 1

    def _moved(self, match: Match, *, is_asked: bool, cause: Cause = "move") -> None:
        is_play = is_asked or is_touched(self._session.match)
        self._session.update(match if is_play else still_untouched(match))
        self._go_on(cause)

    def _go_on(self, cause: Cause) -> None:
        self.stop()
        self._step += 1
        self._tell(cause)
        match = self._session.match
        if not match.state.outcome and (level := match.seats[match.state.turn]) != "human":
            self._thought = think(level, view_of(match, match.state.turn))
            in_slices(self._timer, self._thought, self._keep_move, delay=_FIRST_FRAME)

    def _tell(self, cause: Cause) -> None:
        match = self._session.match
        taken = {seat for device in self._devices.values() for seat in device.seats or ()}
        left = tuple([seat for seat in human_seats(match) if seat not in taken])
        for name, (send, seats, told) in self._devices.items():
            facts = facts_for(
                match, left if seats is None else seats, told if cause == "move" else {}
            )
            facts["step"], facts["allows_help"] = self._step, self._allows_help
            facts["is_over"] = self._session.kind.is_over(match)
            self._devices[name] = _Joined(send, seats, facts)
            send({"cause": cause if told else "open", "changes": changes(told, facts)})

    def _keep_move(self, move: Move) -> None:
        self._thought, self._found = None, move
        self._move_computer()

    def _move_computer(self) -> None:
        """It thinks while the devices pause, and moves when both are done."""
        if self._ready != self._devices.keys():
            return
        if self._thought:  # there is no first frame left to wait for
            in_slices(self._timer, self._thought, self._keep_move)
        elif self._found and self._is_watched():
            self._moved(advance(self._session.match, self._found)[0], is_asked=False)

    def _undoable(self) -> Iterator[Match]:
        """Where undoing may lead, earliest first. A finished round has shown every hand."""
        match = self._session.match
        if match.state.outcome or not self._allows_help:
            return
        if not keeps_secrets(match):
            yield from _decisions(match, open_log(match.rules, match.rounds[-1].layout))
        elif self._looked_at:
            decisions = _decisions(match, self._looked_at)
            yield from (it for it in decisions if not _has_seen_stock(match, it))


def _plays_itself(match: Match) -> bool:
    return not match.state.outcome and are_people_out(match.seats, match.state.gone_out)


def _played_out(match: Match) -> Work[Match]:
    """To the round's end, by the very moves that would have been watched."""
    while not match.state.outcome:
        turn = match.state.turn
        move = yield from think(match.seats[turn], view_of(match, turn))
        match, _events = advance(match, move)
    return match


def _decisions(match: Match, since: RoundLog) -> Iterator[Match]:
    """The match before each decision of a person, from an earlier point of its round."""
    log = match.rounds[-1]
    start = since._replace(reshuffles=log.reshuffles, extra=log.extra)
    earlier = match._replace(rounds=(*match.rounds[:-1], start))
    for move in log.moves[len(since.moves) :]:
        state = earlier.state
        if match.seats[state.turn] == "human" and (
            may_try_catch(state) or not is_chore(first_moves(state))
        ):
            yield earlier
        earlier, _events = advance(earlier, move)


def _has_seen_stock(match: Match, earlier: Match) -> bool:
    """Whether a card drawn since that decision was its maker's, or was played for all to see."""
    events = match.rounds[-1].events[len(earlier.rounds[-1].events) :]
    played = {event.card for event in events if event.kind == "play"}
    drawn = (event for event in events if event.kind in PRIVATE)
    return any(event.seat == earlier.state.turn or event.card in played for event in drawn)
