"""The taps that a default match takes, by hand and with drawing and passing made automatic."""

from collections import Counter
from functools import partial

from huit.engine.match import Match
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.device import Device
from huit.play.host import Host
from huit.play.scene import is_chore
from huit.play.session import Kind, Session
from huit.play.setup import Setup, begin
from huit.players import classic
from tools.bench.stage import report
from tools.bench.stand_ins import Memory, Queue


def run(full: bool) -> None:
    deals = range(1000 if full else 200)
    by_hand, automatic = (
        sum((taps_in(begin(Setup(), deal), autodraw) for deal in deals), Counter[str]())
        for autodraw in ("off", "on")
    )
    before, after = by_hand.total(), automatic.total()
    report(f"Taps a match by hand, over {len(deals)} deals", f"{before / len(deals):.1f}")
    report("Of which forced draws and passes", f"{by_hand['chore'] / before:.0%}")
    report("Taps a match with those automatic", f"{after / len(deals):.1f}")
    report("Over those by hand", f"{after / before:.3f}", "at most 0.65")


def taps_in(match: Match, autodraw: str) -> Counter[str]:
    """Through the page's own host and device, for a person who plays as the classic level does."""
    store, timer, taps = Store(Memory(), lambda: None), Queue(), Counter[str]()
    settings = Settings(store)
    settings.update({"autodraw": autodraw})
    session = Session(store, print, lambda _slot: Kind(), lambda _length: None)
    session.take_over()
    session.replace(match)
    thinking = Queue()
    host = Host(session, thinking, lambda: True)
    device = Device(partial(host.hear, "own"), settings, timer, lambda _scene: None, lambda: True)
    host.join("own", device.hear)
    host.open()
    while device.scene.phase != "match-over":
        if device.scene.phase == "waiting":
            thinking.run()
            timer.run()
        else:
            taps[_tap(device)] += 1
    return taps


def _tap(device: Device) -> str:
    """Make one, and say what it was for."""
    scene = device.scene
    if scene.is_over:
        device.deal_next()
        return "round"
    move = classic.choose(scene.sight.view)
    if scene.wild and move.suit:
        device.choose_suit(move.suit)
    elif move.card:
        device.choose_card(move.card)
    else:
        device.request(move)
    return "chore" if is_chore(scene.legal) else "play"
