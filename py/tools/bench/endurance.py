"""What the page holds after 200 rounds, against what it held after 20."""

import json

from playwright.sync_api import CDPSession, Page

from tools.bench.stage import open_stage, report

# The scoreboard and the hands grow and shrink within a match, so count at the start of one.
_TO_A_NEW_MATCH = """async () => {
  if (document.body.dataset.state !== "match-over") await probe.play(null);
  probe.nextControl().click();
  await probe.reach("your-turn");
}"""
_IN_PYTHON = """async () => {
  const pyodide = await huitBoot.python;
  const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
  return [objects, pyodide._module.HEAP8.length];
}"""


def run(_full: bool) -> None:
    with open_stage() as stage:
        stage.install_game()
        with stage.visit(f"{stage.game}?deal=1&speed=instant") as page:
            early, late = (_holdings_after(page, rounds) for rounds in (20, 180))
    for name, before in early.items():
        change = f"{late[name] / before - 1:+.1%}"
        report(name, change, f"within 10% ({before:,} to {late[name]:,})")


def _holdings_after(page: Page, rounds: int) -> dict[str, int]:
    page.evaluate("rounds => probe.play(rounds)", rounds)
    page.evaluate(_TO_A_NEW_MATCH)
    objects, memory = page.evaluate(_IN_PYTHON)
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):  # What one collection finalises, the next one frees.
        devtools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(100)
    counters = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    proxies = _count_proxies(devtools)
    devtools.detach()
    return {
        "DOM nodes": counters["nodes"],
        "Listeners": counters["jsEventListeners"],
        "Proxies of Python objects": proxies,
        "JavaScript heap, bytes": int(heap),
        "Python objects": objects,
        "WebAssembly memory, bytes": memory,
    }


def _count_proxies(devtools: CDPSession) -> int:
    """Each Python object that JavaScript holds is a `Proxy` in a snapshot of the heap."""
    chunks: list[str] = []
    devtools.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
    devtools.send("HeapProfiler.takeHeapSnapshot")
    snapshot = json.loads("".join(chunks))
    fields = snapshot["snapshot"]["meta"]["node_fields"]
    names = snapshot["nodes"][fields.index("name") :: len(fields)]
    return int(names.count(snapshot["strings"].index("system / JSProxy")))
