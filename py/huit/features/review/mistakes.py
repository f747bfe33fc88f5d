"""Mistakes: what a review marks, and what it keeps for someone who played alone."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from dom import Child
from huit.engine import document
from huit.engine.document import Data
from huit.engine.legal import is_legal
from huit.engine.match import Match, open_log, rewind
from huit.engine.moves import CATCH, DRAW, PASS, Move, parse_move
from huit.engine.record import match_from_data, match_to_data, write_record
from huit.engine.refusal import Refusal
from huit.engine.scoring import Standing
from huit.engine.shuffle import dealer_of
from huit.engine.view import View, view_of
from huit.features.statistics import stored
from huit.features.statistics.habits import Habit
from huit.features.statistics.quality import CURRENT, Grade, habit_in
from huit.features.statistics.result import key_of
from huit.kit import documents
from huit.kit.device import Calendar
from huit.kit.language import ngettext
from huit.kit.storage import Store
from huit.kit.widgets import button
from huit.play.status import start_of
from huit.players import SURE
from huit.players.reasons import ReasonKind
from huit.players.thinking import is_lapse

Fate: TypeAlias = Literal["charted", "not-charted", "unsaved"]  # of a match's figure

KEY = "mistakes"
FORMAT = "huit-americain/mistakes"
VERSION = 2
_DAY = 86_400  # seconds
MOST_KEPT = 12
MOST_SOLVED = 300
KEPT_OF_HABIT = 6  # places of the list that later mistakes of other kinds do not take
_OF_HABIT_A_REVIEW = 3
_MOST_CLASSIFIED = 40  # of a match's choices, since it is done without a pause

_HABITS: dict[ReasonKind, Habit] = {
    "keeps-wild": "early-wild",
    "longest-suit": "wrong-suit",
    "opponent-drew-on-suit": "ignored-draw",
    "sheds-points": "costly-cards",
    "answers-attack": "taken-attack",
    "sheds-non-finisher": "stuck-card",
    "attacks-leader": "spared-leader",
}

_LATEST = 10**10  # seconds since 1970
_HIGHEST = 10**7  # of scores and day numbers


class Mark(NamedTuple):
    """A person's choice, and what the expert would gain by another. It needs no other round."""

    round: int
    position: Match  # of that round alone
    standing: Standing  # before it
    played: Move
    better: Move
    cost: int = 0  # in the chance of winning, out of `SURE`; 0 if it is not known

    @property
    def number(self) -> int:
        """Its step in the round."""
        return len(self.position.rounds[-1].moves) + 1

    @property
    def seat(self) -> int:
        return self.position.state.turn

    @property
    def view(self) -> View:
        view = view_of(self.position, self.seat)
        return view._replace(scores=self.standing.scores, wins=self.standing.wins)

    @property
    def is_askable(self) -> bool:
        """A forgotten call or a missed catch leaves nothing to find."""
        return not is_lapse(self.view, self.played)


class Mistake(NamedTuple):
    key: str
    found: int  # seconds since 1970
    seen: int  # the last day on which its answer could be seen, as `date.toordinal` counts
    choice: Data  # replayed only when it is asked
    habit: str | None = None


class Mistakes(NamedTuple):
    waiting: list[Mistake]  # oldest first
    solved: list[str]  # keys, so that neither a review nor a backup brings those back


NONE = Mistakes([], [])


