"""A place to paste a link: on an iPhone, links open in Safari and never in the installed game."""

from huit.app.i18n import _, explain
from huit.app.markup import Node, h
from huit.engine.refusal import Refusal

FIELD = "pasted-link"


def paste_form() -> Node:
    box = h("input", type="text", id=FIELD, inputmode="url", autocomplete="off", enterkeyhint="go")
    return h(
        "form.paste",
        h("label.field", h("span", _("Received a link? Paste it here")), box),
        h("button.button", _("Open"), data_action="panels.paste.open_link"),
    )


def refusal_text(refusal: Refusal) -> str:
    return _("This text cannot be used: {cause}.").format(cause=explain(refusal))
