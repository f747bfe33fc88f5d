"""Whole matches under the later presets, played with the page's controls alone."""

from itertools import product
from random import Random

import pytest

from huit.engine.length import Rounds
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
LAST = ["grand-huit", "makao", "switch", "sepp"]
TABLES = {
    "alone": ("human easy", False),
    "open hands": ("easy human human", True),
    "secret hands": ("human gentle human classic", False),
}
BIG_TABLES = {"eight seats": ("human easy human" + " classic" * 5, False)}


@pytest.mark.parametrize(
    ("preset", "table"), [*product(LATER + LAST, TABLES), *product(["makao", "switch"], BIG_TABLES)]
)
def test_every_move_chosen_is_the_move_made(preset, table):
    (seats, open_hands), chance = (TABLES | BIG_TABLES)[table], Random(preset + table)
    target = 50 if preset in LATER else Rounds(2) if table == "alone" else None
    setup = Setup(target=target, rules=PRESETS[preset], open_hands=open_hands)
    tab = Tab(match=begin(setup.seated(tuple(seats.split())), chance.randrange(10**6)))
    tab.wait()
    while tab.phase != "match-over":
        if chance.random() < 0.02:
            tab.reload()
        elif tab.phase == "waiting":
            tab.device.skip()
        elif tab.phase == "your-turn":
            scene, made = tab.device.scene, len(tab.session.match.rounds[-1].moves)
            legal = scene.sight.view.moves if preset in LAST else scene.legal
            move = chance.choice([it for it in legal if it.card or it.kind == "catch"] or legal)
            tab.make(move)
            assert tab.session.match.rounds[-1].moves[made:] == (move,)
        else:
            tab.press("reveal" if tab.phase == "hand-over" else "next-round")
        tab.wait()
    assert read_record(tab.saved).winner == tab.device.scene.sight.winner is not None
