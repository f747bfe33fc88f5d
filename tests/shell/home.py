"""Several tabs on one fake Wi-Fi, used as a family would."""

from huit.shell.links import read_address
from tests import nodes
from tests.network import Wifi
from tests.tab import Tab


class Home:
    def __init__(self):
        self.wifi, self.tabs = Wifi(), []

    def phone(self, address="", **options):
        self.tabs.append(Tab(address=address, wifi=self.wifi, **{"speed": "instant"} | options))
        self.wait(0)
        return self.tabs[-1]

    def wait(self, seconds=3):
        for _ in range(int(2 * seconds) + 1):
            self.wifi.deliver()
            for tab in self.tabs:
                tab.wait(0.5 if seconds else 0)
                self.wifi.deliver()
        for tab in self.tabs:
            tab.game.surroundings(tab.device.scene)  # a drawing may set work going
        self.wifi.deliver()

    def invitation(self, host):
        self.wait(0)
        return host.find("invitation").attributes["data-link"]

    def scan(self, host, guest):
        """With the phone's camera, while the game is open on it."""
        guest.game.links.open_dialog(read_address(self.invitation(host)))

    def answer(self, host, guest, name=None):
        if name:
            guest.enter("guest-name", name)
        guest.press("join")
        self.wait(0)
        host.enter("reply-field", guest.find("reply").attributes["data-code"])
        nodes.control(host.page, "reply-field").handlers["key"]("Enter")
        self.wait(1)

    def guest(self, host, name, **options):
        guest = self.phone(self.invitation(host), **options)
        self.answer(host, guest, name)
        return guest

    def table(self, *names, **options):
        """A host and these guests, with one round dealt."""
        host = self.phone("#room", **options)
        guests = [self.guest(host, name) for name in names]
        host.press("deal")
        host.enter("target", "single")
        self.wait()
        return host, *guests

    def play(self, moves=2_000):
        """Until nobody who has a part in it can move."""
        for _ in range(moves):
            for tab in self.tabs:
                tab.device.reveal()
            movers = [it for it in self.tabs if it.device.scene.legal and it.state == it.phase]
            if not movers:
                self.wait()
                if not any(it.state in ("your-turn", "hand-over") for it in self.tabs):
                    return
            for tab in movers[:1]:
                tab.device.request(tab.device.scene.legal[0])
                self.wifi.deliver()
                for each in self.tabs:
                    each.wait(0)
                self.wifi.deliver()

    def cut(self, guest, *, is_cut=True):
        guest.network.lines[-1].is_cut = is_cut
        self.wait(12)

    def reload(self, tab, address=""):
        for line in tab.network.lines:
            line.close()
        tab.reload(address, speed="instant")
        self.wait(12)
