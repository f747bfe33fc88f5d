"""The keywords of `h`. Any other fails the type check: add it here when a page needs it."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeAlias, TypedDict

Value: TypeAlias = str | float | bool | None


class Attributes(TypedDict, total=False):
    on_click: Callable[[], object]
    on_change: Callable[[str], object]  # a control's value, at every keystroke or step
    on_toggle: Callable[[bool], object]  # a checkbox's state
    on_key: Callable[[str], bool]  # a key pressed inside the element; True if it was used

    key: Hashable  # tells an element from its siblings from one drawing to the next, like `id`
    data: Mapping[str, Value]  # `data-` attributes
    style: str | None
    # These two act once, when they become true.
    autofocus: bool
    in_view: bool

    id: str | None
    data_testid: str | None
    dir: str
    hidden: bool
    href: str
    inert: bool
    lang: str
    role: str
    tabindex: int
    target: str
    title: str
    colspan: int
    scope: str

    autocomplete: str
    checked: bool
    disabled: bool
    enterkeyhint: str
    for_: str
    inputmode: str
    max: int
    maxlength: int
    min: int
    name: str
    placeholder: str
    readonly: bool
    selected: bool
    type: str
    value: Value

    aria_current: Value
    aria_describedby: str | None
    aria_disabled: bool
    aria_haspopup: str
    aria_hidden: bool
    aria_keyshortcuts: str
    aria_label: str
    aria_labelledby: str
    aria_pressed: bool
    aria_valuetext: str

    svg: Mapping[str, Value]  # the geometry of a drawing, by SVG's own names
