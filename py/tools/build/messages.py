"""Find the messages of the game, in its Python source, index.html and the manifest."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tools.build.sources import page_sources
from tools.build.template import template_messages
from tools.project import MANIFEST, ROOT, TEMPLATE


class Message(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None


_LAYERS = ("engine", "kit", "characters", "house_rules", "play", "table", "shell")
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


def used_messages() -> dict[Message, list[str]]:
    """Every message, with the files that use it."""
    manifest = json.loads(MANIFEST.read_bytes())
    captions = [manifest["description"], *(shot["label"] for shot in manifest["screenshots"])]
    found = {path: python_messages(path.read_text(encoding="utf-8")) for path in page_sources()}
    found[TEMPLATE] = map(Message, template_messages(TEMPLATE.read_text(encoding="utf-8")))
    found[MANIFEST] = map(Message, captions)
    used: dict[Message, list[str]] = {}
    for path, messages in found.items():
        for message in dict.fromkeys(messages):
            used.setdefault(message, []).append(path.relative_to(ROOT).as_posix())
    return used


def home(users: Iterable[str]) -> str:
    """The .po file for a message that these files use: that of the lowest layer among them.

    A feature's file holds only what nothing else uses, so that it can go with the feature.
    """
    folders = (
        re.match(r"py/huit/(?:features/|table/|kit/(?=house_rules/|characters/))?(\w+)/", user)
        for user in users
    )
    parts = {folder[1] if folder else "shell" for folder in folders}
    if len(parts) == 1:
        return f"{parts.pop()}.po"
    return next((f"{layer}.po" for layer in _LAYERS if layer in parts), "kit.po")
