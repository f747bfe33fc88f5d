"""From letting go to a card's moving, over a bare page's, on a slow CPU; and big tables' moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median
from typing import Any

from playwright.sync_api import Page

from huit.engine.match import Match, Player, advance, new_match
from huit.engine.moves import DRAW
from huit.engine.presets import PRESETS
from huit.engine.view import view_of
from tools.bench.ratios import ratio_with_interval
from tools.bench.stage import Stage, open_stage, percentile, report, slow_down

# On the window, these hear each event after the game. An animation is ready at its first frame.
# One that is called off before then counts up to the frame that shows the table without it.
_TIME_CLICKS = """() => {
  const isFlight = (one) => one.pending && one.constructor === Animation;
  const flightIn = (id) =>
    document.getElementById(id).getAnimations({ subtree: true }).find(isFlight);
  let released;
  async function time(kind, flight) {
    const start = released;
    await flight.ready.catch(() => new Promise(requestAnimationFrame));
    probe.delays[kind].push(performance.now() - start);
  }
  window.addEventListener("pointerup", ({ timeStamp, target }) => {
    released = timeStamp;
    const flight = target.closest(".card")?.getAnimations().find(isFlight);
    if (flight) time("played", flight);
  });
  window.addEventListener("click", ({ target }) => {
    if (!target.closest("#draw, #take, #stock")) return;
    time("drawn", flightIn("stock") ?? flightIn("hand"));
  });
}"""
_BARE_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><body data-state="started">
<button style="width: 80px; height: 112px; will-change: transform">8</button><script>
let released;
addEventListener("pointerup", ({ timeStamp }) => { released = timeStamp; });
addEventListener("click", async ({ target }) => {
  await target.animate({ transform: ["none", "translateY(300px)"] }, 150).ready;
  window.delay = performance.now() - released;
});
</script>"""
_LEFT_ALONE_MS = 200  # A question from here would run in the page, on the time being measured.
_NOTHING_TO_SHOW = 1 << 17  # Blink's kAnimationHasNoVisibleChange: it runs on neither thread.
_NEXT_SPOT = """async () => {
  await probe.atRest();
  const { left, top, height } = probe.nextControl().getBoundingClientRect();
  return [left + 14, top + Math.min(height / 2, 24)];  // A fanned card shows only its corner.
}"""
# A touch that leaves the person choosing has made no move. It stops early if the hand runs low.
_TIME_TOUCHES = """async ([count, fewest]) => {
  const times = { moves: [], choices: [] };
  while (times.moves.length < count && !(await probe.atRest()).endsWith("-over")) {
    if (document.querySelectorAll("#hand button").length < fewest) break;
    const [time] = await probe.timeMoves(1);
    times[document.body.dataset.state.startsWith("choose-") ? "choices" : "moves"].push(time);
  }
  return times;
}"""
_MOVES_TIMED = 5
_BIG_HAND = 30


def run(full: bool) -> None:
    with open_stage() as stage:
        stage.install_game()
        bare_url = stage.host.publish("/bare/", {"index.html": _BARE_PAGE})
        with (
            stage.visit(bare_url, "started") as bare,
            stage.visit(f"{stage.game}?deal=1&speed=fast&lang=fr") as page,
        ):
            page.evaluate(_TIME_CLICKS)
            with _traced_animations(page) as animations:
                _play_cards(page, bare, 8)
            slow_down(page, 4)
            slow_down(bare, 4)
            delays = _play_cards(page, bare, 100 if full else 40)
        visits = [_visit_tables(stage) for _ in range(9 if full else 5)]
    slowest = partial(percentile, rank=95)
    for kind, pairs in delays.items():
        figure = f"A card {kind}, 95th percentile, over bare"
        report(figure, ratio_with_interval(pairs, slowest), f"at most 2.5 ({len(pairs)} pairs)")
        for side, times in zip(("game", "bare page"), zip(*pairs, strict=True), strict=True):
            report(f"  the {side}", f"{slowest(times):.0f} ms", f"median {median(times):.0f} ms")
    refused = [animation for animation in animations.values() if _is_on_main_thread(animation)]
    report("Animations off the compositor", f"{len(refused)} of {len(animations)}", "none")
    for cause in sorted({_describe(animation) for animation in refused}):
        report(f"  {cause}", "")
    usual, *others = zip(*visits, strict=True)
    figures = (
        "A move at eight seats",
        f"A move with {_BIG_HAND} cards under runs",
        "  a card chosen",
    )
    for figure, costs in zip(figures, others, strict=True):
        ratio = ratio_with_interval(list(zip(costs, usual, strict=True)))
        remark = f"at most 1.5 ({median(usual):.0f} to {median(costs):.0f} ms)"
        report(f"{figure}, over four seats", ratio, remark)


