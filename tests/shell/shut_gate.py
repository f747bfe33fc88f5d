"""Uses the game in a Python that has only its first part, as a first visit may have to."""

import inspect
import random
import sys

from tools.build.imports import module_name
from tools.build.parts import first_part
from tools.build.sources import page_sources
from tools.project import SOURCES

# These do not ask the gate: `needs_remainder` or their callers do.
UNGATED = {"kind", "read_challenge", "follow_daily", "rulebook", "inbox"}
ADDRESSES = [
    "",
    "?deal=1&match=single",
    "?deal=2&match=single&seats=human,human",
    "?deal=3&players=3&level=expert",
]


class Missing:
    def __init__(self):
        texts = {
            it.relative_to(SOURCES).as_posix(): it.read_text(encoding="utf-8")
            for it in page_sources()
        }
        self.modules = set(map(module_name, texts.keys() - first_part(texts)))

    def find_spec(self, name, *_where):
        assert name not in self.modules, f"{name} is in the remainder"


def main():
    missing = Missing()
    assert not missing.modules & sys.modules.keys()
    sys.meta_path.insert(0, missing)
    from huit.shell.features import Features
    from tests import nodes
    from tests.tab import Tab

    dice = random.Random(0)
    for address in ADDRESSES:
        tab = Tab(address=address, has_remainder=False, speed="instant")
        tab.wait()
        for name, member in vars(Features).items():
            if not name.startswith("_") and name not in UNGATED:
                assert inspect.isfunction(member), name
                member(tab.game.features)
        for command in tab.game.commands(list).values():
            command()
        tab.play_out_round()
        if "single" in address:
            assert tab.phase == "match-over"
            assert {"statistics/journal", "household/results"} & tab.stored.keys()
        for _ in range(150):
            within = tab.find("panel") if tab.dialog else tab.page
            buttons = [it for _name, it in nodes.controls(within) if "click" in it.handlers]
            nodes.press(dice.choice(buttons))
            tab.wait(1)


if __name__ == "__main__":
    main()
