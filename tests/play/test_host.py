"""A host and its devices, joined only by JSON text."""

import json
from collections import deque
from functools import partial
from itertools import islice, product
from random import Random

import pytest

from huit.engine.length import Rounds
from huit.engine.match import advance
from huit.engine.moves import parse_move
from huit.engine.presets import PRESETS
from huit.engine.record import read_record, write_record
from huit.engine.round import legal_moves
from huit.engine.view import view_of
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.device import Device
from huit.play.host import Host
from huit.play.session import MAIN, Session
from huit.play.setup import Setup, begin
from huit.play.status import human_seats
from huit.players import classic
from tests.fakes import FakeClock, FakeStorage, FakeTimer
from tests.positions import dealt, tagged
from tests.table.last_terms import NEARLY_OUT

HANDS = ["7D 8S 9H", "KD 3C 4C", "KS 2H 3H"]
ONE_EACH = {"ann": (0,), "bob": (1,), "cy": (2,)}


class Room:
    """Each device has its own storage, and each message waits its turn as text."""

    def __init__(self, match, **seats):
        self.clock, self.wire = FakeClock(), deque()
        self.store = Store(FakeStorage(game=write_record(match)), pytest.fail)
        self.session = Session(self.store, pytest.fail, lambda _slot: None, pytest.fail)
        self.session.take_over()
        self.host = Host(self.session, FakeTimer(self.clock), lambda: True)
        self.devices, self.settings, self.sent, self.shown = {}, {}, {}, {}
        taken = {seat for held in seats.values() for seat in held or ()}
        rest = tuple(seat for seat in human_seats(match) if seat not in taken)
        for name, held in seats.items():
            self.join(name, rest if held is None else held)
        self.host.open()
        self.wait()

    def join(self, name, seats):
        self.sent[name], self.shown[name] = [], []
        settings = self.settings[name] = Settings(Store(FakeStorage(), pytest.fail))
        ask = partial(self._carry, partial(self.host.hear, name), [])
        device = Device(ask, settings, FakeTimer(self.clock), self.shown[name].append, lambda: True)
        self.devices[name] = device
        self.host.join(name, partial(self._carry, device.hear, self.sent[name]), lambda _: seats)

    def wait(self):
        """Until nothing more happens by itself."""
        while self.wire or self.clock.pending:
            self.deliver()
            self.clock.run(1)

    def deliver(self):
        while self.wire:
            hear, text = self.wire.popleft()
            hear(json.loads(text))

    def act(self, choose=classic.choose):
        """Whoever is asked for something does it. False once nobody is."""
        for device in self.devices.values():
            if device.scene.phase == "hand-over":
                device.reveal()
            elif device.scene.phase == "round-over":
                device.deal_next()  # all of them at once
            elif device.scene.legal:
                make(device, choose(device.scene.sight.view))
        is_busy = bool(self.wire or self.clock.pending)
        self.wait()
        return is_busy

    def step(self, name):
        return [it["step"] for it in self.changes(name) if "step" in it][-1]

    def changes(self, name):
        return [json.loads(text)["changes"] for text in self.sent[name]]

    @property
    def moves(self):
        return " ".join(map(str, self.session.match.rounds[-1].moves))

    @property
    def everything(self):
        return self.session.match, self.store.get(MAIN), json.dumps(self.sent)

    def _carry(self, hear, log, message):
        log.append(json.dumps(message, separators=(",", ":")))
        self.wire.append((hear, log[-1]))


def make(device, move):
    for place, card in enumerate(move.cards):
        if move.call and place == len(move.more):
            device.toggle_call()
        device.choose_card(card)
    if move.suit:
        device.choose_suit(move.suit)
    elif move.rank:
        device.choose_rank(move.rank)
    elif move.card and device.scene.chosen == move.cards:
        device.lay()
    elif not move.card:
        device.request(move)


def people(match):
    return match._replace(seats=("human",) * len(match.seats))


def three_people(hands=HANDS, **terms):
    return people(dealt(hands, "5D", **terms))