def _visit_tables(stage: Stage) -> list[float]:
    """A move at four seats, at eight, and with a big hand; then a card chosen from that hand."""
    four, eight = (_time_touches(stage, _table("classic", seats), 1) for seats in (4, 8))
    runs = _time_touches(stage, big_hand(), _BIG_HAND)
    return [median(it) for it in (four["moves"], eight["moves"], runs["moves"], runs["choices"])]


def _time_touches(stage: Stage, match: Match, fewest: int) -> dict[str, list[float]]:
    stage.fill_storage(match)
    with stage.visit(f"{stage.game}?speed=instant") as page:
        return dict(page.evaluate(_TIME_TOUCHES, [_MOVES_TIMED, fewest]))


def _table(preset: str, players: int, *, two_packs: bool = False) -> Match:
    seats: list[Player] = ["human"]
    seats += ["classic"] * (players - 1)
    return new_match(PRESETS[preset]._replace(two_packs=two_packs), tuple(seats), 100, 1)


def big_hand() -> Match:
    """At four seats under runs. The person has only drawn, and the others enough to stay in."""
    match = _table("switch", 4, two_packs=True)
    while match.state.turn or len(match.state.hand) < _BIG_HAND + _MOVES_TIMED:
        view = view_of(match, match.state.turn)
        draws = DRAW in view.legal and (view.seat == 0 or len(view.hand) < _BIG_HAND // 2)
        calm = (move for move in view.legal if move.card and not view.role(move.card).action)
        match, _ = advance(match, DRAW if draws else next(calm, view.legal[-1]))
    return match


def tap(page: Page) -> None:
    """Click the next control with the real mouse, once the page is at rest."""
    page.mouse.click(*page.evaluate(_NEXT_SPOT), delay=60)
    page.wait_for_timeout(_LEFT_ALONE_MS)


def _play_cards(page: Page, bare: Page, count: int) -> dict[str, list[tuple[float, float]]]:
    """Play that many. Each delay, theirs or a drawn card's, comes with one of the bare page."""
    pairs: dict[str, list[tuple[float, float]]] = {"played": [], "drawn": []}
    while len(pairs["played"]) < count:
        _bring_forward(page)
        page.evaluate("() => { probe.delays = { played: [], drawn: [] }; }")
        tap(page)
        for kind, delays in page.evaluate("() => probe.atRest().then(() => probe.delays)").items():
            pairs[kind] += [(delay, _time_bare(bare)) for delay in delays]
    return pairs


def _bring_forward(page: Page) -> None:
    """A tab behind another waits seconds for a frame."""
    page.bring_to_front()
    page.wait_for_timeout(_LEFT_ALONE_MS)


def _time_bare(bare: Page) -> float:
    bare.evaluate("() => { window.delay = null; }")
    _bring_forward(bare)
    bare.mouse.click(40, 60, delay=60)
    bare.wait_for_timeout(_LEFT_ALONE_MS)
    return float(bare.wait_for_function("() => window.delay").json_value())


@contextmanager
def _traced_animations(page: Page) -> Iterator[dict[int, dict[str, Any]]]:
    """What Chromium's trace says of each animation. It is filled in when the block ends."""
    animations: dict[int, dict[str, Any]] = {}
    running: dict[str, dict[str, Any]] = {}

    def gather(batch: dict[str, Any]) -> None:
        for event in batch["value"]:
            if event["name"] == "Animation":
                key = str(event["id2"])
                if event["ph"] == "b":  # It begins; its id may have served before.
                    running[key] = animations[len(animations)] = {}
                running.get(key, {}).update(event["args"].get("data", {}))

    devtools = page.context.new_cdp_session(page)
    finished: list[object] = []
    devtools.on("Tracing.dataCollected", gather)
    devtools.on("Tracing.tracingComplete", lambda event: finished.append(event))  # noqa: PLW0108
    devtools.send("Tracing.start", {"traceConfig": {"includedCategories": ["blink.animations"]}})
    yield animations
    devtools.send("Tracing.end")
    while not finished:
        page.wait_for_timeout(50)


def _is_on_main_thread(animation: dict[str, Any]) -> bool:
    reasons = animation.get("compositeFailed", 0)
    return bool(reasons) and not reasons & _NOTHING_TO_SHOW


def _describe(animation: dict[str, Any]) -> str:
    cause = animation.get("unsupportedProperties") or f"reason {animation['compositeFailed']:#x}"
    return f"{animation.get('displayName') or 'script'}: {cause}"
