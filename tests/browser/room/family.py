"""A host and its guests, who play through their pages while the test watches every screen."""

import json
import re
from ipaddress import ip_address

from huit.engine.match import advance
from huit.engine.view import view_of
from huit.kit.storage import PREFIX
from huit.players import classic
from tools import namespace
from tools.phones import hook

CARD = re.compile(r"\b(?:[A2-9TJQK][CDHS]|X[RB])\b")
CANDIDATE = re.compile(r"candidate:\S+ \d+ \S+ \d+ (\S+) \d+ typ (\S+)")
SINGLE_ROUND = {"format": "huit-americain/preferences", "version": 3, "match": "single"}
CORNER = {"x": 14, "y": 20}  # A fanned card shows no more.

# As one text, so that a screen that stays wrong can be told from what was expected.
_SHOWN = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    return [
        document.body?.dataset.state,
        ...all("[data-testid=discard]").map((pile) => pile.dataset.card),
        "hand", ...all("[data-testid=hand] button").map((card) => card.dataset.card).sort(),
        "others", ...all("[data-testid^=seat-][data-count]")
            .map(({ dataset }) => `${dataset.testid}:${dataset.count}`).sort(),
    ].join(" ");
}"""


def with_instant_speed(link):
    return link.replace("#", "?speed=instant#", 1)


def wait_for_state(screen, *states):
    wanted = ", ".join(f"body[data-state={state}]" for state in states)
    screen.page.wait_for_selector(wanted, state="attached")


def open_room(host, site):
    """For matches of a single round."""
    host.page.goto(f"{site}notices.txt")
    store = "([key, text]) => localStorage.setItem(key, text)"
    host.page.evaluate(store, [f"{PREFIX}preferences", json.dumps(SINGLE_ROUND)])
    host.page.goto(with_instant_speed(f"{site}#room"))


def follow_link(guest, link):
    guest.page.goto(with_instant_speed(link))
    wait_for_state(guest, "joining")


def seat(host, guest, name, count):
    """By pasting. Returns the invitation that was used."""
    link = host.invitation()
    follow_link(guest, link)
    host.paste(guest.answer(name))
    host.wait_for_guests(count)
    host.invitation(other_than=link)
    return link


def assert_stayed_home(screen):
    servers, routes = screen.page.evaluate("() => [wiretap.servers, wiretap.routes]")
    assert servers
    assert not any(servers)
    candidates = CANDIDATE.findall("\n".join(routes))
    assert candidates
    for address, kind in candidates:
        assert kind == "host", kind
        assert address.endswith(".local") or str(ip_address(address)) in namespace.ADDRESSES, (
            address
        )


def matches_together(screen):
    return json.loads(screen.stored("household/results") or '{"matches": []}')["matches"]


class Family:
    """The screens are in the order of their seats, the host's first."""

    def __init__(self, *screens):
        self.screens = screens
        self.host = screens[0]
        self.match = None
        self._heard = set()

    def deal(self, control="deal"):
        before = self.host.stored("game")
        self.host.page.click(hook(control))
        self.host.wait_for_save(other_than=before)
        self.match = self.host.match
        assert self.match.seats == ("human",) * len(self.screens)
        self._seen = [set() for _ in self.screens]
        self._told = [set() for _ in self.screens]
        self.check()

    def play(self, until):
        while self.match.winner is None and not until(self.match):
            self.move()
            self.check()

    def play_to_the_end(self):
        self.play(until=lambda _: False)

    def play_until_turn_of(self, seat):
        self.play(until=lambda match: match.state.turn == seat)

    def play_a_lap(self):
        """Everyone moves at least once."""
        first = self.match.state.turn
        self.play(until=lambda match: match.state.turn != first)
        self.play_until_turn_of(first)

    def move(self):
        """It must reach the host's save exactly once."""
        turn, before = self.match.state.turn, self.host.stored("game")
        move, page = classic.choose(view_of(self.match, turn)), self.screens[turn].page
        if move.card:
            page.click(f"{hook('hand')} [data-card='{move.card}']", position=CORNER)
        else:
            page.click(hook(move.kind))
        if move.suit:
            page.click(f"{hook('suit-picker')} [data-suit={move.suit}]")
        self.host.wait_for_save(other_than=before)
        self.match, _events = advance(self.match, move)
        assert self.host.match.rounds[-1].moves == self.match.rounds[-1].moves

    def check(self):
        """Each screen comes to show the host's match, and no guest has been told a secret."""
        for seat, screen in enumerate(self.screens):
            self._wait_for_table(screen, seat)
            if seat:
                self._check_secrets(screen, seat)

    def _wait_for_table(self, screen, seat):
        state = self.match.state
        if self.match.winner is not None:
            wait_for_state(screen, "match-over")
            return
        others = (f"seat-{n}:{len(hand)}" for n, hand in enumerate(state.hands) if n != seat)
        phase = "your-turn" if state.turn == seat else "waiting"
        table = " ".join([phase, state.pile[-1], "hand", *sorted(state.hands[seat]), "others"])
        table = " ".join([table, *others])
        try:
            screen.page.wait_for_function(f"table => ({_SHOWN})() === table", arg=table)
        except Exception as error:
            error.add_note(f"Seat {seat} shows {screen.page.evaluate(_SHOWN)}, not {table}")
            raise

    def _check_secrets(self, guest, seat):
        # A text may be sent again, with a later acknowledgement, after the cards have been dealt.
        texts = {(seat, re.sub(r'"had":\d+', "", text)) for text in guest.take_heard()}
        news = " ".join(text for _seat, text in texts - self._heard)
        self._heard |= texts
        if self.match.winner is not None:
            assert str(self.match.deal) in news  # In the record: the search can find it.
            return
        hand = {*self.match.state.hands[seat]}
        self._seen[seat] |= hand | {*self.match.state.pile}
        self._told[seat] |= {*CARD.findall(news)}
        assert hand <= self._told[seat] <= self._seen[seat], news
        assert str(self.match.deal) not in news
