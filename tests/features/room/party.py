"""A real room, host and devices on one clock, with no shell."""

import json
from functools import partial

import pytest

from huit.engine.match import tagged
from huit.engine.presets import CLASSIC
from huit.engine.tags import Person, Tags
from huit.features.room import codes
from huit.features.room.guests import as_guest
from huit.features.room.room import Room
from huit.features.room.visit import Visit
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.play.device import Device
from huit.play.host import Host
from huit.play.session import Session
from huit.play.setup import Setup, begin
from huit.players import classic
from tests.fakes import FakeClock, FakeStorage, FakeTimer
from tests.network import FakeNetwork, Wifi

HOST = Person("id-of-the-host", "Odile")


class Gadget:
    def __init__(self, party):
        self.party, self.timers, self.network = party, [], FakeNetwork(party.wifi)
        self.settings = Settings(Store(FakeStorage(), pytest.fail))
        self.settings.update({"speed": "fast"})
        self.shown, self.is_hidden = [], False

    def timer(self):
        self.timers.append(FakeTimer(self.party.clock))
        return self.timers[-1]

    def new_device(self, ask):
        show, is_watched = self.shown.append, lambda: not self.is_hidden
        self.device = Device(ask, self.settings, self.timer(), show, is_watched)

    def crash(self):
        """Nobody is told."""
        for timer in self.timers:
            timer.cancel()
        for line in self.network.lines:
            line.peer = None

    def act(self):
        scene = getattr(self.device, "scene", None)
        if scene and scene.phase == "round-over":
            self.device.deal_next()
        elif scene and scene.legal:
            self.device.request(classic.choose(scene.sight.view))

    @property
    def sight(self):
        return self.device.scene.sight


class Phone(Gadget):
    """A guest's. Its device outlives a visit, as it does when the host has reloaded."""

    def __init__(self, party, name):
        super().__init__(party)
        self.person, self.records, self.news = Person(f"id-of-{name}", name), [], []
        self.new_device(self.ask)

    def ask(self, request):
        self.visit.ask(request)

    def scan(self, link):
        self.visit = Visit(
            self.network,
            codes.read_invitation(link),
            self.person,
            self.timer(),
            self.hear,
            self.records.append,
            lambda: None,
            lambda: self.is_hidden,
        )
        self.party.wifi.deliver()
        return self.visit.reply

    def hear(self, news):
        self.news.append(news)
        self.device.hear(news)

    def say(self, message):
        self.line.send(message if isinstance(message, str) else json.dumps(message))

    @property
    def line(self):
        return self.network.lines[-1]

    @property
    def received(self):
        return self.party.lines_to[self.line].sent

    @property
    def step(self):
        return [it["changes"]["step"] for it in self.news if "step" in it["changes"]][-1]


class Party(Gadget):
    """The host's device, and a phone for each name."""

    def __init__(self, *names):
        self.clock, self.wifi, self.storage, self.lines_to = FakeClock(), Wifi(), FakeStorage(), {}
        super().__init__(self)
        self.reload()
        self.phones = [self.admit(Phone(self, name)) for name in names]

    def reload(self, earlier=None):
        self.crash()
        self.session = self.new_session()
        self.host = Host(self.session, self.timer(), lambda: True)
        self.new_device(partial(self.host.hear, "own"))
        self.host.join("own", self.device.hear)
        self.host.open()
        self.room = Room(self.network, self.host, self.session, self.timer(), lambda: None, earlier)
        self.room.start_seating()
        self.wifi.deliver()

    def new_session(self):
        store = Store(self.storage, pytest.fail)
        session = Session(store, pytest.fail, lambda _slot: None, pytest.fail)
        session.take_over()
        return session

    def admit(self, phone):
        self.room.take_reply(phone.scan(self.room.invitation))
        self.lines_to[phone.line] = phone.line.peer
        self.wifi.deliver()
        return phone

    def seat(self, match, phones=None):
        """The guests take the last of its human seats."""
        guests = [as_guest(it.person) for it in phones or self.phones]
        humans = [seat for seat, player in enumerate(match.seats) if player == "human"]
        by_seat = dict(zip(reversed(humans), reversed([HOST, *guests]), strict=False))
        people = tuple(by_seat.get(seat) for seat in range(len(match.seats)))
        self.session.replace(tagged(match, Tags(people, remote=tuple(humans[-len(guests) :]))))
        self.host.open()
        self.wifi.deliver()

    def deal(self, computers=0, rules=CLASSIC, target=None, deal=5, phones=None):
        seats = ("human",) * (1 + len(phones or self.phones)) + ("easy",) * computers
        self.seat(begin(Setup(target=target, rules=rules).seated(seats), deal), phones)

    def wait(self, seconds=3):
        for _ in range(int(2 * seconds)):
            self.wifi.deliver()
            self.clock.run(0.5)
        self.wifi.deliver()

    def play_out(self):
        for _ in range(5000):
            if self.match.winner is not None:
                return self.wait()
            for gadget in (self, *self.phones):
                gadget.act()
            self.wait(0.5)
        pytest.fail("the match has stalled")

    @property
    def match(self):
        return self.session.match

    @property
    def moves(self):
        return " ".join(map(str, self.match.rounds[-1].moves))
