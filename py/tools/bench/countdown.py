"""Late in a long round of Countdown, against early in it."""

import time
from collections.abc import Sequence
from statistics import mean, median

from playwright.sync_api import Page

from huit.cli.tournament import play_to_the_end
from huit.engine.match import Match, Player, new_match
from huit.engine.presets import PRESETS
from huit.features.review.steps import positions
from huit.features.review.study import Study
from huit.players.work import finish
from tools.bench.ratios import ratio_with_interval
from tools.bench.stage import Stage, open_stage, report

_LEAST_MOVES = 450
_MOVES_STUDIED = 700
_MARGIN = 40  # moves from either end of the round

# The game listened first, so it has drawn the dialog by then. Asking for a size lays it out.
_TIME_OPENING = """name => new Promise((resolve) => {
  const start = performance.now();
  addEventListener("hashchange", () => {
    document.querySelector(`[data-panel=${name}]`).offsetHeight;
    resolve(performance.now() - start);
  }, { once: true });
  location.hash = name;
})"""
_TIME_STEPS = """(from) => {
  const slider = document.getElementById("review-slider");
  slider.value = from;
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
  return Array.from({ length: 21 }, () => {
    const start = performance.now();
    document.getElementById("review-next").click();
    slider.offsetHeight;
    return performance.now() - start;
  });
}"""


def run(full: bool) -> None:
    long, short = _played("countdown", _LEAST_MOVES), _played("blackjack", _MARGIN)
    turns = [match for match in positions(long, 0) if match.state.turn == 0]
    last = len(long.rounds[0].moves) - _MARGIN
    early, late = (_first_from(turns, number) for number in (_MARGIN // 2, last))
    visits = range(9 if full else 5)
    with open_stage() as stage:
        stage.install_game()
        played = [(*_play(stage, early), *_play(stage, late)) for _ in visits]
        reviewed = [(*_review(stage, short), *_review(stage, long)) for _ in visits]
    move, history, late_move, late_history = zip(*played, strict=True)
    opening, step, long_opening, late_step = zip(*reviewed, strict=True)
    report("Moves in the round", str(last + _MARGIN))
    _compare("A move, saved and drawn", move, late_move, 2)
    _compare("Opening the history", history, late_history, 3)
    # Only a finished round can be reviewed, so a short one of other rules stands for its start.
    _compare(
        f"Opening the review, over {len(short.rounds[0].moves)} moves", opening, long_opening, 3
    )
    _compare("A step of the review, near the end", step, late_step, 2)
    _compare_studies()


def _compare_studies() -> None:
    """In CPython, with a careless player for the person, so that the expert has much to weigh."""
    ordinary = [_played("classic", 0, "easy", deal) for deal in range(1, 21)]
    long = _played("countdown", _MOVES_STUDIED, "easy")
    usual, time_taken = mean(map(_study_ms, ordinary)), _study_ms(long)
    figure = f"Studying a move of {len(long.rounds[0].moves)}, over a classic round's"
    report(figure, f"{time_taken / usual:.2f}", f"at most 3 ({usual:.1f} to {time_taken:.1f} ms)")


def _study_ms(match: Match) -> float:
    """For each move, since the costs add up only if every choice is weighed."""
    start = time.process_time()
    finish(Study(match).of(range(1)))
    return 1000 * (time.process_time() - start) / len(match.rounds[0].moves)


def _compare(figure: str, early: Sequence[float], late: Sequence[float], most: int) -> None:
    ratio = ratio_with_interval(list(zip(late, early, strict=True)))
    report(figure, ratio, f"at most {most} ({median(early):.0f} to {median(late):.0f} ms)")


def _played(preset: str, least_moves: int, person: Player = "classic", deal: int = 1) -> Match:
    """The first deal that lasts that long, with a computer standing in for the person."""
    while True:
        match = play_to_the_end(new_match(PRESETS[preset], (person, "classic"), None, deal))
        if len(match.rounds[0].moves) >= least_moves:
            return match._replace(seats=("human", "classic"))
        deal += 1


def _first_from(matches: list[Match], moves: int) -> Match:
    return next(match for match in matches if len(match.rounds[0].moves) >= moves)


def _open(page: Page, dialog: str) -> float:
    """The quickest of a few openings, since the first also loads the code. It is left open."""
    times = []
    for _ in range(4):
        page.keyboard.press("Escape")
        page.wait_for_selector("dialog[open]", state="hidden")
        times.append(float(page.evaluate(_TIME_OPENING, dialog)))
    return min(times)


def _play(stage: Stage, match: Match) -> tuple[float, float]:
    stage.fill_storage(match)
    with stage.visit(f"{stage.game}?speed=instant") as page:
        return median(page.evaluate("() => probe.timeMoves(11)")), _open(page, "history")


def _review(stage: Stage, match: Match) -> tuple[float, float]:
    stage.fill_storage(match)
    with stage.visit(f"{stage.game}?speed=instant", until="match-over") as page:
        opening = _open(page, "review")
        return opening, median(page.evaluate(_TIME_STEPS, len(match.rounds[0].moves) - _MARGIN))
