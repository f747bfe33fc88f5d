"""About how long a match lasts, from a few rounds played there and then, under any rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from huit.engine.match import Player, advance, new_match
from huit.engine.round import Round
from huit.engine.rules import Rules
from huit.engine.scoring import Standing, Target, scoring_of
from huit.engine.shuffle import Generator
from huit.engine.view import view_of
from huit.play.scene import Pace
from huit.players import classic
from huit.players.work import Work

_MOVES_TRIED = 2_400  # some 60 ordinary rounds, or 7 countdowns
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
