"""Looks for parts of the table that overlap or are cut, on one screen after another."""

from pathlib import Path

CRAMPED = [(568, 320), (568, 268), (320, 454), (277, 492)]
PHONES = [(320, 568), (390, 540), (390, 844), (430, 700), (667, 375), (844, 390)]
ROOMY = [*PHONES, (820, 1180), (1180, 820), (1440, 900)]

_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def each_screen(page, screens=(*CRAMPED, *ROOMY)):
    """Give the page each size in turn, and yield its name."""
    page.mouse.move(0, 0)  # a card under the pointer rises
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}"


def faults_here(page, allowed=()):
    """What is wrong at the page's present size."""
    return [fault for fault in page.evaluate(_FAULTS) if fault not in allowed]


def faults(page, allowed=(), screens=(*CRAMPED, *ROOMY)):
    """What is wrong, for each screen on which something is."""
    found = {screen: faults_here(page, allowed) for screen in each_screen(page, screens)}
    return {screen: wrong for screen, wrong in found.items() if wrong}
