"""From the bytes of a file, as people really save it, to JSON data with checked fields."""

import json
import math
import re
from collections.abc import Mapping
from typing import TypeAlias

from huit.engine.refusal import Refusal, excerpt

Data: TypeAlias = Mapping[str, object]

MAX_MEGABYTES = 8
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_DEPTH = 32


class NewerVersion(Refusal):
    """The data may be sound, but a later release wrote it."""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("it is larger than the limit of {limit} MB", limit=MAX_MEGABYTES)


def read_document(content: bytes | str, *, wrapping: int = 0) -> Data:
    """The JSON object that a file or a stored text holds.

    `wrapping` is the levels of nesting that it may add around other documents.
    """
    check_size(len(content))
    try:
        data = json.loads(content, cls=_Decoder, wrapping=wrapping)
    except UnicodeDecodeError as error:
        raise not_text() from error
    except json.JSONDecodeError as error:
        if holds_several_records(error.doc):
            raise Refusal("it holds several matches, and only one can be opened") from error
        raise Refusal(
            "it is not valid JSON (line {line}, column {column})",
            line=error.lineno,
            column=error.colno,
        ) from error
    except Refusal:
        raise
    except ValueError as error:
        raise Refusal("it holds a number that cannot be read") from error
    return as_object(data)


def not_text() -> Refusal:
    return Refusal("it is not UTF-8 text (save it as UTF-8)")


class _Decoder(json.JSONDecoder):
    """Sees the text that `json.loads` has made of the bytes, before it is parsed."""

    def __init__(self, wrapping: int) -> None:
        super().__init__(parse_float=_finite, parse_constant=_finite)
        self._wrapping = wrapping

    def decode(self, s: str, _w: object = None) -> object:
        if not s.strip():
            raise Refusal("it is empty")
        check_depth(s, self._wrapping)
        return super().decode(s)


def holds_several_records(text: str) -> bool:
    """Whether it has one record a line, as the arena writes them."""
    lines = (found[0].strip("\ufeff \t") for found in re.finditer(r"[^\r\n]+", text))
    return sum(line[:1] + line[-1:] == "{}" and '"rounds"' in line for line in lines) > 1


def check_depth(text: str, wrapping: int = 0) -> None:
    """Done before parsing: deep nesting would overflow the page's small stack."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth = 0
    # A record is mostly strings, and a pattern would be several times slower at skipping them.
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    for bracket in re.sub(r"[^\[\]{}]+", "", "".join(outside_strings)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH + wrapping:
            raise Refusal("it is nested deeper than the limit of {limit} levels", limit=MAX_DEPTH)
        if depth < 0:
            return  # the parser stops here too, and says where


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def as_object(value: object) -> Data:
    if not isinstance(value, dict):
        raise Refusal("it is not a JSON object")
    return value


def check_format(data: Data, name: str, newest: int) -> int:
    """Check the `format` and `version` keys, and return the version."""
    if format_of(data) != name:
        raise Refusal("its “format” is not “{name}”", name=name)
    return check_version(data, newest)


def check_version(data: Data, newest: int) -> int:
    version = integer(data, "version", 1, 2**53)
    if version > newest:
        raise NewerVersion(
            "it comes from a newer version of the game (format version {version})", version=version
        )
    return version


def format_of(data: Data) -> str:
    return str(data.get("format")).strip().lower()


def field(data: Data, key: str) -> object:
    if key not in data:
        raise Refusal("“{key}” is missing", key=key)
    return data[key]


def integer(data: Data, key: str, low: int, high: int) -> int:
    value = field(data, key)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise bad_number(key, low, high, json.dumps(value, ensure_ascii=False))
    return value


def read_number(key: str, text: str, low: int, high: int) -> int:
    digits = text.strip()
    if digits.isascii() and digits.isdecimal() and len(digits) < 32 and low <= int(digits) <= high:
        return int(digits)
    raise bad_number(key, low, high, text or "∅")


def bad_number(key: str, low: int, high: int, written: str) -> Refusal:
    return Refusal(
        "“{key}” must be a whole number from {low} to {high}, not {value}",
        key=key,
        low=low,
        high=high,
        value=excerpt(written),
    )


def optional_integer(data: Data, key: str, low: int, high: int) -> int | None:
    return None if data.get(key) is None else integer(data, key, low, high)


def flag(data: Data, key: str, *, default: bool) -> bool:
    value = data.get(key, default)
    if not isinstance(value, bool):
        raise Refusal("“{key}” must be true or false", key=key)
    return value


def string(data: Data, key: str) -> str:
    value = field(data, key)
    if not isinstance(value, str):
        raise Refusal("“{key}” must be text", key=key)
    return value


def optional_string(data: Data, key: str) -> str | None:
    return None if data.get(key) is None else string(data, key)


def array(data: Data, key: str, most: int = MAX_BYTES) -> list[object]:
    value = field(data, key)
    if not isinstance(value, list):
        raise Refusal("“{key}” must be a list", key=key)
    if len(value) > most:
        raise Refusal("“{key}” is longer than the limit of {limit} items", key=key, limit=most)
    return value


def strings(data: Data, key: str, most: int = MAX_BYTES) -> list[str]:
    values = array(data, key, most)
    texts = [value for value in values if isinstance(value, str)]
    if len(texts) != len(values):
        raise Refusal("“{key}” must be a list of texts", key=key)
    return texts
