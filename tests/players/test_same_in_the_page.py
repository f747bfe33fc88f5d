"""The page's Python is 32-bit and of another version. The players must not notice."""

import subprocess
import sys

from tools.project import ROOT, SOURCES

PLAY = """
from huit.engine.match import advance, new_match
from huit.engine.presets import PRESETS
from huit.engine.view import view_of
from huit.players.analysis import second_guess
from huit.players.thinking import think
from huit.players.work import finish

tables = [("classic", 2), ("classic", 4), ("pesten", 3), ("blackjack", 3), ("tschausepp", 4)]
for deal, (preset, players) in enumerate([*tables, ("contre-carte", 2), ("countdown", 2)]):
    match = new_match(PRESETS[preset], ("easy", "expert", "expert", "classic")[:players], 100, deal)
    while not match.state.outcome and len(match.rounds[0].moves) < 150:
        view = view_of(match, match.state.turn)
        move = finish(think(match.seats[view.seat], view))
        print(move, finish(second_guess(view, move)) if view.seat == deal == 0 else "")
        match, _ = advance(match, move)
"""

IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const [sources, script] = process.argv.slice(1);
const python = await loadPyodide();
python.mountNodeFS("/sources", sources);
python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/sources')");
python.runPython(script);
"""


def test_pyodide_makes_the_same_moves_and_the_same_critiques():
    here = subprocess.check_output([sys.executable, "-c", PLAY], cwd=SOURCES, text=True)
    node = ["node", "--input-type=module", "--eval", IN_PYODIDE, SOURCES, PLAY]
    assert subprocess.check_output(node, cwd=ROOT, text=True) == here
    assert "Critique" in here
