"""The taps that a default match takes, by hand and with drawing and passing made automatic."""

from collections import Counter

from huit.engine.match import Match
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.decisions import is_chore
from huit.play.flow import Flow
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
    """Through the page's own flow, for a person who plays as the classic level does."""
    store, timer, taps = Store(Memory(), lambda: None), Queue(), Counter[str]()
    settings = Settings(store)
    settings.update({"autodraw": autodraw})
    session = Session(store, print, lambda _slot: Kind(), lambda _length: None)
    session.take_over()
    session.replace(match)
    flow = Flow(session, settings, timer, lambda _scene: None, lambda: True)
    flow.open()
    timer.run()
    while flow.scene.phase != "match-over":
        taps[_tap(flow)] += 1
        timer.run()
    return taps


def _tap(flow: Flow) -> str:
    """Make one, and say what it was for."""
    scene = flow.scene
    if scene.is_over:
        flow.deal_next()
        return "round"
    move = classic.choose(scene.sight.view)
    if scene.wild and move.suit:
        flow.choose_suit(move.suit)
    elif move.card:
        flow.choose_card(move.card)
    else:
        flow.request(move)
    return "chore" if is_chore(scene.legal) else "play"
