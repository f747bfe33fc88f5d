"""What the host's and the guest's dialogs both show: codes, the camera, and their pictures."""

from collections.abc import Callable, Sequence
from itertools import groupby

from dom import Child, Node, h
from huit.engine.refusal import Refusal
from huit.engine.tags import Person
from huit.kit.faces import portrait
from huit.kit.household import called
from huit.kit.language import _, capitalised, explain
from huit.kit.seating import told_apart
from huit.kit.widgets import icon, unseen
from huit.play.network import Network

_MARGIN = 4  # modules of white, which readers need
_SMALL_CODE = "M0 0h5v5H0zm8 0h5v5H8zM0 8h5v5H0zm8 0h2v2H8zm3 3h2v2h-2zm0-3h2v1h-2zM8 12h2v1H8z"
_VIEWFINDER = "M0 4V0h4m5 0h4v4m0 5v4H9m-5 0H0V9"


class Code:
    """One QR code at a time. It is blank until the device has worked it out."""

    def __init__(self, network: Network, redraw: Callable[[], None]) -> None:
        self._network = network
        self._redraw = redraw
        self._asked: str | None = None
        self._drawn: tuple[str, Node] | None = None

    def draw(self, text: str | None, label: str, hook: str, attribute: str) -> Node:
        def keep(rows: Sequence[Sequence[bool]]) -> None:
            if text and text == self._asked:
                self._drawn = text, _modules(rows)
                self._redraw()

        if text and text != self._asked:
            self._asked = text
            self._network.draw_code(text, keep)
        if not self._drawn or self._drawn[0] != text:
            return h("div.room-code", h("span.room-wait"), aria_hidden=True)
        return h(
            "div.room-code",
            self._drawn[1],
            role="img",
            aria_label=label,
            data_testid=hook,
            data={attribute: text},
        )


def _modules(rows: Sequence[Sequence[bool]]) -> Node:
    runs = []
    for y, row in enumerate(rows, _MARGIN):
        x = _MARGIN
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = len(rows) + 2 * _MARGIN
    return h("svg", h("path", svg={"d": "".join(runs)}), svg={"viewBox": f"0 0 {side} {side}"})


class PasteField:
    """Enter hands over what it holds, and empties it for the next."""

    def __init__(self, hook: str, take: Callable[[str], None]) -> None:
        self._hook = hook
        self._take = take
        self._text = ""
        self._uses = 0

    def draw(self, label: str) -> Node:
        box = h(
            "input",
            type="text",
            id=self._hook,
            data_testid=self._hook,
            key=self._uses,  # a field that is typed in keeps its text unless it is made again
            value=self._text,
            placeholder=label,
            autocomplete="off",
            enterkeyhint="go",
            on_change=self._type,
            on_key=self._on_key,
        )
        return h("label.field", unseen(label), box)

    def _type(self, text: str) -> None:
        self._text = text

    def _on_key(self, key: str) -> bool:
        if key == "Enter" and self._text.strip():
            text, self._text, self._uses = self._text, "", self._uses + 1
            self._take(text)
        return key == "Enter"


def camera(*, is_refused: bool, retry: Callable[[], None]) -> Node:
    if is_refused:
        again = icon("camera-off"), _("Try again")
        return h("button.room-camera.is-off", again, id="camera-again", on_click=retry)
    return h("div.room-camera", icon("scan"), h("video", id="camera"), aria_hidden=True)


def no_camera(address: str) -> str:
    if address.startswith("http:") and not is_loopback(address):
        return _("The camera needs an address in https. Open the game there, or paste the code.")
    return _("No camera. Allow it in the browser’s settings for this site, or paste the code.")


def same_network() -> Node:
    return h("p.room-note", icon("wifi"), _("Everyone on the same Wi-Fi."))


def is_loopback(address: str) -> bool:
    host = address.partition("//")[2].partition("/")[0]
    name = host.partition(":")[0]
    is_numeric = name.startswith("127.") and name.replace(".", "").isdigit()
    return is_numeric or host.startswith("[::1]") or f".{name}".endswith(".localhost")


def names(people: Sequence[Person]) -> list[str]:
    """Each chose alone, so two may have the same."""
    return told_apart([called(person) for person in people])


def sentence(refusal: Refusal) -> str:
    return f"{capitalised(explain(refusal))}."


def scanning(shows: str | None, scans: str | None) -> Node:
    """One phone shows a code to another. Each has its owner's face, where it is known."""
    beam = h("path.room-beam", svg={"d": "M27 13 57 20v4L27 31z"})
    drawing = h(
        "svg",
        beam,
        _phone(1, h("path.room-ink", svg={"d": _SMALL_CODE})),
        _phone(57, h("path.room-line", svg={"d": _VIEWFINDER})),
        svg={"viewBox": "0 0 84 46"},
    )
    return h("div.room-picture", drawing, _owner(shows), _owner(scans), aria_hidden=True)


def _phone(x: int, screen: Node) -> Node:
    return h(
        "g",
        h("rect.room-phone", svg={"width": 26, "height": 44, "rx": 5}),
        h("path.room-line", svg={"d": "M10 4h6"}),
        h("g", screen, svg={"transform": "translate(4.5 11) scale(1.3)"}),
        svg={"transform": f"translate({x} 1)"},
    )


def _owner(face: str | None) -> Child:
    return portrait(face) if face else h("span.portrait.room-someone", icon("person"))
