"""What following each kind of reason is worth, on the same deals with it and without."""

import zlib
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from huit.cli.intervals import average
from huit.engine.legal import first_moves, has_choice, misses_call
from huit.engine.match import Match, Player, advance, new_match
from huit.engine.moves import CATCH, DRAW, PASS, Move
from huit.engine.presets import PRESETS
from huit.engine.scoring import usual_target
from huit.engine.shuffle import MAX_DEAL, Generator
from huit.engine.view import View, view_of
from huit.features.help.strategy import Gain
from huit.players import classic
from huit.players.reasons import HABITS, AfterMove, ReasonKind
from tools.bench.arena.pupil import by_chance
from tools.project import BuildError


class Worth(NamedTuple):
    """Over the rounds in which following the kind changed a move."""

    rounds: int
    won: Gain  # in rounds won out of 100
    lead: Gain  # in points a round, ahead of the others' mean


MEASURED: dict[ReasonKind, Worth] = {
    "answers-attack": Worth(530, Gain(15.1, 5.3), Gain(22.5, 5.7)),
    "sheds-non-finisher": Worth(116, Gain(30.2, 11.7), Gain(22.2, 9.8)),
    "attacks-leader": Worth(850, Gain(5.4, 3.6), Gain(4.2, 3.2)),
    "keeps-wild": Worth(1_200, Gain(10.7, 3.4), Gain(5.5, 3.5)),
    "longest-suit": Worth(1_200, Gain(6.5, 3.4), Gain(3.4, 3.0)),
    "opponent-drew-on-suit": Worth(893, Gain(8.4, 4.0), Gain(2.8, 2.9)),
    "sheds-points": Worth(5_128, Gain(1.2, 1.5), Gain(1.8, 1.4)),
}
SEAL = "ed24c9aa"  # of the last full run

# Each with a number of seats. They take the deals in turn.
TABLES = (
    *(("classic", seats) for seats in (2, 2, 2, 3, 4)),
    ("american", 3),
    ("american", 6),
    ("french", 2),
    ("family", 8),
    ("maumau-club", 3),
    ("pesten", 2),
    ("blackjack", 2),
    ("prsi", 2),
    ("tschausepp", 4),
)
_SEED = 2029  # the kinds were chosen on other deals
_DEALS = 9_800
_ENOUGH = 1_200  # rounds changed, after which a kind is replayed no more
_FOR_POINTS = "sheds-points"  # the one kind that aims at points. Its small gain needs every round.
_SHORT_RUN_DIVISOR = 20
_SEALED_DEALS = 42


def run(full: bool) -> None:
    """A short run plays the first deals only, and so cannot check the table."""
    deals = _DEALS if full else _DEALS // _SHORT_RUN_DIVISOR
    print(f"Against classic, {deals:,} deals at {len(set(TABLES))} tables, seed {_SEED}")
    print("  Gains where the kind changed a move, with 95% intervals")
    measured = measure(deals)
    for kind, (rounds, won, lead) in measured.items():
        print(
            f"  {kind:<23}{rounds:>6,} rounds  {won.points:+5.1f} ± {won.margin:4.1f} won in 100"
            f"  {lead.points:+5.1f} ± {lead.margin:4.1f} points"
            f"  {'earns its place' if earns_place(kind, measured[kind]) else 'not shown'}"
        )
    if full and (measured != MEASURED or seal(measured) != SEAL):
        raise BuildError(f"put the figures and {seal(measured)} in bench/arena/reasons.py.")


def earns_place(kind: ReasonKind, worth: Worth) -> bool:
    """It gains what it aims at, beyond the interval, and is not shown to lose the other."""
    aim, other = (worth.lead, worth.won) if kind == _FOR_POINTS else (worth.won, worth.lead)
    return aim.points > aim.margin and other.points >= -other.margin