def mistake_of(mark: Mark, now: int, today: int) -> Mistake:
    """A record's first round has a set dealer, so the table is turned to put it there."""
    match, (log,) = mark.position, mark.position.rounds
    dealer = dealer_of(match.rules, 0, len(match.seats))
    first = log.layout.dealer - dealer
    order = [(first + n) % len(match.seats) for n in range(len(match.seats))]
    layout = log.layout._replace(dealer=dealer, hands=tuple(log.layout.hands[n] for n in order))
    stocks = log.reshuffles[: log.state.reshuffles]
    opening = open_log(match.rules, layout)._replace(moves=log.moves, reshuffles=stocks)
    turned = Match(
        match.rules, tuple(match.seats[n] for n in order), match.target, None, (opening,)
    )
    position = rewind(turned, 0, len(log.moves))
    choice = {
        "record": match_to_data(position),
        "scores": [mark.standing.scores[n] for n in order],
        "wins": [mark.standing.wins[n] for n in order],
        "played": str(mark.played),
        "better": str(mark.better),
        "cost": mark.cost,
    }
    key = hashlib.sha256(write_record(position).encode(errors="surrogatepass")).hexdigest()[:10]
    return Mistake(key, now, today, choice, habit_of(mark))


def mark_of(mistake: Mistake) -> Mark:
    """Raises `Refusal` unless it is a choice that a person could have made."""
    data = mistake.choice
    position = match_from_data(document.as_object(document.field(data, "record")))
    played, better = (parse_move(document.string(data, key)) for key in ("played", "better"))
    scores, wins = _numbers(data, "scores"), _numbers(data, "wins")
    if not (
        len(position.rounds) == 1
        and len(scores) == len(wins) == len(position.seats)
        and position.seats[position.state.turn] == "human"
        and played != better
        and not position.state.outcome
        and all(is_legal(position.state, move) for move in (played, better))
    ):
        raise Refusal("a mistake does not fit its record")
    cost = document.optional_integer(data, "cost", 0, SURE) or 0  # version 1 has card `points`
    return Mark(0, position, Standing(scores, wins), played, better, cost)


def from_data(data: Data) -> Mistakes:
    document.check_format(data, FORMAT, VERSION)
    waiting = [
        Mistake(
            document.string(entry, "key"),
            document.integer(entry, "found", 0, _LATEST),
            document.integer(entry, "seen", 0, _HIGHEST),
            document.as_object(document.field(entry, "choice")),
            document.optional_string(entry, "habit"),
        )
        for entry in map(document.as_object, document.array(data, "waiting", MOST_KEPT))
    ]
    return Mistakes(waiting, document.strings(data, "solved", MOST_SOLVED))


def replayed(data: Data) -> Mistakes:
    """As `from_data`, with every choice checked too."""
    mistakes = from_data(data)
    for mistake in mistakes.waiting:
        mark_of(mistake)
    return mistakes


def load(store: Store, read: Callable[[Data], Mistakes] = from_data) -> Mistakes:
    return stored.load(store, KEY, read) or NONE


def add(store: Store, others: Mistakes) -> bool:
    """Merge in news of some mistakes. False if the list only reached memory."""
    ours = load(store)
    solved = [
        *ours.solved,
        *(key for key in dict.fromkeys(others.solved) if key not in ours.solved),
    ]
    by_key: dict[str, Mistake] = {}
    for mistake in (*ours.waiting, *others.waiting):
        known = by_key.get(mistake.key, mistake)
        found, seen = min(known.found, mistake.found), max(known.seen, mistake.seen)
        fuller = known if "cost" in known.choice else mistake
        by_key[mistake.key] = fuller._replace(found=found, seen=seen)
    left = (mistake for mistake in by_key.values() if mistake.key not in solved)
    waiting = _worth_keeping(left, _named_habit(store))
    if (whole := Mistakes(waiting, solved[-MOST_SOLVED:])) != ours:
        entries = [mistake._asdict() for mistake in waiting]
        data = {"format": FORMAT, "version": VERSION, "waiting": entries, "solved": whole.solved}
        documents.save(store, KEY, data)
    return store.is_saved(KEY)


def _worth_keeping(mistakes: Iterable[Mistake], habit: Habit | None) -> list[Mistake]:
    tomorrow = time.time() + _DAY  # what a wrong clock dated later goes first, not last
    in_order = sorted(mistakes, key=lambda it: (it.found < tomorrow, it.found, it.key))
    spared = [it for it in in_order if habit and it.habit == habit][-KEPT_OF_HABIT:]
    dropped = [it for it in in_order if it not in spared][: max(len(in_order) - MOST_KEPT, 0)]
    return [it for it in in_order if it not in dropped]


