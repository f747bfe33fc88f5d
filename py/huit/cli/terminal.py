"""Reading numbers from the command line, and printing text that must not drive the terminal."""

import argparse
import difflib
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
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


def whole_number(low: int, high: int, wanted: str = "a whole number") -> Callable[[str], int]:
    def parse(text: str) -> int:
        with suppress(ValueError):
            if low <= (number := int(text)) <= high:
                return number
        raise argparse.ArgumentTypeError(f"“{excerpt(text)}” is not {wanted} from {low} to {high}")

    return parse
