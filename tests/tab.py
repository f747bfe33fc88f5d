"""The real game on a fake platform, used as a person would."""

from unittest.mock import Mock

from huit.engine.record import write_record
from huit.kit.storage import PREFIX
from huit.shell.game import Game
from huit.shell.installation import Installer
from huit.shell.links import read_address
from huit.table.hand import Holding
from huit.table.picture import table
from tests import nodes
from tests.fakes import FakePlatform, FakeStorage
from tests.menu import menu_path
from tests.network import FakeNetwork


class Tab:
    def __init__(self, storage=None, match=None, address="", wifi=None, **settings):
        """`match` is saved beforehand. `settings` hold for the visit, as an address's do."""
        self.wifi = wifi
        self.storage = storage or FakeStorage()
        self.on_show = lambda _scene: None
        if match:
            self.storage.texts[PREFIX + "game"] = write_record(match)
        self.reload(address, **settings)

    def reload(self, address="", **settings):
        self.shown = []  # each scene, with what was saved by then
        self.network = self.wifi and FakeNetwork(self.wifi)
        self.platform = FakePlatform(self.storage, self._show, self.network)
        self.installer = Mock(Installer)
        self.game = Game(self.platform, self.installer, installs_by_hand=False)
        self.core = core = self.game.core
        self.store, self.settings = core.store, core.settings
        self.session, self.host, self.device = core.session, core.host, core.device
        for key, value in settings.items():
            self.settings.override(key, value)
        self.game.start(read_address(address))

    def wait(self, seconds=60):
        self.platform.clock.run(seconds)

    def press(self, name, within=None):
        """Press the control with this name, test id or id."""
        nodes.press(nodes.control(within or self._in_reach(), name))
        self.game.surroundings(self.device.scene)  # a drawing may set work going

    def enter(self, name, value):
        nodes.enter(nodes.control(self._in_reach(), name), value)

    def touch(self, card, twin=0):
        nodes.press(nodes.having(self.find("hand"), data_card=card)[twin])

    def make(self, move):
        """Make one of the engine's moves with the page's controls."""
        for place, card in enumerate(move.cards, 1):
            if move.call and place == len(move.cards) and not self.device.scene.is_calling:
                self.press("call")
            self.touch(card, move.cards[: place - 1].count(card))
        if move.suit:
            nodes.press(nodes.only(self.find("suit-picker"), data_suit=move.suit))
        elif move.rank:
            nodes.press(nodes.only(self.find("rank-picker"), data_rank=move.rank))
        elif self.phase == "choose-more" or not move.card:
            self.press("lay" if move.card else move.kind)

    def choose_in_menu(self, name):
        self.press("menu")
        for step in menu_path(name):
            # An entry's name goes on to say what it holds.
            (entry,) = (it for it, _ in nodes.controls(self._in_reach()) if it.startswith(step))
            self.press(entry)

    def type_key(self, command):
        self.game.commands(lambda: list(self.device.scene.sight.view.hand))[command]()

    def play_out_round(self):
        self.wait()
        while self.phase in ("your-turn", "hand-over"):
            self.device.reveal()
            self.wait()
            if legal := self.device.scene.legal:
                self.device.request(legal[0])
            self.wait()

    def find(self, hook):
        """The element with this test id, or else this id."""
        return _hooked(self.page, hook)

    def text(self, hook):
        return nodes.plain(self.find(hook))

    @property
    def page(self):
        scene, commentary = self.device.scene, self.core.commentary
        regions, extras = self.game.surroundings(scene)
        holding = Holding(list(scene.sight.view.hand))
        aside = commentary.aside and commentary.aside()
        names = commentary.names(scene)
        return [table(scene, names, holding, aside, self.core.controls, extras), *regions]

    @property
    def dialog(self):
        """The name of the one that is open."""
        return self.core.dialogs.draw().attributes.get("data-panel")

    @property
    def notices(self):
        """Their texts, by topic."""
        entries = self.core.notices.draw().children
        return {e.attributes["data-topic"]: nodes.plain(nodes.elements(e, "p")) for e in entries}

    @property
    def said(self):
        """What a screen reader was told."""
        return [nodes.plain(line) for line in self._region("speech").children]

    @property
    def phase(self):
        return self.device.scene.phase

    @property
    def state(self):
        """The page's `data-state`."""
        return self.game.state

    @property
    def moves(self):
        return " ".join(map(str, self.session.match.rounds[-1].moves))

    @property
    def saved(self):
        return self.storage.texts.get(PREFIX + "game")

    @property
    def stored(self):
        """What would outlive the visit, by name."""
        return {key.removeprefix(PREFIX): text for key, text in self.storage.texts.items()}

    def _in_reach(self):
        return self._region("panel") if self.dialog else self.page

    def _region(self, hook):
        """As `find`, without the time that drawing the table takes."""
        return _hooked(self.game.surroundings(self.device.scene)[0], hook)

    def _show(self, scene):
        self.shown.append((scene, self.saved))
        self.core.commentary.follow(scene)
        self.on_show(scene)


def _hooked(content, hook):
    (node,) = nodes.having(content, data_testid=hook) or nodes.having(content, id=hook)
    return node
