"""A first visit: how early the table is on screen, and how much it moves afterwards."""

from tools.bench.stage import open_stage, report

_MEASURE = """async () => {
  const [paints, shifts] = ["paint", "layout-shift"].map(probe.collect);
  await new Promise((resolve) => setTimeout(resolve, 500));
  const painted = paints.find((paint) => paint.name === "first-contentful-paint").startTime;
  return [painted / probe.reached["your-turn"], shifts.reduce((sum, { value }) => sum + value, 0)];
}"""
_SCREENS = [(390, 844, 2), (844, 390, 3), (1440, 900, 4)]


def run(_full: bool) -> None:
    for width, height, players in _SCREENS:
        with open_stage(width, height) as stage:
            url = f"{stage.game}?deal=1&players={players}&speed=instant"
            with stage.visit(url) as page:
                painted, shift = page.evaluate(_MEASURE)
        screen = f"{width}x{height}, {players} players"
        report(f"{screen}: first paint", f"{painted:.2f}", "of the time to your-turn")
        report(f"{screen}: layout shift", f"{shift:.3f}", "no jump")
