"""A device with 10,000 finished matches behind it, against one with none."""

import datetime as dt
from contextlib import AbstractContextManager
from itertools import cycle
from typing import NamedTuple

from playwright.sync_api import Page

from huit.cli.tournament import play_to_the_end
from huit.engine.cards import rank_of
from huit.engine.match import LEVELS, Match, rewind, tagged
from huit.engine.presets import PRESETS
from huit.engine.tags import Tags
from huit.features.daily.results import note, note_expert
from huit.features.review import mistakes
from huit.features.review.study import Study
from huit.features.statistics import history, quality
from huit.features.statistics.counting import count
from huit.features.statistics.habits import HABITS
from huit.features.statistics.result import Result as Counted
from huit.features.statistics.result import key_of, result_of
from huit.features.statistics.summary import summarise
from huit.kit import documents
from huit.kit.storage import Store
from huit.play import played
from huit.play.result import EXPERTS, Result
from huit.play.setup import Setup, begin
from huit.players.work import finish
from tools.bench.ratios import ratio_with_interval
from tools.bench.stage import Stage, open_stage, report
from tools.bench.stand_ins import Memory

_FINISHED, _DAYS = 10_000, 365
_SIZES = (2, 3, 4)  # of its tables
_FIRST_START, _GAP, _LENGTH = 1_600_000_000, 10_000, 1_200  # seconds

_TIME_DIALOG = """async () => {
  document.getElementById("menu-button").click();
  const start = performance.now();
  document.querySelector("#panel [href='#icon-stats']").closest("button").click();
  while (document.querySelector("[data-panel=waiting]")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


class _Visit(NamedTuple):
    start: float
    moves: list[float]
    dialog: float
    ending: float


def run(full: bool) -> None:
    texts, counted = long_history()
    with open_stage() as stage:
        pairs = [(_visit(stage, {}), _visit(stage, texts)) for _ in range(15 if full else 7)]
    starts = [(many.start, none.start) for none, many in pairs]
    moves = [(sum(many.moves), sum(none.moves)) for none, many in pairs]
    endings = [(many.ending, none.ending) for none, many in pairs]
    openings = [(many.dialog, none.start) for none, many in pairs]
    report("Start-up, over that with none", ratio_with_interval(starts), "at most 1.1")
    report("A move, saved and drawn", ratio_with_interval(moves), "at most 1.1")
    report("The move that ends a match", ratio_with_interval(endings), "at most 1.1")
    report("Opening the statistics, over a start-up", ratio_with_interval(openings), "at most 0.2")
    report("Storage", f"{sum(map(len, [*texts, *texts.values()])) / 1000:.0f} kB", "under 1 MB")
    report("Finished matches in the totals", f"{counted:,}", f"all {_FINISHED:,}")


def _visit(stage: Stage, texts: dict[str, str]) -> _Visit:
    with _open(stage, texts, begin(Setup(target=500), 1)) as page:
        start = page.evaluate("() => probe.reached['your-turn']")
        moves = page.evaluate("() => probe.timeMoves(30)")
        dialog = page.evaluate(_TIME_DIALOG)
    with _open(stage, texts, _about_to_be_won()) as page:
        (ending,) = page.evaluate("() => probe.timeMoves(1)")
        page.evaluate("() => probe.reach('match-over')")
    return _Visit(start, moves, dialog, ending)


def _open(stage: Stage, texts: dict[str, str], match: Match) -> AbstractContextManager[Page]:
    stage.fill_storage(match, texts)
    return stage.visit(f"{stage.game}?speed=instant")


def _about_to_be_won() -> Match:
    """The person holds one card, which fits and asks for no suit."""
    ends = (_played_out(begin(Setup(target=None), deal)) for deal in range(100))
    won = next(end for end in ends if end.winner == 0 and rank_of(end.state.top) != "8")
    return rewind(won, 0, len(won.rounds[0].moves) - 1)


def _played_out(match: Match) -> Match:
    """A computer stands in for the person."""
    stand_ins = match.seats[-1:] * len(match.seats)
    return play_to_the_end(match._replace(seats=stand_ins))._replace(seats=match.seats)


def long_history(finished: int = _FINISHED) -> tuple[dict[str, str], int]:
    """The storage, and the finished matches that it counts. A few real ones lend their results."""
    memory = Memory()
    store = Store(memory, lambda: None)
    setups = [Setup(n, 100, rules=rules) for rules, n in zip(PRESETS.values(), cycle(_SIZES))]
    matches = [_played_out(begin(setup, deal)) for deal, setup in enumerate(setups)]
    samples = [result_of(match, now=0) for match in matches]
    results, abandoned = [], finished // 10
    for serial in range(finished + abandoned - len(matches)):
        sample, moment = samples[serial % len(samples)], _FIRST_START + serial * _GAP
        result = sample._replace(
            key=key_of(matches[0]._replace(id=f"match {serial}")),
            started=moment,
            counted=moment + _LENGTH,
            table=sample.table._replace(level=LEVELS[serial // len(samples) % len(LEVELS)]),
            ending="abandoned" if serial < abandoned else sample.ending,
        )
        results.append(result)
    history.save(store, history.history_of(results))
    for match in matches:
        count(store, match)
    _review(store, results, matches)
    tries = [
        f"{n:08x} {n:08x} {n:08x} 104-67-alone-{EXPERTS['classic']}"
        for n in range(played.MOST_KEPT)
    ]
    header = {"format": played.FORMAT, "version": played.VERSION}
    documents.save(store, played.KEY, {**header, "tries": tries})
    for day in range(min(_DAYS, finished // 3)):
        date = dt.date(2024, 1, 1) + dt.timedelta(day)
        note(store, tagged(matches[0], Tags(daily=date.isoformat())))
        note_expert(store, date.isoformat(), Result(24, 0))
    texts = dict(memory)
    return texts, summarise(history.load(store)).total.finished


def _review(store: Store, results: list[Counted], matches: list[Match]) -> None:
    """Fill both lists of figures, and that of the mistakes."""
    grades = [quality.Grade(it.key, it.started, it.counted, 75, it.helped) for it in results]
    costs = tuple((habit, 1_000) for habit in HABITS)
    quality.EARLIER.add(store, grades)
    quality.CURRENT.add(store, [grade._replace(costs=costs) for grade in grades])
    for match in matches[-mistakes.MOST_KEPT :]:
        (account,) = finish(Study(match).of(range(1))).values()
        found = [mistakes.mistake_of(mark, _FIRST_START, 0) for mark in account.costly]
        mistakes.add(store, mistakes.Mistakes(found, []))
