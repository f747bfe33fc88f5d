"""Printing text that came from a file or an argument, which must not drive the terminal."""

import difflib
import sys
from collections.abc import Iterable
from typing import IO

from huit.engine.refusal import excerpt
from huit.engine.rules_format import KEYS


def show(lines: Iterable[str], stream: IO[str]) -> None:
    """Control characters become spaces, and letters that the stream lacks question marks."""
    text = "\n".join(excerpt(line, limit=len(line)) for line in lines)
    encoding = getattr(stream, "encoding", None) or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), file=stream)


def warn_of_terms(place: str, unknown: Iterable[str]) -> None:
    for term in unknown:
        guess = "".join(f" (is it “{key}”?)" for key in difflib.get_close_matches(term, KEYS, 1))
        show(
            [f"warning: {place}: the unknown term “{excerpt(term)}” is ignored{guess}"], sys.stderr
        )
