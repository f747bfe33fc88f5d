"""What friends do with their links."""

from tests import nodes
from tests.tab import Tab


def played_out(address, storage=None):
    tab = Tab(storage, address=address, speed="instant")
    tab.play_out_round()
    return tab


def follow(tab, address):
    tab.reload(address, speed="instant")


def move(tab):
    tab.wait()
    tab.make(tab.device.scene.legal[0])
    tab.wait()


def play_otherwise(tab):
    """To the end of the round, by other moves than `play_out_round` makes."""
    tab.wait()
    while tab.phase == "your-turn":
        tab.make(tab.device.scene.legal[-1])
        tab.wait()


def play_other_deals(tab, count):
    for deal in range(1000, 1000 + count):
        follow(tab, f"?deal={deal}&match=single")
        move(tab)


def send(tab):
    """The link, from the end of a match."""
    tab.press("challenge")
    tab.press("challenge-send")
    tab.press("Close")
    return tab.platform.outbox.links[-1][1]


def is_marked(tab):
    """Whether the person's result is shown as a replay's."""
    return "You (replay)" in nodes.plain(nodes.having(tab.page, data_testid="comparison"))