TABLES = {
    "people": ("human human human human", {"ann": (0, 2), "bob": (1,), "cy": (3,)}),
    "a table for all": ("human easy human human", {"table": None, "bob": (2,), "ann": (0, 3)}),
    "eight": ("human easy " * 4, {"ann": (0, 4), "bob": (2,), "cy": (6,)}),
}


@pytest.mark.parametrize(
    ("preset", "table"),
    [*product(PRESETS, ["people", "a table for all"]), ("grand-huit", "eight"), ("makao", "eight")],
)
def test_three_devices_play_a_match_and_each_sees_what_the_engine_gives_its_seat(preset, table):
    players, seats = TABLES[table]
    target = Rounds(2) if PRESETS[preset].playing_on else 30
    setup = Setup(target=target, rules=PRESETS[preset]).seated(tuple(players.split()))
    room = Room(begin(setup, 5), **seats)
    room.settings["bob"].update({"speed": "slow", "autodraw": "on"})
    while room.act():
        match = room.session.match
        for name, device in room.devices.items():
            sight = device.scene.sight
            if sight.holder is not None:
                assert sight.holder in seats[name]
                assert sight.view == view_of(match, sight.holder)
            assert sight.deal == (None if match.winner is None else 5)
    saved = read_record(room.store.get(MAIN))
    for name, device in room.devices.items():
        assert device.scene.phase == "match-over"
        assert device.scene.sight.winner == saved.winner
        assert device.scene.sight.view.scores == saved.scores
        told = [event for scene in room.shown[name] for event in scene.events]
        assert [it[:2] for it in told] == [it[:2] for log in saved.rounds for it in log.events]
        assert max(map(len, room.sent[name][1:])) < 1000
        has_hand_overs = any(scene.phase == "hand-over" for scene in room.shown[name])
        assert has_hand_overs == (name == "ann")


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("ann", {"step": 0}),
        ("ann", {"step": 2}),
        ("ann", {"move": "9H"}),
        ("ann", {"move": "KD"}),
        ("ann", {"move": "8S"}),
        ("ann", {"move": "7D+7D"}),
        ("ann", {"move": "draw"}),
        ("ann", {"move": "seven"}),
        ("ann", {"move": ""}),
        ("ann", {"move": None}),
        ("ann", {"seat": 1, "move": "KD"}),
        ("ann", {"ask": "deal"}),
        ("ann", {"ask": "ready"}),
        ("ann", {"ask": "skip"}),
        ("ann", {"ask": "win"}),
        ("bob", {}),
        ("bob", {"ask": "chore"}),
        ("bob", {"ask": "helped"}),
        ("bob", {"seat": 1}),
        ("bob", {"seat": 1, "move": "KD"}),
    ],
    ids=str,
)
def test_a_request_that_is_stale_illegal_or_for_anothers_seat_changes_nothing(name, change):
    room = Room(three_people(), **ONE_EACH)
    good = {"ask": "move", "step": room.step("ann"), "seat": 0, "move": "7D"}
    before = room.everything
    room.host.hear(name, good | change)
    room.wait()
    assert room.everything == before
    room.host.hear("ann", good)
    assert room.moves == "7D"


def test_a_move_asked_for_twice_is_made_once_even_if_it_is_still_legal():
    room = Room(three_people(["9C 9S 9H", *HANDS[1:]], stock="2S 3S"), **ONE_EACH)
    ann = room.devices["ann"]
    ann.request(ann.scene.legal[0])
    room.wire.append(room.wire[0])
    room.wait()
    assert (room.moves, [str(move) for move in ann.scene.legal]) == ("draw", ["draw"])


def test_nobody_moves_for_a_computer_which_waits_for_the_slowest_device():
    match = dealt(HANDS, "5D")._replace(seats=("human", "classic", "human"))
    room = Room(match, ann=(0,), cy=(2,))
    room.settings["ann"].update({"speed": "instant"})
    room.devices["ann"].choose_card("7D")
    room.deliver()
    room.host.hear("ann", {"ask": "move", "step": room.step("ann"), "seat": 1, "move": "KD"})
    room.clock.run(0.5)
    room.deliver()
    room.clock.run(0.1)
    assert room.moves == "7D"
    room.wait()
    assert room.moves == "7D KD"


