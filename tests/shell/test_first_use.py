"""A feature is imported on first use, and not before."""

import json
import os
import subprocess
import sys

from tools.project import ROOT

VISIT = """
import json, sys
from tests.tab import Tab

def loaded():
    return sorted({name.split(".")[2] for name in sys.modules if name.startswith("huit.features.")})

tab = Tab(address="?deal=1")
tab.wait()
tab.device.request(tab.device.scene.legal[0])
tab.wait()
tab.press("menu")
found = [loaded()]
for name in ("Settings", "History"):
    tab.press("Close")
    tab.choose_in_menu(name)
    found.append(loaded())
print(json.dumps(found))
"""


def test_starting_playing_and_the_menu_import_no_feature():
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    output = subprocess.check_output([sys.executable, "-c", VISIT], cwd=ROOT, env=environment)
    assert json.loads(output) == [[], ["settings"], ["history", "settings"]]
