"""Positions under the last terms, for tests with a browser and without."""

from itertools import chain

from huit.engine.presets import PRESETS
from huit.engine.rules import Role, Rules, roles
from tests.positions import dealt

RUNS = PRESETS["switch"]._replace(two_packs=True)

A_JACK = dealt(["JD 7S 7H 9C 4C", "3S 3H 6C QC TC", "5S 5H 6H QH TH"], "5D", rules="makao")
TWELVE_RANKS = dealt(
    ["JD 7S 7H 9C 4C", "3S 3H 6C QC TC"], "5D", rules=Rules(roles({"J": Role(action="demand")}))
)
TWINS = dealt(["7D 7D 7S 9H 4C", "3S 3H 6C QC TC"], "5D", rules=RUNS)
# The two nines go out first, and leave three computers to finish.
NEARLY_OUT = dealt(["9D 9S", "3S 6C", "5S 6H", "5C 7H"], "5D", rules="makao", target=None)


def thirty_cards():
    """Nearly all of which can make one run."""
    own = [rank + suit for suit in "DSH" for rank in "345679TQK"][:26]
    own += ["4D", "5D", "5S", "6S"]
    other = [rank + "C" for rank in "A23456789TJQK"] * 2 + ["AS", "AH", "AD", "2S"]
    stock = " ".join(chain(*zip(own[7:], other[7:], strict=True)))
    hands = [" ".join(own[:7]), " ".join(other[:7])]
    return dealt(hands, "3H", stock, rules=RUNS, moves="draw " * 46)
