"""Whole matches under the later presets, played with the page's controls alone."""

from random import Random

import pytest

from huit.engine.presets import PRESETS
from huit.engine.record import read_record
from huit.play.setup import Setup, begin
from tests.tab import Tab

LATER = [
    "contre-carte",
    "countdown",
    "blackjack",
    "maumau-club",
    "pesten-plus",
    "prsi",
    "tschausepp",
]
TABLES = {
    "alone": ("human easy", False),
    "open hands": ("easy human human", True),
    "secret hands": ("human gentle human classic", False),
}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("preset", LATER)
def test_every_move_chosen_is_the_move_made(preset, table):
    (seats, open_hands), chance = TABLES[table], Random(preset + table)
    setup = Setup(target=50, rules=PRESETS[preset], open_hands=open_hands)
    tab = Tab(match=begin(setup.seated(tuple(seats.split())), chance.randrange(10**6)))
    tab.wait()
    while tab.phase != "match-over":
        if chance.random() < 0.02:
            tab.reload()
        elif tab.phase == "your-turn":
            legal, made = tab.device.scene.legal, len(tab.session.match.rounds[-1].moves)
            move = chance.choice([it for it in legal if it.card or it.kind == "catch"] or legal)
            tab.make(move)
            assert tab.session.match.rounds[-1].moves[made:] == (move,)
        else:
            tab.press("reveal" if tab.phase == "hand-over" else "next-round")
        tab.wait()
    assert read_record(tab.saved).winner == tab.device.scene.sight.winner is not None