def test_a_guest_skips_to_the_rounds_end_for_every_device():
    room = Room(NEARLY_OUT, table=None, ann=(0,))
    make(room.devices["ann"], parse_move("9D+9S"))
    room.deliver()
    room.devices["ann"].skip()
    room.deliver()
    room.clock.run(0)
    room.deliver()
    room.clock.run(1)
    assert [it.scene.sight.ending.places[0] for it in room.devices.values()] == [0, 0]


def test_there_is_no_hint_and_no_undo_between_devices():
    room = Room(tagged(three_people(), open_hands=True), **ONE_EACH)
    room.devices["ann"].choose_card("7D")
    room.wait()
    before = room.everything
    room.devices["ann"].undo()
    room.devices["bob"].ask_hint()
    room.wait()
    assert (room.everything, room.devices["bob"].scene.hint) == (before, None)


def test_a_device_that_joins_late_gets_the_whole_view():
    room = Room(people(begin(Setup(3), 5)), **ONE_EACH)
    for _ in range(12):
        room.act()
    before = room.devices["bob"].scene.sight
    room.join("bob", (1,))
    room.wait()
    assert (room.devices["bob"].scene.sight, len(room.sent["bob"])) == (before, 1)
    assert len(before.view.history) > 12


def with_two_cards_swapped(match, one, other):
    def swapped(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    data = json.loads(write_record(match))
    (deal,) = data["rounds"]
    deal["hands"] = [" ".join(swapped(hand.split())) for hand in deal["hands"]]
    deal["stock"] = " ".join(swapped(deal["stock"].split()))
    return read_record(json.dumps(data | {"deal": match.deal + 1, "id": "another"}))


def moves_before_either_shows(match, other, chance):
    """Moves that both matches allow, with the same outcome for whoever sees seat 0's hand."""
    while both := [it for it in legal_moves(match.state) if it in legal_moves(other.state)]:
        move = chance.choice(both)
        match, other = advance(match, move)[0], advance(other, move)[0]
        state = match.state
        if state.outcome or state.reshuffles or state.hands[0] != other.state.hands[0]:
            return
        yield move


@pytest.mark.parametrize("preset", PRESETS)
def test_two_matches_that_differ_only_in_hidden_cards_send_a_seat_the_same_bytes(preset):
    match = people(begin(Setup(3, rules=PRESETS[preset]), 11))
    layout, compared = match.rounds[0].layout, 0
    unseen = (*layout.hands[2][:2], layout.stock[1], layout.stock[-1])
    for pair in zip(layout.hands[1], unseen, strict=False):
        other = with_two_cards_swapped(match, *pair)
        rooms = [Room(it, table=(), **ONE_EACH) for it in (match, other)]
        for move in islice(moves_before_either_shows(match, other, Random(preset)), 25):
            for room in rooms:
                room.act(lambda _view, move=move: move)
            compared += 1
        first, second = (room.sent for room in rooms)
        assert (first["ann"], first["table"]) == (second["ann"], second["table"])
        assert first["bob"] != second["bob"]
    assert compared > 15


def test_the_message_of_a_move_does_not_grow_with_the_round():
    room = Room(people(begin(Setup(3, rules=PRESETS["countdown"]), 5)), **ONE_EACH)
    while room.act():
        pass
    sizes = [len(text) for text in room.sent["ann"][1:-1]]
    assert len(sizes) > 150
    assert sum(sizes[-50:]) < 1.2 * sum(sizes[:50])
    assert max(sizes) < 600


@pytest.mark.parametrize(("seats", "deal"), [("human easy", 7), ("human human", None)])
def test_only_someone_alone_is_given_the_number_of_a_deal_under_way(seats, deal):
    room = Room(begin(Setup().seated(tuple(seats.split())), 7), own=None)
    assert room.changes("own")[0]["deal"] == deal
