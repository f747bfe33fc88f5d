"""Long matches, files and commands, against short ones."""

import io
import time
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from functools import partial
from statistics import median
from typing import TypeVar

from playwright.sync_api import Page

from huit.cli.main import main
from huit.cli.tournament import play_to_the_end
from huit.engine.length import MAX_TARGET
from huit.engine.match import Match, new_match, rewind
from huit.engine.presets import PRESETS
from huit.engine.record import write_record
from huit.kit.storage import PREFIX
from huit.play.replaced import REPLACED
from huit.play.setup import Setup, begin
from tools.bench.ratios import ratio_with_interval
from tools.bench.stage import Stage, open_stage, report
from tools.files import scratch

_Size = TypeVar("_Size")

_FRENCH = "?speed=instant&lang=fr"
_LINEAR = 10
_TIME_IMPORT = """text => new Promise((resolve) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "file.json"));
  const start = performance.now();
  new MutationObserver(() => {
    const said = document.querySelector("#notice [data-topic]");
    if (said) resolve([performance.now() - start, said.textContent]);
  }).observe(document.body, { subtree: true, childList: true });
  document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
})"""
_TIME_EXPORT = """kind => new Promise((resolve) => {
  const start = performance.now();
  URL.createObjectURL = (file) => {
    const time = performance.now() - start;
    file.text().then((text) => resolve([time, text]));
    return "#";
  };
  document.querySelector(`[aria-describedby=about-export-${kind}]`).click();
})"""
_POINTS = 12_000  # more than either player makes in 1,000 rounds


def run(full: bool) -> None:
    compare = partial(_compare, 15 if full else 5)
    played = play_to_the_end(new_match(PRESETS["classic"], ("classic", "classic"), _POINTS, 27))
    played = played._replace(seats=("human", "classic"), target=MAX_TARGET, id="long")
    ten, hundred, thousand = (rewind(played, rounds, 0) for rounds in (10, 100, 1000))
    records = write_record(hundred), write_record(thousand)
    with open_stage() as stage:
        stage.install_game()
        stage.play_a_round()
        backups = _backup(stage, 5), _backup(stage, 50)
        figures = {"Reopening 1,000 rounds, over 10": 2, "  a move in them": None}
        compare(figures, partial(_reopen, stage), (ten, thousand))
        figures = {"Importing 1,000 rounds, over 100": _LINEAR, "  exporting them": _LINEAR}
        compare(figures, partial(_in_and_out, stage, "match"), records)
        figures = {"Importing a backup of 50 matches, over 5": _LINEAR, "  exporting it": _LINEAR}
        compare(figures, partial(_in_and_out, stage, "all"), backups)
    with scratch() as folder:
        files = folder / "short.json", folder / "long.json"
        for file, record in zip(files, records, strict=True):
            file.write_text(record)
        compare({"huit replay, 1,000 rounds over 100": _LINEAR}, partial(_command, "replay"), files)
    arena = partial(_command, "arena", "--seats=classic,easy", "--seed=27")
    compare({"huit arena, 100 matches over 10": _LINEAR}, partial(arena, "--matches"), (10, 100))
    longer = partial(arena, "--matches=2", "--match")
    compare({"  to 5,000 points, over 500": _LINEAR}, longer, (500, 5000))


def _compare(
    samples: int,
    figures: Mapping[str, int | None],
    job: Callable[[_Size], list[float]],
    sizes: tuple[_Size, _Size],
) -> None:
    """The job gives a time for each figure, which may have a target."""
    small, large = sizes
    runs = [(job(large), job(small)) for _ in range(samples)]
    for n, (figure, most) in enumerate(figures.items()):
        pairs = [(long[n], short[n]) for long, short in runs]
        long, short = map(median, zip(*pairs, strict=True))
        target = f"at most {most} " if most else ""
        report(figure, ratio_with_interval(pairs), f"{target}({short:.0f} to {long:.0f} ms)")


def _reopen(stage: Stage, match: Match) -> list[float]:
    """As the game has left it, which takes a first visit, and not as another program would."""
    stage.fill_storage(match)
    with stage.visit(stage.game + _FRENCH):
        pass
    with stage.visit(stage.game + _FRENCH) as page:
        reopened = page.evaluate("() => probe.reached['your-turn']")
        return [reopened, median(page.evaluate("() => probe.timeMoves(11)"))]


def _in_and_out(stage: Stage, kind: str, text: str) -> list[float]:
    stage.fill_storage(begin(Setup(), 1))
    with stage.visit(stage.game + _FRENCH) as page:
        taken, said = page.evaluate(_TIME_IMPORT, text)
        assert "a été importée" in said, said
        return [taken, _export(page, kind)[0]]


def _export(page: Page, kind: str) -> tuple[float, str]:
    page.evaluate("() => { location.hash = 'backup'; }")
    page.wait_for_selector("[data-panel=backup]")
    taken, text = page.evaluate(_TIME_EXPORT, kind)
    return taken, text


def _backup(stage: Stage, count: int) -> str:
    """With that many matches to 100 points, put aside in their last round."""
    texts = {}
    for deal in range(1, count + 1):
        start = begin(Setup(), deal)
        match = play_to_the_end(start._replace(seats=("classic", "classic")))
        match = rewind(match._replace(seats=start.seats), len(match.rounds) - 1, 4)
        texts[f"{PREFIX}{REPLACED}{deal:06}"] = write_record(match)
    stage.fill_storage(begin(Setup(), count + 1), texts)
    with stage.visit(stage.game + _FRENCH) as page:
        return _export(page, "all")[1]


def _command(*arguments: object) -> list[float]:
    """The processor's time, without Python's start."""
    start = time.process_time()
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")):
        status = main([*map(str, arguments)])
    assert status == 0
    return [1000 * (time.process_time() - start)]
