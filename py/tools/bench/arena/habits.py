"""Whether the statistics name the bad habit that the pupil was given, and none to a good player."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import median
from typing import NamedTuple, TypeAlias

from huit.engine.cards import suit_of
from huit.engine.legal import misses_call
from huit.engine.length import DEFAULT_TARGET
from huit.engine.match import Match, Player, advance, new_match, next_round
from huit.engine.moves import CATCH, DRAW, TAKE, Move
from huit.engine.presets import PRESETS
from huit.engine.shuffle import MAX_DEAL, Generator
from huit.engine.view import View, view_of
from huit.features.help.strategy import GAINS
from huit.features.review.mistakes import keep_figure
from huit.features.review.study import Study
from huit.features.statistics import quality
from huit.features.statistics.habits import Habit, Named
from huit.kit.storage import Store
from huit.players import classic, known
from huit.players.dice import dice_for
from huit.players.expert.network import SCORE_UNIT
from huit.players.thinking import expert_ranking, think
from huit.players.work import finish
from tools.bench.arena import pupil
from tools.bench.stand_ins import Memory

SEED = 2031  # the coach's thresholds were chosen on others
PATIENCE = 20  # matches, after which a run ends with no habit named
_ROW = "{:<16}{:<14}{:<10}{:<9}{}"

_Moves: TypeAlias = list[Move]
_Vice: TypeAlias = Callable[[View, _Moves], _Moves]


class Student(NamedTuple):
    choose: Callable[[View], Move]
    preset: str = "classic"
    opponent: Player = "classic"


def run(full: bool) -> None:
    runs = 30 if full else 10
    print(f"Matches to {DEFAULT_TARGET} for two, until a habit is named or {PATIENCE}, seed {SEED}")
    print(_ROW.format("player", "rules", "right", "matches", "named (target: right in 9 of 10)"))
    for name, student in (*FLAWED.items(), *SOUND.items()):
        heard = [first_named(student, SEED, index) for index in range(runs)]
        names = Counter(habit or "none" for habit, _matches in heard)
        right = f"{names[name if name in FLAWED else 'none']} of {runs}"
        matches = f"{median(matches for _habit, matches in heard):g}"
        told = ", ".join(f"{habit} {count}" for habit, count in names.most_common())
        print(_ROW.format(name, student.preset, right, matches, told), flush=True)


def first_named(student: Student, seed: int, index: int) -> tuple[Habit | None, int]:
    """What the statistics first say in a run, and after how many matches."""
    heard = enumerate(islice(coached(student, seed, index), PATIENCE), start=1)
    return next(((found.habit, count) for count, found in heard if found), (None, PATIENCE))


def coached(student: Student, seed: int, index: int) -> Iterator[Named | None]:
    """The habit named after each match, which is reviewed and kept as in the game."""
    store, deals = Store(Memory(), lambda: None), Generator(seed, index)
    while True:
        match = played(student, deals.below(MAX_DEAL + 1))
        (account,) = finish(Study(match).of(range(len(match.rounds)))).values()
        if account.figure is not None:
            keep_figure(store, match, account.figure, account.costly)
        yield quality.habit_in(quality.CURRENT.load(store))


def played(student: Student, deal: int) -> Match:
    match = new_match(PRESETS[student.preset], ("human", student.opponent), DEFAULT_TARGET, deal)
    while match.winner is None:
        if match.state.outcome:
            match = next_round(match)
        view = view_of(match, match.state.turn)
        move = finish(think(student.opponent, view)) if view.seat else student.choose(view)
        match, _events = advance(match, move)
    return match._replace(id=f"deal {deal}")


def _pupil(vice: _Vice = lambda _view, moves: moves) -> Callable[[View], Move]:
    """The vice narrows the choice first, if it can. The tips of the help do the rest."""

    def choose(view: View) -> Move:
        moves = list(view.moves)
        for narrow in (vice, *_MANNERS):
            moves = narrow(view, moves) or moves
        return pupil.choose(view._replace(legal=tuple(moves)), GAINS) if moves[0].card else moves[0]

    return choose


def _sensible(view: View, moves: _Moves) -> _Moves:
    cards = classic.sensible_cards(view)
    return [move for move in moves if move.card in cards]


def _least(moves: _Moves, measure: Callable[[Move], int]) -> _Moves:
    least = min(map(measure, moves), default=0)
    return [move for move in moves if measure(move) == least]


def _is_threatened(view: View) -> bool:
    return view.counts[1 - view.seat] <= classic.ABOUT_TO_GO_OUT


def _hinders(view: View, moves: _Moves) -> _Moves:
    return [it for it in moves if _is_threatened(view) and it.card and view.role(it.card).action]


# The pupil knows only the classic rules, under which these change nothing.
_MANNERS: tuple[_Vice, ...] = (
    lambda _view, moves: [move for move in moves if move == CATCH],
    lambda _view, moves: [move for move in moves if move.card],
    lambda view, moves: [move for move in moves if not misses_call(view, move)],
    _sensible,
    _hinders,
)


def _plain(moves: _Moves) -> _Moves:
    return [move for move in moves if move.card and not move.suit]


def _spends_wilds(_view: View, moves: _Moves) -> _Moves:
    return [move for move in moves if move.suit]


def _names_shortest(view: View, moves: _Moves) -> _Moves:
    held = Counter(suit_of(card) for card in view.hand if not view.role(card).wild)
    return _plain(moves) or _least(moves, lambda move: held[move.suit])


def _avoids_weak_suit(view: View, moves: _Moves) -> _Moves:
    lacked = known.drew_on(view, 1 - view.seat)[-1:]
    return [move for move in _plain(moves) if suit_of(move.card) not in lacked]


def _plays_cheapest(view: View, moves: _Moves) -> _Moves:
    return _least(_plain(moves), lambda move: view.rules.total(move.cards))


def _overlooks_ranks(view: View, moves: _Moves) -> _Moves:
    seen = any(move.suit or suit_of(move.card) == view.suit for move in moves if move.card)
    return [] if seen else [move for move in moves if move == DRAW]


def _gives_in(_view: View, moves: _Moves) -> _Moves:
    return [move for move in moves if move == TAKE]


def _keeps_non_finishers(view: View, moves: _Moves) -> _Moves:
    """Unless they must stop the leader, or it would be two habits."""
    kept = [move for move in _plain(moves) if view.role(move.card).can_finish]
    return [] if _is_threatened(view) else kept


def _spares_leader(view: View, moves: _Moves) -> _Moves:
    if not _is_threatened(view):
        return []
    return [move for move in _plain(moves) if not view.role(move.card).action]


def _forgets_call(view: View, moves: _Moves) -> _Moves:
    """One time in two, or it would hardly ever go out."""
    return [move for move in moves if not move.call] if dice_for(view, "call").below(2) else []


def _never_catches(_view: View, moves: _Moves) -> _Moves:
    return [move for move in moves if move != CATCH]


def _nearly_expert(view: View) -> Move:
    """Any move that the expert scores close to its own."""
    close = [move for move, gap in finish(expert_ranking(view)).items() if gap < SCORE_UNIT]
    return close[dice_for(view, "close").below(len(close))]


FLAWED: dict[Habit, Student] = {
    "early-wild": Student(_pupil(_spends_wilds)),
    "wrong-suit": Student(_pupil(_names_shortest)),
    "ignored-draw": Student(_pupil(_avoids_weak_suit)),
    "costly-cards": Student(_pupil(_plays_cheapest)),
    "needless-draw": Student(_pupil(_overlooks_ranks), "french"),
    "taken-attack": Student(_pupil(_gives_in), "american"),
    "stuck-card": Student(_pupil(_keeps_non_finishers), "pesten"),
    "spared-leader": Student(_pupil(_spares_leader), "american"),
    "missed-call": Student(_pupil(_forgets_call), "french"),
    "missed-catch": Student(_pupil(_never_catches), "contre-carte", "easy"),
}
SOUND = {"plain pupil": Student(_pupil()), "nearly expert": Student(_nearly_expert)}
