"""What the page holds after 200 rounds, against what it held after 20."""

from playwright.sync_api import Page

from tools.bench.stage import open_stage, report

# The scoreboard and the hands grow and shrink within a match, so count at the start of one.
_TO_A_NEW_MATCH = """async () => {
  if (document.body.dataset.state !== "match-over") await probe.play(null);
  probe.nextControl().click();
  await probe.reach("your-turn");
}"""
_IN_PYTHON = """async () => {
  window.pyodide = await huitBoot.python;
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

    prototype = devtools.send("Runtime.evaluate", {"expression": "pyodide.ffi.PyProxy.prototype"})
    query = {"prototypeObjectId": prototype["result"]["objectId"]}
    found = devtools.send("Runtime.queryObjects", query)["objects"]["objectId"]
    length = {"objectId": found, "functionDeclaration": "function () { return this.length; }"}
    proxies = devtools.send("Runtime.callFunctionOn", length)["result"]["value"]
    devtools.detach()
    return {
        "DOM nodes": counters["nodes"],
        "Listeners": counters["jsEventListeners"],
        "Proxies of Python objects": proxies,
        "JavaScript heap, bytes": int(heap),
        "Python objects": objects,
        "WebAssembly memory, bytes": memory,
    }
