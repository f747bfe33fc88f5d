"""The choice of a match's length, with the time that each takes under the rules chosen."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from dom import Node, h
from huit.engine.length import Rounds, Target, Wins, read_target, write_target
from huit.engine.match import Player, advance, new_match
from huit.engine.round import Round
from huit.engine.rules import Rules
from huit.engine.scoring import Standing, scoring_of, target_under, usual_target
from huit.engine.shuffle import Generator
from huit.engine.view import view_of
from huit.features.new_match.table import Table
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _
from huit.kit.names import target_name
from huit.kit.settings import Settings
from huit.kit.timer import Timer, in_slices
from huit.kit.widgets import Field, select
from huit.play.lengths import Wanted, offered
from huit.play.scene import PACES, Pace
from huit.play.setup import TARGETS
from huit.players import classic
from huit.players.work import Work

_MOVES_TRIED = 2_400  # some 60 classic rounds
_MATCHES_DRAWN = 40
_ENDLESS = 8_000  # moves: hours at any speed

# Seconds. They are assumed, not measured.
_PERSONS_MOVE = 3
_HAND_OVER = 3
_BETWEEN_ROUNDS = 10


class Size(NamedTuple):
    """Of an average match."""

    rounds: float
    moves: float


class _Played(NamedTuple):
    end: Round
    moves: int


def sizes(rules: Rules, players: int, targets: Iterable[Target]) -> Work[dict[Target, Size]]:
    """For each target. The same rules and table always give the same figures."""
    rounds = yield from _some_rounds(rules, players)
    found: dict[Target, Size] = {}
    for target in targets:
        matches: list[Size] = []
        dice = Generator(players)
        while len(matches) < _MATCHES_DRAWN:
            matches.append((yield from _drawn_match(rounds, target, dice)))
        found[target] = Size(*(sum(each) / len(matches) for each in zip(*matches, strict=True)))
    return found


def minutes(size: Size, seats: Sequence[Player], pace: Pace, *, has_hand_overs: bool) -> float:
    of_person = _PERSONS_MOVE + _HAND_OVER * has_hand_overs
    lap = sum(of_person if player == "human" else pace.pause + pace.travel for player in seats)
    return (size.moves * lap / len(seats) + size.rounds * _BETWEEN_ROUNDS) / 60


def _some_rounds(rules: Rules, players: int) -> Work[list[_Played]]:
    """None at all if the first goes on for too long."""
    rounds: list[_Played] = []
    seats: list[Player] = ["classic"] * players
    tried = 0
    while tried < _MOVES_TRIED:
        match, moves = new_match(rules, tuple(seats), None, len(rounds)), 0
        while not match.state.outcome:
            if moves == _MOVES_TRIED:
                return rounds
            match, _events = advance(match, classic.choose(view_of(match, match.state.turn)))
            moves += 1
            yield 0
        rounds.append(_Played(match.state, moves))
        tried += moves
    return rounds


def _drawn_match(rounds: Sequence[_Played], target: Target, dice: Generator) -> Work[Size]:
    """One made of those rounds, taken at random until the engine names a winner."""
    if not rounds:
        return Size(1, _ENDLESS)
    standing, played, moves = Standing.level(len(rounds[0].end.hands)), 0, 0
    while moves < _ENDLESS:
        end, length = rounds[dice.below(len(rounds))]
        standing, played, moves = standing.after([end]), played + 1, moves + length
        if scoring_of(end.rules, target).winner(standing, end, target) is not None:
            break
        yield 0
    return Size(played, moves)


_OFFERED = (
    *(it for it in TARGETS if not isinstance(it, tuple)),
    *map(Rounds, (3, 5, 10)),
    *map(Wins, (2, 3, 5)),
)
_ROUND_FIGURES = (1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120)  # minutes
_AFTER_OPENING = 0.25  # seconds


class Lengths:
    def __init__(self, timer: Timer, settings: Settings, redraw: Callable[[], None]) -> None:
        self._timer = timer
        self._settings = settings
        self._redraw = redraw
        self._sizes: dict[tuple[Rules, int], dict[Target, Size]] = {}
        self._being_tried: object = None

    def control(self, table: Table, first: Wanted, field: Field[Target]) -> Node:
        """`first` stays on offer, though a link or a file may have chosen it."""
        rules, kept = table.rules, [] if isinstance(first, str) else [first]
        on_offer = offered([*_OFFERED, usual_target(rules), *kept, field.value], rules)
        targets = tuple(dict.fromkeys(target_under(rules, it) for it in on_offer))
        known = self._sizes_for(table, targets)
        pace = PACES[self._settings["speed"]].among(len(table.seats) - len(table.people))
        has_hand_overs = len(table.own_people) > 1 and not table.open_hands
        players = (*table.players, "human", "human")[: table.size]

        def timed(name: str, target: Target) -> str:
            if target not in known:
                return name
            time = minutes(known[target], players, pace, has_hand_overs=has_hand_overs)
            return f"{name} · {about(time)}"

        if no_length := words_of(scoring_of(table.rules)).no_length():
            fixed = h("p.sheet-length", timed(no_length, None))
            return h("div.field", h("span", _("Length")), fixed, id="fixed-length")
        options = {write_target(it): timed(target_name(it), it) for it in targets}
        written = Field(
            "field-target", write_target(field.value), lambda text: field.set(read_target(text))
        )
        return h("label.field", h("span", _("Length")), select(options, written), key="target")

    def stop(self) -> None:
        self._timer.cancel()
        self._being_tried = None

    def _sizes_for(self, table: Table, targets: tuple[Target, ...]) -> dict[Target, Size]:
        """Those that are known. The others are worked out in slices, once a visit."""
        key = table.rules, table.size
        known = self._sizes.get(key, {})

        def finish(found: dict[Target, Size]) -> None:
            self._sizes[key] = known | found
            self._redraw()

        is_wanted = not known.keys() >= set(targets) and not table.rules.table_obstacle(key[1])
        if is_wanted and self._being_tried != (key, targets):
            self._being_tried = key, targets
            in_slices(self._timer, sizes(*key, targets), finish, delay=_AFTER_OPENING)
        return known


def about(minutes: float) -> str:
    if minutes > _ROUND_FIGURES[-1]:
        return _("over 2 hours")
    nearest = min(_ROUND_FIGURES, key=lambda figure: abs(figure - minutes))
    return _("about {minutes} min").format(minutes=nearest)
