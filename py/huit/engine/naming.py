"""The name of a person or of a rule set, whether it was typed, stored, or sent in a file."""

import re

MAX_NAME = 24  # of a person

# Controls, marks of direction and what has no width. The joiners, variation selectors and tags
# stay: emoji and several scripts are written with them.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ufeff\ufff9-\ufffb]"
)


def clean_name(text: str, limit: int | None = None) -> str:
    """On one line, with nothing that could hide or reorder the text around it."""
    whole = text.encode(errors="replace").decode()  # a lone surrogate cannot be drawn or written
    words = " ".join(_UNSEEN.sub("", whole).split())
    return words.lstrip("\u200c\u200d ")[:limit].rstrip()


def tidy_name(typed: str) -> str:
    return clean_name(typed, MAX_NAME)
