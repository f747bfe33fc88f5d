"""What the page says where no script may run."""

from dom import Child, h
from huit.kit.language import _


def needs_javascript() -> Child:
    return h("p", _("The game needs JavaScript to start Python. Turn it on, then reload the page."))
