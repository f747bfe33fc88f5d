"""Trying one's kept mistakes again. One leaves the list when it is solved on a later day."""

from collections.abc import Callable

from dom import Child
from huit.features.review import mistakes
from huit.features.review.mistakes import Mistake, Mistakes
from huit.kit.device import Calendar
from huit.kit.dialogs import Dialogs
from huit.kit.language import _, ngettext
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import button


def invitation(store: Store, begin: Callable[[], None]) -> Child:
    if not (count := len(mistakes.load(store).waiting)):
        return None
    label = ngettext("Try my mistake again", "Try my {count} mistakes again", count)
    return button(label.format(count=count), begin, symbol="hint", data_testid="try-mistakes")


def try_again(dialogs: Dialogs, store: Store, settings: Settings, calendar: Calendar) -> None:
    from huit.features.review.quiz import Quiz, ask  # the statistics need only the invitation
    from huit.features.review.seating import seating_of

    waiting = sorted(mistakes.load(store, mistakes.replayed).waiting, key=lambda it: it.seen)
    if not waiting:  # found damaged just now, or solved in another tab
        return
    quiz = Quiz(
        [mistakes.mark_of(mistake) for mistake in waiting],
        lambda mark: seating_of(mark.position, store, settings),
        lambda place, is_right: _note(store, waiting[place], calendar, is_right=is_right),
    )
    ask(dialogs, quiz)


def _note(store: Store, mistake: Mistake, calendar: Calendar, *, is_right: bool) -> str:
    today = calendar.today().toordinal()
    is_solved = is_right and today != mistake.seen
    news = (
        Mistakes([], [mistake.key]) if is_solved else Mistakes([mistake._replace(seen=today)], [])
    )
    if not mistakes.add(store, news):
        return _("Your list could not be saved: this browser’s storage is full or turned off.")
    return (
        _("This one leaves your list.")
        if is_solved
        else _("It stays on your list for another day.")
    )
