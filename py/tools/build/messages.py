"""Find the English messages of the game, in its Python source and in index.html."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from tools.build.sources import page_sources
from tools.build.template import template_messages
from tools.project import ROOT, TEMPLATE


class Message(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None


# What the leading arguments of each call are.
_CALLS = {
    "_": ("text",),
    "N_": ("text",),
    "Refusal": ("text",),
    "NewerVersion": ("text",),
    "ngettext": ("text", "plural"),
    "pgettext": ("context", "text"),
}


def python_messages(source: str) -> Iterator[Message]:
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Call):
            continue
        called = ast.unparse(node.func).rpartition(".")[2]
        roles = _CALLS.get(called, ())
        literals = {
            role: argument.value
            for role, argument in zip(roles, node.args, strict=False)
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
        }
        if roles and len(literals) == len(roles):
            yield Message(**literals)


def used_messages() -> dict[Message, str]:
    """Every message, with the first file that uses it."""
    used: dict[Message, str] = {}
    for text in template_messages(TEMPLATE.read_text(encoding="utf-8")):
        used.setdefault(Message(text), TEMPLATE.name)
    for path in page_sources():
        for message in python_messages(path.read_text(encoding="utf-8")):
            used.setdefault(message, path.relative_to(ROOT).as_posix())
    return used
