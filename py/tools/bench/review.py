"""Reviewing a whole default match, with the CPU slowed 4 times."""

from statistics import median

from huit.cli.tournament import play_to_the_end
from huit.engine.length import DEFAULT_TARGET
from huit.engine.match import Match, new_match
from huit.engine.presets import CLASSIC
from tools.bench.ratios import ratio_with_interval
from tools.bench.stage import Stage, open_stage, report, slow_down

_SLOWER = 4
_BY_PLAYOUTS = 3.4  # the same ratio, in the last release that played choices out

_TIME_REVIEW = """() => new Promise((resolve) => {
  const hook = (name) => document.querySelector(`[data-testid=${name}]`);
  const start = performance.now();
  new MutationObserver(() => hook("quality") && resolve(performance.now() - start))
    .observe(document.body, { childList: true, subtree: true });
  hook("review").click();
})"""


def run(full: bool) -> None:
    with open_stage() as stage:
        stage.install_game()
        pairs = [times(stage, played(deal)) for deal in range(1, 16 if full else 8)]
    review, visit = map(median, zip(*pairs, strict=True))
    target = f"at most {_BY_PLAYOUTS / 2:.2f} ({review:.0f} over {visit:.0f} ms)"
    report("From the tap to the figure, over a return visit", ratio_with_interval(pairs), target)


def played(deal: int) -> Match:
    """With a beginner standing in for the person."""
    match = play_to_the_end(new_match(CLASSIC, ("easy", "classic"), DEFAULT_TARGET, deal))
    return match._replace(seats=("human", "classic"))


def times(stage: Stage, match: Match) -> tuple[float, float]:
    """Of the visit's first review, which also loads the expert, and of the visit's start."""
    stage.fill_storage(match)
    with stage.profile.new_page() as page:
        slow_down(page, _SLOWER)
        page.goto(f"{stage.game}?speed=instant", wait_until="commit")
        visit = page.evaluate("probe.reach('match-over').then(() => performance.now())")
        page.wait_for_selector("[data-testid=review]")
        return page.evaluate(_TIME_REVIEW), visit
