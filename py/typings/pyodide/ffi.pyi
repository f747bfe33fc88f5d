from collections.abc import Callable
from typing import Any

from js import Callback

class JsException(Exception):
    name: str

def create_proxy(function: Callable[..., object]) -> Callback: ...
def to_js(value: object, *, dict_converter: Callable[..., object] = ...) -> Any: ...
