"""`build.py bench`. A section is a module of this package with a docstring and a `run(full)`."""

from importlib import import_module

from tools.project import BuildError

_IN_ARENA = ("strength", "chances", "quality", "strategy", "reasons", "habits", "journey")
SECTIONS = [
    "startup",
    "weight",
    "layout",
    "response",
    "room",
    "endurance",
    "veteran",
    "shelf",
    "dialogs",
    "countdown",
    "long",
    "taps",
    "thinking",
    "review",
    *_IN_ARENA,
]


def run(only: list[str] | None, *, full: bool) -> int:
    for name in only or ():
        if name not in SECTIONS:
            raise BuildError(f"there is no benchmark {name!r}: choose from {', '.join(SECTIONS)}.")
    for name in only or SECTIONS:
        section = import_module(f"tools.bench.{'arena.' * (name in _IN_ARENA)}{name}")
        print(f"\n{name}: {str(section.__doc__).splitlines()[0]}", flush=True)
        section.run(full)
    return 0
