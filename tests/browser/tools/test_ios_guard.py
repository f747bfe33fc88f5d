"""From iOS 18.3.1, wasm-GC code crashes the page (WebKit bug 293113).

Pyodide builds two small modules of it, except on iOS. Release 314.0.8 lost that exception.
"""

import json

import pytest

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"

# Keeps each module that is built from bytes. The interpreter is not: it is compiled as it arrives.
WATCH_MODULES = """
window.modules = [];
function note([source]) {
    if (!(source instanceof WebAssembly.Module)) modules.push([...new Uint8Array(source)]);
}
for (const name of ["Module", "compile", "instantiate", "validate"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: (real, self, given) => (note(given), real.apply(self, given)),
        construct: (Real, given) => (note(given), new Real(...given)),
    });
}"""
GC_PREFIX = 0xFB  # Every instruction of wasm-GC starts with this byte.


@pytest.mark.parametrize(
    ("agent", "platform", "fingers", "builds_gc"),
    [
        pytest.param(IPHONE, "iPhone", 5, False, id="iPhone"),
        pytest.param(MAC, "MacIntel", 5, False, id="iPad, which calls itself a Mac"),
        pytest.param(MAC, "MacIntel", 0, True, id="Mac, to show that the watch sees them"),
    ],
)
def test_no_wasm_gc_module_is_built_on_ios(game, agent, platform, fingers, builds_gc):
    device = {"userAgent": agent, "platform": platform, "maxTouchPoints": fingers}
    properties = json.dumps({name: {"value": value} for name, value in device.items()})
    game.page.add_init_script(f"Object.defineProperties(navigator, {properties}); {WATCH_MODULES}")
    game.open(deal=1)
    with_gc = [module for module in game.page.evaluate("modules") if GC_PREFIX in module]
    assert len(with_gc) == (2 if builds_gc else 0)
