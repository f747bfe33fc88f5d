"""A person's chance of winning across the match, and the sum that it comes to."""

from collections.abc import Callable, Iterable
from functools import partial

from dom import Node, h, to_text
from huit.features.review.mistakes import Mark
from huit.features.review.study import Account
from huit.features.review.words import change, percent
from huit.kit.language import _, all_of, pgettext
from huit.kit.widgets import icon
from huit.players.analysis import POINT, in_points


def chart(account: Account, go_to: Callable[[Mark], None]) -> Node:
    """In a box of 100 by 100, which the styles stretch. What a choice cost is a drop in gold."""
    step = 100 / max(len(account.line) - 1, 1)
    spots = [
        (f"{n * step:.1f}", 100 - moment.chance / POINT, 100 - moment.left / POINT, moment.choice)
        for n, moment in enumerate(account.line)
    ]
    line = "M" + "L".join(f"{x} {top:.1f}V{low:.1f}" for x, top, low, _choice in spots)
    drops = (f"M{x} {top:.1f}V{low:.1f}" for x, top, low, it in spots if it and in_points(it.cost))
    drawing = h(
        "svg",
        _path("chance-area", [line, "V100H0Z"]),
        _path("chance-grid", ["M0 0H100", *(f"M{x} 0V100" for x, *_ys, it in spots if not it)]),
        _path("race-goal", ["M0 50H100"]),
        _path("chance-line", [line]),
        _path("chance-drops", drops),
        svg={"viewBox": "0 0 100 100", "preserveAspectRatio": "none"},
    )
    marked = [spot for mark in account.marks for spot in spots if spot[-1] is mark]
    pins = [  # For a finger. By turns over and under the line, since two may be side by side.
        h(
            "span.chance-pin",
            h("span.match-number", n + 1),
            style=f"left:{x}%;top:{low if n % 2 else top:.1f}%",
            data={"under": bool(n % 2)},
            on_click=partial(go_to, account.marks[n]),
        )
        for n, (x, top, low, _choice) in enumerate(marked)
    ]
    scale = h(
        "span.chance-scale", h("span", icon("trophy")), h("span", percent(50)), h("span", "0")
    )
    between = [percent(in_points(it.chance)) for it in account.line if not it.choice]
    described = _("From round to round: {chances}.").format(chances=to_text(all_of(between)))
    return h("div.race.chance-chart", scale, drawing, pins, role="img", aria_label=described)


def ledger(account: Account) -> Node:
    """Whatever the person's choices did not do is put down to the cards and the other players."""
    start, end = in_points(account.line[0].chance), in_points(account.line[-1].left)
    terms = {
        "start": (pgettext("chance", "Start"), percent(start)),
        "cards": (_("Cards and opponents"), change(end - start + account.lost)),
        "choices": (_("Choices"), change(-account.lost)),
        "end": (pgettext("chance", "End"), f"= {percent(end)}"),
    }
    entries = [
        h("div", h("dt", name), h("dd", value), data={"term": term})
        for term, (name, value) in terms.items()
    ]
    return h("dl.chance-ledger", entries, data_testid="ledger")


def _path(name: str, strokes: Iterable[str]) -> Node:
    return h(f"path.{name}", svg={"d": "".join(strokes)})
