"""The first opening of each dialog, in French, against the return visit in which it is opened."""

import random
from statistics import median

from huit.cli.tournament import play_to_the_end
from huit.engine.match import Match, rewind
from huit.engine.presets import PRESETS
from huit.features.rulebook import saved
from huit.kit.storage import Store
from huit.play.setup import Setup, begin
from tools.bench.ratios import ratio_with_interval
from tools.bench.stage import Stage, open_stage, report
from tools.bench.stand_ins import Memory
from tools.bench.veteran import long_history
from tools.project import ROOT

_MATCHES, _RULE_SETS, _ROUNDS = 100, 10, 3  # on a usual device, and behind its match
_NO_NETWORK = ROOT / "tests/browser/features/no_network.js"
_FRAGMENTS = "new rules settings statistics backup daily history review help journey room"

# For each job: what comes before the clock starts, what starts it, and what shows that it is done.
_DIALOGS = {
    "menu": ("", "press('menu')", "#panel[data-panel]"),
    **{name: ("", f"open('{name}')", "#panel[data-panel]") for name in _FRAGMENTS.split()},
}
_OTHERS = {
    "hint": ("", "press('hint')", "[data-testid=advice]"),
    "undo": ("", "type('z')", "[data-state=your-turn]"),
    "stage": ("open('journey')", "press('stage-play')", "#side-game"),
}

# Until the end of the frame that shows it: a task queued in that frame follows it.
_TIME = """async () => {
  const press = (hook) => document.querySelector(`[data-testid=${hook}]`).click();
  const type = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const open = (name) => {
    history.pushState(null, "", `#${name}`);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  const painted = () => new Promise((resolve) => requestAnimationFrame(
    () => scheduler.postTask(resolve, { priority: "user-blocking" })));
  %s;
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = performance.now();
  %s;
  for (await painted(); !document.querySelector("%s"); await painted()) {
    if (performance.now() > start + 60_000) throw new Error("It never showed.");
  }
  return [performance.now() - start, probe.reached["your-turn"]];
}"""


def run(full: bool) -> None:
    devices = _device(1), _device(10)
    with open_stage() as stage:
        stage.profile.add_init_script(path=_NO_NETWORK)
        stage.install_game()
        stage.play_a_round()
        for name, job in (_DIALOGS | _OTHERS).items():
            samples = [[_time(stage, job, *it) for it in devices] for _ in range(11 if full else 5)]
            usual = [it for it, _large in samples]
            target = "at most 0.2 " if name in _DIALOGS else ""
            time = median(time for time, _start in usual)
            report(name, ratio_with_interval(usual), f"{target}({time:.0f} ms)")
            growth = [(large[0], it[0]) for it, large in samples]
            report("  with ten times as much, over that", ratio_with_interval(growth), "at most 10")


def _time(
    stage: Stage, job: tuple[str, str, str], match: Match, texts: dict[str, str]
) -> tuple[float, float]:
    """The job's time, and the visit's."""
    stage.fill_storage(match, texts)
    with stage.visit(f"{stage.game}?speed=instant&lang=fr") as page:
        time, start = page.evaluate(_TIME % job)
    return time, start


def _device(scale: int) -> tuple[Match, dict[str, str]]:
    """The match on the table, a few moves into a round, and all else that is stored."""
    memory, dice = Memory(long_history(_MATCHES * scale)[0]), random.Random(scale)
    models = dice.choices(list(PRESETS.values()), k=_RULE_SETS * scale)
    sets = [rules._replace(name=f"Maison {n}") for n, rules in enumerate(models)]
    saved.merge(Store(memory, lambda: None), sets)
    start = begin(Setup(target=200 * scale), 27)
    ended = play_to_the_end(start._replace(seats=("classic", "classic")))
    positions = (rewind(ended, _ROUNDS * scale, moves) for moves in range(6, 20))
    match = next(it for it in positions if it.state.turn == 0)
    return match._replace(seats=start.seats), memory
