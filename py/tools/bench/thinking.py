"""The expert's choices in the page, each from the save before it to its own."""

from collections.abc import Iterator
from itertools import pairwise

from huit.engine.legal import has_choice
from huit.engine.record import read_record
from huit.play.scene import PACES
from tools.bench.stage import Stage, open_stage, percentile, report, slow_down

# At the instant speed there is no pause, so the time between two saves is all work.
_PLAY = """async (rounds) => {
  const [tasks, saves] = [probe.collect("longtask"), []];
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (key === "huit-americain/game") saves.push([performance.now(), text]);
    setItem.call(this, key, text);
  };
  await probe.play(rounds);
  return [saves, tasks.map((task) => [task.startTime, task.duration])];
}"""


def run(full: bool) -> None:
    rounds = 12 if full else 3
    with open_stage() as stage:
        stage.install_game()
        times, thinking, moving = _measure(stage, rounds, slowdown=1)
        slowed, *_tasks = _measure(stage, rounds, slowdown=4)
    pause = f"within the pause of {PACES['normal'].pause * 1000:.0f} ms"
    report(f"95th percentile of {len(times)}", f"{percentile(times, 95):.0f} ms")
    report("  with the CPU slowed 4 times", f"{percentile(slowed, 95):.0f} ms", pause)
    report("Tasks over 50 ms while it thinks", str(len(thinking)), f"none{_longest(thinking)}")
    report("  and those that save and draw its move", str(len(moving)), f"none{_longest(moving)}")


def _longest(tasks: list[float]) -> str:
    return f"; the longest took {max(tasks):.0f} ms" if tasks else ""


def _measure(stage: Stage, rounds: int, slowdown: int) -> tuple[list[float], ...]:
    """How long each choice took, the long tasks that ended during one, and those that ended one."""
    times: list[float] = []
    thinking: list[float] = []
    moving: list[float] = []
    for players in (2, 4):
        url = f"{stage.game}?deal={slowdown}&players={players}&level=expert&speed=instant"
        with stage.visit(url) as page:
            slow_down(page, slowdown)
            saves, tasks = page.evaluate(_PLAY, rounds)
        for start, end in _choices(saves):
            times.append(end - start)
            for began, duration in tasks:
                if start < began < end:
                    (thinking if began + duration < end else moving).append(duration)
    return times, thinking, moving


def _choices(saves: list[tuple[float, str]]) -> Iterator[tuple[float, float]]:
    """When an expert began and ended each turn with more than one move to choose from."""
    for (start, record), (end, _) in pairwise(saves):
        match = read_record(record)
        if match.seats[match.state.turn] == "expert" and has_choice(match.state):
            yield start, end