def seal(measured: Mapping[ReasonKind, Worth]) -> str:
    """Binds figures to the first deals of their run, so that a quick test sees either change."""
    first = [differences(index, HABITS) for index in range(_SEALED_DEALS)]
    return f"{zlib.crc32(repr((_DEALS, measured, first)).encode()):08x}"


def measure(deals: int) -> dict[ReasonKind, Worth]:
    found: dict[ReasonKind, list[tuple[int, int]]] = {kind: [] for kind in HABITS}
    for index in range(deals):
        wanted = [it for it in HABITS if len(found[it]) < _ENOUGH or it == _FOR_POINTS]
        for kind, difference in differences(index, wanted).items():
            found[kind].append(difference)
    return {
        kind: Worth(len(each), _gain([it[0] for it in each]), _gain([it[1] for it in each]))
        for kind, each in found.items()
        if each
    }


def _gain(differences: list[int]) -> Gain:
    mean = average([(difference, 1) for difference in differences])
    return Gain(round(mean.value, 1), round(mean.high - mean.value, 1))


def differences(index: int, kinds: Collection[ReasonKind]) -> dict[ReasonKind, tuple[int, int]]:
    """On one deal, the result with every kind less that without one, for those that tell."""
    match, seat = dealt(index)
    *choices, (end, _) = course(match, seat, HABITS)
    made, found = [choose(options, HABITS) for _, options in choices], {}
    for kind in kinds:
        others = HABITS.keys() - {kind}
        # Both play the same round until they first disagree.
        for (position, options), move in zip(choices, made, strict=True):
            if choose(options, others) != move:
                *_, (other_end, _) = course(position, seat, others)
                (won, lead), (other_won, other_lead) = result(end, seat), result(other_end, seat)
                found[kind] = won - other_won, lead - other_lead
                break
    return found


def dealt(index: int) -> tuple[Match, int]:
    """The first round of a match of the usual length, and the simple player's seat."""
    preset, seats = TABLES[index % len(TABLES)]
    rules, dice = PRESETS[preset], Generator(_SEED, index)
    players: list[Player] = ["classic"] * seats
    match = new_match(rules, tuple(players), usual_target(rules), dice.below(MAX_DEAL + 1))
    return match, dice.below(seats)


def course(
    match: Match, seat: int, kinds: Collection[ReasonKind]
) -> Iterator[tuple[Match, list[AfterMove]]]:
    """Each position in which the simple player has a choice, with its options, and then the end."""
    while not (state := match.state).outcome:
        if not has_choice(state):
            move = first_moves(state)[0]
        elif state.turn != seat:
            move = classic.choose(view_of(match, state.turn))
        else:
            view = view_of(match, seat)
            move, *others = _sensible(view)
            if others:
                options = [AfterMove(view, it) for it in (move, *others)]
                yield match, options
                move = choose(options, kinds)
        match, _events = advance(match, move)
    yield match, []


def _sensible(view: View) -> list[Move]:
    """It heeds the facts of the rules, and never draws by choice."""
    if CATCH in view.legal:
        return [CATCH]
    moves = [it for it in view.moves if it not in (DRAW, PASS) and not misses_call(view, it)]
    return [it for it in moves if len(it.cards) == len(view.hand)][:1] or moves


def choose(options: list[AfterMove], kinds: Collection[ReasonKind]) -> Move:
    """Each kind strikes out the moves that it speaks against. Chance picks from the rest."""
    for kind, habit in HABITS.items():
        if kind in kinds and len(options) > 1:
            options = [it for it in options if not any(habit(rival, it) for rival in options)]
    return by_chance(options[0].view, [it.move for it in options])


def result(end: Match, seat: int) -> tuple[int, int]:
    """100 for the round won, and the lead in points."""
    others = [score for other, score in enumerate(end.scores) if other != seat]
    lead = end.scoring.lead(end.scores[seat], round(sum(others) / len(others)))
    return 100 * end.standing.wins[seat], lead
