"""A match told in plain lines: its table, then each round's hands, moves and scores."""

import textwrap
from collections.abc import Iterator
from itertools import islice

from huit.engine.length import Rounds, Target, Wins
from huit.engine.match import Match, RoundLog
from huit.engine.presets import preset_name
from huit.engine.round import Round, tie_break
from huit.engine.scoring import Standing, is_doubled
from huit.play.status import has_open_hands, people_of

_WIDTH = 80


def tell_match(match: Match) -> Iterator[str]:
    custom = f"custom ({match.rules.name})" if match.rules.name else "custom"
    yield f"Rules: {preset_name(match.rules) or custom}"
    yield f"Seats: {', '.join(f'{seat} {player}' for seat, player in enumerate(match.seats))}"
    people = [f"{n} {it.name or it.face}" for n, it in enumerate(people_of(match)) if it]
    if people:
        yield f"People: {', '.join(people)}"
    if has_open_hands(match):
        yield "Hands: open"
    target = match.target
    yield f"Target: {target if isinstance(target, int) else tell_length(target)}"
    if match.deal is not None:
        yield f"Deal: {match.deal}"
    standing = Standing.level(len(match.seats))
    for number, log in enumerate(match.rounds, start=1):
        yield ""
        yield f"Round {number}: seat {log.layout.dealer} deals and turns up {log.layout.starter}"
        yield from _tell_round(log)
        if log.state.outcome:
            standing = standing.after([log.state])
            yield _figures(
                "Penalties" if match.rules.penalty_scoring else "Scores", standing.scores
            )
            if isinstance(target, Wins):
                yield _figures("Rounds won", standing.wins)
    yield ""
    if match.winner is None:
        yield "The match is not finished."
    else:
        yield f"Seat {match.winner} wins the match."


def tell_length(target: Target) -> str:
    if isinstance(target, Wins | Rounds):
        return f"{target.rounds} rounds" + " won" * isinstance(target, Wins)
    return f"{target} points" if target else "a single round"


def _figures(title: str, by_seat: tuple[int, ...]) -> str:
    return f"  {title}: {' - '.join(map(str, by_seat))}"


def _movers(log: RoundLog) -> Iterator[int]:
    """The seat that made each move. A move has an event of its kind, or one for each card laid."""
    events = iter(log.events)
    for move in log.moves:
        seats = (event.seat for event in events if event.kind == move.kind)
        yield next(islice(seats, len(move.more), None))


def _tell_round(log: RoundLog) -> Iterator[str]:
    for seat, hand in enumerate(log.layout.hands):
        yield f"  Seat {seat} holds {' '.join(hand)}"
    moves = " ".join(f"{seat}>{move}" for seat, move in zip(_movers(log), log.moves, strict=True))
    yield from textwrap.wrap(moves, _WIDTH, initial_indent="  Moves: ", subsequent_indent=" " * 9)
    if log.state.countdown:
        yield _figures("Counts", log.state.countdown)
    yield _tell_ending(log.state)


def _tell_ending(state: Round) -> str:
    if not state.outcome:
        return f"  Seat {state.turn} is to move"
    winner, points, is_blocked, places = state.outcome
    if places:
        blocked = " of a blocked round" * is_blocked
        return f"  Places{blocked}: {', '.join(f'seat {seat}' for seat in places)}"
    how = "goes out on a card that doubles" if is_doubled(state) else "goes out"
    if is_blocked:
        lowest = "count" if tie_break(state) == "count" else "hand"
        how = f"has the lowest {lowest} of a blocked round"
    gain = "costs the others" if state.rules.penalty_scoring else "scores"
    return f"  Seat {winner} {how} and {gain} {points}"
