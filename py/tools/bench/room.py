"""A host and seven guests, each in a Chromium of its own, over real WebRTC."""

import subprocess
import sys
import time
from statistics import mean, median

from playwright.sync_api import Page

from huit.engine.rules import TABLE_SIZES
from tools import environment, namespace
from tools.bench.ratios import ratio_with_interval
from tools.bench.response import tap
from tools.bench.stage import PROBE, report, site_files
from tools.phones import Home, Phone, hook, open_home
from tools.project import BuildError

_Delays = dict[str, list[float]]  # in milliseconds, by the kind of move
_GUESTS = TABLE_SIZES[-1] - 1
# Whatever starts the motion, and however much later: a guest may have to hear from the host first.
_TIME_TAPS = """() => {
  let released = null;
  window.addEventListener("pointerup", ({ timeStamp }) => { released = timeStamp; }, true);
  wiretap.follow(Element, "animate", async (element, flight) => {
    if (released === null || !element.closest("#hand, #stock, #discard")) return;
    const start = released;
    released = null;
    await flight.ready.catch(() => new Promise(requestAnimationFrame));
    probe.delay = performance.now() - start;
  });
}"""
# With so many browsers on few cores, an animation may start late and outlast the state `waiting`.
_NEXT_KIND = """async () => {
  await probe.atRest();
  const isBrief = (one) => one.effect.getComputedTiming().endTime < 2000;
  await Promise.allSettled(document.getAnimations().filter(isBrief).map((one) => one.finished));
  probe.delay = null;
  const { card, testid } = probe.nextControl().dataset;
  return card && !card.startsWith("8") ? "played" : testid === "draw" ? "drawn" : null;
}"""


def run(full: bool) -> None:
    if namespace.is_inside():
        with open_home(site_files()) as home:
            _measure(home, taps=140 if full else 56)
    elif reason := namespace.obstacle():
        report("Not measured", "", reason)
    else:
        site_files()  # Built here, where what it needs can be fetched.
        again = namespace.enclosed(sys.executable, "-c", f"import {__name__} as it; it.run({full})")
        if subprocess.call(again, env=environment.variables()):
            raise BuildError("the room's benchmark failed: see above.")


def _measure(home: Home, taps: int) -> None:
    host, alone, *guests = (_switch_on(home) for _ in range(_GUESTS + 2))
    invitations, replies, waits = _seat(home, host, guests)
    alone.page.goto(f"{home.site}?deal=1&speed=fast")
    host.page.click(hook("deal"))
    in_room, solo, sizes = _play([host, *guests], alone.page, taps)

    for kind, times in in_room.items():
        pairs = list(zip(times, solo[kind], strict=False))
        remark = (
            f"at most 1.3 ({median(solo[kind]):.0f} to {median(times):.0f} ms, {len(pairs)} taps)"
        )
        report(f"A guest's card {kind}, over solo play", ratio_with_interval(pairs), remark)
    report("From a reply to its seat, guest by guest", " ".join(f"{it:.0f}" for it in waits), "ms")
    report("Sent to a guest for a move, at most", f"{max(sizes)} B", "under 1000 B")
    report(f"  mean of {len(sizes)}", f"{mean(sizes):.0f} B")
    for name, versions in (("an invitation", invitations), ("a reply", replies)):
        report(f"QR version of {name}", f"{min(versions)} to {max(versions)}", "at most 10")


def _switch_on(home: Home) -> Phone:
    phone = home.phone(service_workers="block")
    phone.page.set_default_timeout(120_000)
    phone.page.add_init_script(path=PROBE)
    return phone


def _seat(home: Home, host: Phone, guests: list[Phone]) -> tuple[list[int], list[int], list[float]]:
    """The versions of the invitations and of the replies, and how long each guest then waited."""
    for phone in (host, *guests[::2]):  # which gives them real addresses
        phone.allow_camera()
    host.page.goto(f"{home.site}?speed=fast#room")
    invitations, replies, waits, link = [], [], [], ""
    for count, guest in enumerate(guests, 1):
        link = host.invitation(other_than=link)
        invitations.append(_qr_version(host, "invitation"))
        guest.page.goto(link.replace("#", "?speed=fast#"))
        reply = guest.answer(f"Guest {count}")
        replies.append(_qr_version(guest, "reply"))
        start = time.perf_counter()
        host.paste(reply)
        host.wait_for_guests(count)
        waits.append(1000 * (time.perf_counter() - start))
    return invitations, replies, waits


def _qr_version(phone: Phone, code: str) -> int:
    """As drawn, one unit to a module: a side has 17 modules, and 4 for each version."""
    side = phone.page.locator(f"{hook(code)} path").evaluate("path => path.getBBox().width")
    return [17 + 4 * version for version in range(41)].index(side)


def _play(seated: list[Phone], solo: Page, taps: int) -> tuple[_Delays, _Delays, list[int]]:
    """Each tap is followed by one in solo play. A first one loads code, and is not timed."""
    in_room: _Delays = {"played": [], "drawn": []}
    alone: _Delays = {"played": [], "drawn": []}
    host, *guests = seated
    sizes: list[int] = []
    warm: set[Phone] = set()
    for page in (solo, *(phone.page for phone in seated)):
        page.evaluate("() => probe.reach('waiting', 'your-turn')")
        page.evaluate(_TIME_TAPS)
    for guest in guests:
        guest.take_heard()
    while sum(map(len, in_room.values())) < taps:
        saved, state = host.stored("game"), host.match.state
        mover = host if state.outcome else seated[state.turn]
        if not state.outcome:  # After a deal, a guest stays a moment on the last round's scores.
            mover.page.evaluate("() => probe.reach('your-turn')")
        _time_tap(mover.page, in_room if mover in warm else {})
        if mover.page.get_attribute("body", "data-state") == "choose-suit":
            _time_tap(mover.page, {})
        host.wait_for_save(other_than=saved)
        _time_tap(solo, alone if warm else {})
        warm |= {mover} - {host}
        heard = [len("".join(guest.take_heard()).encode()) for guest in guests]
        if not state.outcome and host.match.winner is None:  # Neither a deal nor a record.
            sizes += heard
    return in_room, alone, sizes


def _time_tap(page: Page, delays: _Delays) -> None:
    """A wild waits for its suit, and a pass moves nothing: those are not timed."""
    kind = page.evaluate(_NEXT_KIND)
    tap(page)
    if kind in delays:
        delays[kind].append(page.wait_for_function("() => probe.delay").json_value())
