"""A stand-in for the Wi-Fi that joins some devices, and for each one's `Network`."""

import os
from collections import deque

from huit.play.network import Contact
from tests.fakes import SITE


class Wifi:
    """Nothing crosses it until `deliver`."""

    def __init__(self):
        self.lines = {}  # by contact
        self.pending = deque()  # calls
        self.carry = self.pending.append  # takes each text's arrival, and may be less faithful

    def deliver(self):
        while self.pending:
            self.pending.popleft()()


class FakeLine:
    def __init__(self, wifi, offer, listener, is_online=True):
        self.wifi, self.offer, self.listener = wifi, offer, listener
        self.peer, self.is_cut, self.sent = None, False, []
        self.is_closed = False
        secrets = os.urandom(2).hex(), os.urandom(12).hex(), os.urandom(32)
        self.contact = Contact(*secrets, (("192.168.1.20", 50_000 + len(wifi.lines)),) * is_online)
        wifi.lines[self.contact] = self
        wifi.pending.append(lambda: listener.on_contact(self.contact))

    def accept(self, reply):
        peer = self.wifi.lines.get(reply)
        if peer and peer.offer == self.contact and not peer.is_closed:
            self.peer, peer.peer = peer, self
            self.wifi.pending.extend([self.listener.on_open, peer.listener.on_open])

    def send(self, text):
        if (peer := self.peer) and not (self.is_cut or peer.is_cut):
            self.sent.append(text)
            self.wifi.carry(lambda: self.peer and peer.peer and peer.listener.on_text(text))

    def close(self):
        """As WebRTC's, it loses whatever is still on its way."""
        self.is_closed = True
        if (peer := self.peer) and not (self.is_cut or peer.is_cut):
            self.wifi.pending.append(lambda: peer.peer and peer.listener.on_close())
        self.peer = None


class FakeNetwork:
    address, release, has_camera, is_online = SITE, "0a1b2c3d", True, True

    def __init__(self, wifi):
        self.wifi, self.lines, self.on_code = wifi, [], None

    def open_line(self, offer, listener):
        self.lines.append(FakeLine(self.wifi, offer, listener, self.is_online))
        return self.lines[-1]

    def open_camera(self, on_asked, on_code):
        self.on_code = on_code if self.has_camera else None
        self.wifi.pending.append(lambda: on_asked(self.has_camera))

    def close_camera(self):
        self.on_code = None

    def draw_code(self, text, then):
        then([[bool(ord(char) & 1 << bit) for bit in range(7)] for char in text[-7:]])
