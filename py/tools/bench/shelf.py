"""A new match with long matches put aside, against one with none."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from huit.cli.tournament import play_to_the_end
from huit.engine.match import Match, rewind
from huit.engine.record import write_record
from huit.kit.storage import PREFIX
from huit.play.replaced import REPLACED
from huit.play.setup import Setup, begin
from tools.bench.ratios import ratio_with_interval
from tools.bench.stage import Stage, open_stage, report

_TARGET = 500
_LONG_MATCHES = 10
_LATER = 3  # new matches in a visit, after its first

# The click deals, saves and draws before it returns. A task queued in the next frame follows it.
_TIME_NEXT_CLICK = """() => {
  probe.shown = new Promise((resolve) => {
    let start;
    addEventListener("pointerup", ({ timeStamp }) => (start = timeStamp), { once: true });
    addEventListener("click", () => requestAnimationFrame(() => {
      scheduler.postTask(() => resolve(performance.now() - start), { priority: "user-blocking" });
    }), { once: true });
  });
}"""
_MOVE = """async () => {
  await probe.timeMoves(2);  // The first may only choose a wild.
  await probe.atRest();
}"""
_KEEP = """([prefix, count]) => {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix)).sort();
  names.slice(count).forEach((name) => localStorage.removeItem(name));
  return names.length;
}"""


class _Visit(NamedTuple):
    first: float
    later: float


def run(full: bool) -> None:
    matches = long_matches()
    shelves = {
        "Ten put aside": matches,
        "A hundred put aside": matches * 10,
    }
    with open_stage(1440, 900) as stage:  # wide enough for the toolbar's button
        stage.install_game()
        _visit(stage, [])  # for the browser to keep its compiled code
        rounds = [
            [_visit(stage, shelf) for shelf in ([], *shelves.values())]
            for _ in range(20 if full else 7)
        ]
    moves = median(sum(len(log.moves) for log in match.rounds) for match in matches)
    report("Moves in a match put aside, median", f"{moves:,.0f}")
    none, *others = zip(*rounds, strict=True)
    for title, visits in zip(shelves, others, strict=True):
        report(title, "")
        pairs = list(zip(visits, none, strict=True))
        _compare("the first after a page load", [(a.first, b.first) for a, b in pairs])
        _compare("later ones", [(a.later, b.later) for a, b in pairs])


def _compare(figure: str, pairs: list[tuple[float, float]]) -> None:
    ours, none = map(median, zip(*pairs, strict=True))
    remark = f"at most 1.2 ({ours:.0f} against {none:.0f} ms)"
    report(f"  {figure}", ratio_with_interval(pairs), remark)


def long_matches() -> list[Match]:
    """Left in their last round or, every other one, just before it is dealt."""
    matches = []
    for deal in range(_LONG_MATCHES):
        start = begin(Setup(target=_TARGET), deal)
        match = play_to_the_end(start._replace(seats=("classic", "classic")))
        match = match._replace(seats=start.seats)
        last = len(match.rounds) - 1
        matches.append(
            match._replace(rounds=match.rounds[:last]) if deal % 2 else rewind(match, last, 2)
        )
    return matches


def _visit(stage: Stage, shelf: list[Match]) -> _Visit:
    texts = {f"{PREFIX}{REPLACED}{n:06}": write_record(it) for n, it in enumerate(shelf, start=1)}
    stage.fill_storage(begin(Setup(), 1), texts)
    with stage.visit(f"{stage.game}?speed=instant") as page:
        first, *later = (_new_match(page, len(shelf)) for _ in range(1 + _LATER))
    return _Visit(first, median(later))


def _new_match(page: Page, waiting: int) -> float:
    """In place of one under way, which is put aside. The shelf is then cut back to its size."""
    page.evaluate(_MOVE)
    page.evaluate(_TIME_NEXT_CLICK)
    page.get_by_test_id("new-match").click(delay=60)
    time = float(page.evaluate("() => probe.shown"))
    kept = page.evaluate(_KEEP, [PREFIX + REPLACED, waiting])
    assert kept == waiting + 1, kept
    return time
