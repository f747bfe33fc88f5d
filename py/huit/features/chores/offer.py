"""Made once, when the person has just felt the chore."""

from collections.abc import Callable

from dom import Node, h
from huit.kit.language import _
from huit.kit.widgets import button, tool


def question() -> str:
    return _("Draw and pass for you?")


def offer(accept: Callable[[], None], decline: Callable[[], None]) -> Node:
    return h(
        "div.offer.chores",
        h("p", question(), id="chores-question"),
        button(_("Yes"), accept, primary=True, data_testid="autodraw-yes"),
        tool("close", _("No, thank you"), decline, data_testid="autodraw-no"),
        id="autodraw-offer",
        data_testid="autodraw-offer",
        role="group",
        aria_labelledby="chores-question",
    )
