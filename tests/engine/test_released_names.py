"""What was released of `huit.engine` and `huit.players` keeps working, and may only grow.

The fixture has a line for each public name: `module:name`, with the parameters of a callable.
"""

import inspect
import pkgutil
from pathlib import Path

import pytest

RELEASED = (Path(__file__).parents[1] / "fixtures/python-names-v1.txt").read_text().splitlines()


def parameters(function):
    """Each as written in a `def`, without its type. A keyword-only one ends in `!`."""
    return [
        str(each.replace(annotation=each.empty)) + "!" * (each.kind == each.KEYWORD_ONLY)
        for each in inspect.signature(function).parameters.values()
    ]


def is_compatible(released, current):
    """New parameters must be optional, and come after the released positional ones."""
    positional = [each for each in released if not each.endswith("!")]
    return (
        current[: len(positional)] == positional
        and set(released) <= set(current)
        and all("=" in each for each in set(current) - set(released))
    )


@pytest.mark.parametrize("module", sorted({line.partition(":")[0] for line in RELEASED}))
def test_released_names_and_signatures_hold(module):
    for line in RELEASED:
        name, is_callable, released = line.removesuffix(")").partition("(")
        if name.startswith(f"{module}:"):
            found = pkgutil.resolve_name(name)
            assert not is_callable or is_compatible(released.split(), parameters(found)), line
