"""What the page says where no script may run."""

from huit.app.i18n import _
from huit.app.markup import Child, h


def needs_javascript() -> Child:
    return h("p", _("The game needs JavaScript to start Python. Turn it on, then reload the page."))