def _numbers(data: Data, key: str) -> tuple[int, ...]:
    return tuple(document.integer({key: it}, key, 0, _HIGHEST) for it in document.array(data, key))


def habit_of(mark: Mark) -> Habit | None:
    """None unless the habit's advice would have kept the player from that move."""
    from huit.players.advice import reason_for  # the statistics need none of the coach

    view, played = mark.view, mark.played
    if is_lapse(view, played):
        return "missed-catch" if CATCH in view.legal else "missed-call"
    if played in (DRAW, PASS) and mark.better.card and not view.role(mark.better.card).wild:
        return "needless-draw"
    return _HABITS.get(reason_for(view, mark.better, played).kind)


def keep_figure(store: Store, match: Match, figure: int, costly: Sequence[Mark]) -> Fate:
    """The deal of the day is left out, as it is of the matches won: it can be played again."""
    if not _is_own(match) or match.winner is None or match.tags.day:
        return "not-charted"
    key, kept, now = key_of(match), CURRENT.load(store), int(time.time())
    if all(grade.key != key for grade in kept):
        costs = Counter[str]()
        for mark in _costliest(costly):
            if habit := habit_of(mark):
                costs[habit] += mark.cost
        habits = tuple(sorted(costs.items()))
        grade = Grade(key, start_of(match, now), now, figure, match.tags.helped, habits)
        kept = CURRENT.add(store, [grade])
    if not store.is_saved(CURRENT.key):
        return "unsaved"
    is_charted = any((it.key, it.figure) == (key, figure) for it in kept)
    return "charted" if is_charted else "not-charted"


def keep_mistakes(
    store: Store, calendar: Calendar, match: Match, marks: Sequence[Mark], costly: Sequence[Mark]
) -> bool:
    """The marks, and more of the habit that is named. False if they only reached memory."""
    from huit.players.analysis import NOISE

    if not _is_own(match):
        return True
    chosen = list(marks)
    if habit := _named_habit(store):
        alike = (it for it in _costliest(costly) if it.cost >= NOISE and habit_of(it) == habit)
        chosen += islice(alike, _OF_HABIT_A_REVIEW)
    now, today = int(time.time()), calendar.today().toordinal()
    found = [mistake_of(mark, now, today) for mark in chosen if mark.is_askable]
    return not found or add(store, Mistakes(found, []))


def _costliest(marks: Sequence[Mark]) -> list[Mark]:
    return sorted(marks, key=lambda mark: -mark.cost)[:_MOST_CLASSIFIED]


def _named_habit(store: Store) -> Habit | None:
    found = habit_in(CURRENT.load(store))
    return found.habit if found else None


def _is_own(match: Match) -> bool:
    """A stage of the journey may have been played by anyone of the household."""
    return match.seats.count("human") == 1 and not (match.tags.guest or match.tags.stage)


def of_habit(mistakes: Mistakes, habit: Habit | None) -> list[Mistake]:
    """Those waiting: all of them, given no habit."""
    return [mistake for mistake in mistakes.waiting if habit in (None, mistake.habit)]


def invitation(store: Store, begin: Callable[[Habit | None], None], habit: Habit | None) -> Child:
    """To the mistakes of a habit or, given none, to all of them."""
    if not (count := len(of_habit(load(store), habit))):
        return None
    if habit:
        label = ngettext("Practise on my position", "Practise on my {count} positions", count)
    else:
        label = ngettext("Try my mistake again", "Try my {count} mistakes again", count)
    return button(
        label.format(count=count),
        partial(begin, habit),
        symbol="hint",
        primary=bool(habit),
        data_testid="practise-habit" if habit else "try-mistakes",
    )
