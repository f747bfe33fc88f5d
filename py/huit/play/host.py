"""The host owns the match, its saving and the computer players. Devices can only ask it."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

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
from huit.play.status import is_touched, keeps_secrets, local_seats, remote_seats, still_untouched
from huit.players.thinking import think
from huit.players.work import Work

_FIRST_FRAME = 0.15  # seconds left to a slow phone to start a card moving, before any thinking
_PATIENCE = 8  # seconds for which a computer waits for a guest: longer than the slowest pause


# The seats that a device holds in a match, or None if it has no part in it.
Seats: TypeAlias = Callable[[Match], tuple[int, ...] | None]


class _Joined(NamedTuple):
    send: Send
    seats_in: Seats
    told: Facts


class Host:
    def __init__(self, session: Session, timer: Timer, is_watched: Callable[[], bool]) -> None:
        self._session = session
        self._timer = timer
        self._is_watched = is_watched
        self._devices: dict[str, _Joined] = {}
        self._step = 0  # counts positions, so that a late or repeated request can be told apart
        self._ready: set[str] = set()  # the devices that have shown this one for long enough
        self._late: set[str] = set()  # those not waited for, until they next ask for something
        self._is_skipping = False
        self._thought: Work[Move] | None = None  # a computer's, until it has found its move
        self._stand_ins: set[int] = set()
        self._found: Move | None = None
        self._looked_at: RoundLog | None = None  # the round when a secret hand was last taken up
        self.on_change: Callable[[Match], None] | None = None  # before any device is told

    @property
    def away(self) -> tuple[int, ...]:
        """The guests' seats that no device holds."""
        match = self._session.match
        held = {seat for seats in self._seated(match).values() for seat in seats}
        return tuple([seat for seat in remote_seats(match) if seat not in held])

    def join(self, name: str, send: Send, seats_in: Seats = local_seats) -> None:
        """Joining again brings a whole view, and takes a seat back from its stand-in."""
        self._devices[name] = _Joined(send, seats_in, {})
        self._ready.discard(name)
        if self._step:
            self._set_stand_ins(self._stand_ins & {*self.away})

    def leave(self, name: str) -> None:
        """The match then waits at its seats."""
        if self._devices.pop(name, None):
            self._tell(None)
            self._move_computer()

    def stand_in(self, seat: int) -> None:
        """Let a computer play for a guest who is away, until they are back."""
        if seat in self.away:
            self._set_stand_ins(self._stand_ins | {seat})

    def open(self) -> None:
        """Put the session's match on every table, dropping whatever was going on."""
        self._looked_at, self._stand_ins = None, set()
        self._go_on("open")

    def stop(self) -> None:
        self._timer.cancel()
        self._ready, self._thought, self._found = set(), None, None
        self._is_skipping = False

    def hear(self, name: str, request: Message) -> None:
        """Whatever is stale, illegal or for another's seat changes nothing."""
        device = self._devices.get(name)
        self._late.discard(name)
        if not (device and device.told) or request.get("step") != self._step:
            return
        match = self._session.match
        has_turn = request.get("seat") == match.state.turn in device.told["seats"]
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
            case {"ask": "skip"} if _plays_itself(match) and not self._is_skipping:
                self.stop()
                self._is_skipping = True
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
            case {"ask": "helped" | "pointed" as ask} if has_turn and not match.tags.helped:
                if ask == "helped" or self._session.kind.is_pointing_help:
                    self._session.update(tagged(match, Tags(helped=True)))

    def can_undo(self) -> bool:
        return any(self._undoable())

    @property
    def _allows_help(self) -> bool:
        """Hints and undo are for people who see each other use them."""
        match = self._session.match
        return len(self._seated(match)) == 1 and not remote_seats(match)

    def _seated(self, match: Match) -> dict[str, tuple[int, ...]]:
        seats = {name: device.seats_in(match) for name, device in self._devices.items()}
        return {name: held for name, held in seats.items() if held is not None}

    def _set_stand_ins(self, seats: set[int]) -> None:
        """The position keeps its step, or a move that is on its way would be lost."""
        changed, self._stand_ins = seats ^ self._stand_ins, seats
        state = self._session.match.state
        if state.turn in changed and not state.outcome:
            self._start_turn("move")
        else:
            self._tell(None)

    def _moved(self, match: Match, *, is_asked: bool, cause: Cause = "move") -> None:
        is_play = is_asked or is_touched(self._session.match)
        self._session.update(match if is_play else still_untouched(match))
        self._go_on(cause)

    def _go_on(self, cause: Cause) -> None:
        self._step += 1
        if self.on_change:
            self.on_change(self._session.match)
        self._start_turn(cause)

    def _start_turn(self, cause: Cause) -> None:
        self.stop()
        self._tell(cause)
        match = self._session.match
        level = "classic" if match.state.turn in self._stand_ins else match.seats[match.state.turn]
        if not match.state.outcome and level != "human":
            self._thought = think(level, view_of(match, match.state.turn))
            in_slices(self._timer, self._thought, self._keep_move, delay=_FIRST_FRAME)

    def _tell(self, cause: Cause) -> None:
        match = self._session.match
        seated = self._seated(match)
        common = {
            "step": self._step,
            "allows_help": self._allows_help,
            "is_over": self._session.kind.is_over(match),
            "away": self.away,
            "stand_ins": tuple(sorted(self._stand_ins)),
        }
        for name, (send, seats_in, told) in list(self._devices.items()):
            if name not in seated:
                self._devices[name] = _Joined(send, seats_in, {})
                if told:
                    send({"cause": "shut", "changes": {}})
                continue
            known = {} if cause == "open" else told
            facts = facts_for(match, seated[name], known if cause == "move" else {}) | common
            self._devices[name] = _Joined(send, seats_in, facts)
            if cause or facts != known:
                send({"cause": cause if known else "open", "changes": changes(known, facts)})

    def _keep_move(self, move: Move) -> None:
        self._thought, self._found = None, move
        if remote_seats(self._session.match):
            self._timer.after(_PATIENCE, self._lose_patience)
        self._move_computer()

    def _lose_patience(self) -> None:
        self._late |= self._seated(self._session.match).keys() - self._ready
        self._move_computer()

    def _move_computer(self) -> None:
        """It thinks while the devices pause, and moves when both are done."""
        match = self._session.match
        if not self._ready | self._late >= self._seated(match).keys():
            return
        if self._thought:  # there is no first frame left to wait for
            in_slices(self._timer, self._thought, self._keep_move)
        elif self._found and (self._is_watched() or remote_seats(match)):
            self._moved(advance(match, self._found)[0], is_asked=False)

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
