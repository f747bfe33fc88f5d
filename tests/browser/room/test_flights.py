"""A guest's card leaves before the host has answered, and flies only once."""

from huit.engine.moves import DRAW
from huit.engine.view import view_of
from huit.players import classic
from tests.browser.room.family import CORNER, Family, open_room, wait_for_state
from tools.phones import hook

_WATCH = """() => {
    const {animate} = Element.prototype;
    window.flown = [];
    Element.prototype.animate = function (frames, timing) {
        if (frames.some(({transform}) => transform?.startsWith("translate("))) {
            flown.push(this.classList[0]);
        }
        return animate.call(this, frames, timing);
    };
    const {send} = RTCDataChannel.prototype;
    window.held = null;
    RTCDataChannel.prototype.send = function (text) {
        held ? held.push(() => send.call(this, text)) : send.call(this, text);
    };
}"""
_HOLD = "() => { flown = []; held = []; }"
_RELEASE = "() => { flown = []; held.splice(0).forEach((send) => send()); held = null; }"
_HAS_LANDED = """() => flown.length && document.getAnimations().every(
    (it) => it.constructor !== Animation || it.playState === "finished")"""
_SPARE_IS_HIDDEN = "() => getComputedStyle(document.querySelector('.stock-spare')).opacity === '0'"


def test_a_card_played_or_drawn_does_not_wait_for_the_host(home, new_phone):
    host, guest = new_phone(), new_phone()
    open_room(host, home.site)
    guest.page.goto(host.invitation().replace("#", "?speed=fast#", 1))
    host.paste(guest.answer("Léa"))
    host.wait_for_guests(1)
    family, page, untried = Family(host, guest), guest.page, {"play", "draw"}
    family.deal()
    page.evaluate(_WATCH)
    while untried:
        if family.match.winner is not None:
            family.deal("play-again")
        move = classic.choose(view_of(family.match, family.match.state.turn))
        is_plain = move == DRAW or (move.card and not move.suit)
        if family.match.state.turn != 1 or move.kind not in untried or not is_plain:
            family.move()
            family.check()
            continue
        untried.remove(move.kind)
        before = host.stored("game")
        page.evaluate(_HOLD)
        if move.card:
            page.click(f"{hook('hand')} [data-card='{move.card}']", position=CORNER)
            page.wait_for_selector(f"{hook('discard')}[data-card='{move.card}']")
        else:
            page.click(hook("draw"))
        wait_for_state(guest, "waiting")
        page.wait_for_function(_HAS_LANDED)
        assert page.evaluate("flown") == (["card", "pile-card"] if move.card else ["stock-spare"])
        assert host.stored("game") == before

        page.evaluate(_RELEASE)
        host.wait_for_save(other_than=before)
        family.match = host.match
        family.check()
        page.wait_for_function(_SPARE_IS_HIDDEN)
        # The back that waited over the hand turns into the card, on its way to the card's place.
        assert page.evaluate("flown") == ([] if move.card else ["stock-spare", "card"])
