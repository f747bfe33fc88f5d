"""What became of a file that the game offered."""

from typing import Literal, TypeAlias

from huit.app.i18n import _
from huit.app.markup import Child, h, weave

Delivery: TypeAlias = Literal["downloaded", "shared", "cancelled", "failed"]


def delivery_news(delivery: Delivery, name: str) -> Child:
    templates = {
        "downloaded": _("Look for {file} among your downloads."),
        "shared": _("{file} has been handed to the app that you chose."),
        "cancelled": _("Sharing was cancelled: {file} has not been saved."),
        "failed": _("The share sheet refused {file}, so it has not been saved. Try again."),
    }
    return weave(templates[delivery], file=h("strong", name))
