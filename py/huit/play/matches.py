"""Swapping the match on the table for another, always with a way back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from dom import Node
from huit.engine.length import Target
from huit.engine.match import Match, tagged
from huit.engine.scoring import scoring_of
from huit.engine.tags import Tags
from huit.kit import household
from huit.kit.documents import UNREADABLE
from huit.kit.language import Wording, _
from huit.kit.notices import ABOUT_TABLE, Notices
from huit.kit.storage import Store
from huit.kit.widgets import button
from huit.play import preferences, replaced
from huit.play.host import Host
from huit.play.lengths import as_wanted
from huit.play.links import Deal, is_same_game
from huit.play.session import Session
from huit.play.setup import Setup, begin, seats_dealt
from huit.play.status import is_under_way


class Matches:
    def __init__(
        self,
        session: Session,
        store: Store,
        notices: Notices,
        host: Host,
        uncover: Callable[[], None],
    ) -> None:
        """`uncover` closes whatever hides the table."""
        self._session = session
        self._store = store
        self._notices = notices
        self._host = host
        self._uncover = uncover

    def show(self) -> None:
        """Put the session's match on the table."""
        self._uncover()
        self._host.open()

    def amend(self, match: Match) -> None:
        """The same match with other seats or another length, under any dialog that is open."""
        self._session.update(match)
        self._host.open()

    def start(self, setup: Setup, **changes: Any) -> None:
        """Deal this setup, and prefer it from now on. A length left as it was is no choice."""
        chosen = setup._asdict()
        if setup.target == preferences.preferred(self._store).target:
            del chosen["target"]
        self.choose(**chosen | changes)

    def start_preferred(self) -> None:
        self.choose()

    def choose(self, **changes: Any) -> None:
        """Change some preferences, and deal with them. "Undo" takes back both."""
        before = preferences.choices(self._store)
        if changes:
            preferences.choose(self._store, **changes)
        setup = preferences.preferred(self._store)
        rules, tags = self._session.main_match.rules, self._session.main_match.tags
        is_saved_set = bool(rules.name) and not (tags.linked or tags.challenge)  # since edited
        if changes.keys() == {"target"} and not (
            scoring_of(setup.rules).has_length or is_saved_set
        ):
            # The preferred rules have no length to choose, so it is that of a link's rules.
            setup = setup._replace(rules=rules, players=seats_dealt(rules, setup.players))
        setup = setup._replace(people=household.as_known(self._store, setup.people))
        self.deal(begin(setup))
        for name, new in preferences.choices(self._store).items():
            if new != before[name]:
                self._session.unchosen.setdefault(name, before[name])

    def deal(self, match: Match) -> None:
        self._replace(match, lambda: _("A new match has started."))

    def choose_players(self, players: int) -> None:
        self.choose(players=players)

    def choose_target(self, target: Target) -> None:
        setup = preferences.preferred(self._store)
        self.choose(target=as_wanted(target, setup.rules, setup.players))

    def open_deal(self, deal: Deal) -> None:
        """A link to some cards resumes their match, or else starts it, even for a second time."""
        if is_same_game(self._session.main_match, deal):
            self.leave_side()
        elif waiting := [
            *filter(is_under_way, replaced.of_deal(self._store, replaced.REPLACED, deal))
        ]:
            self._replace(waiting[0], lambda: _("The link has resumed its match."), keep_any=True)
        else:
            match = tagged(begin(*deal), Tags(linked=True))
            self._replace(match, lambda: _("The link has started a new match."), keep_any=True)

    def open_side(self, slot: str, match: Match) -> None:
        self._session.open_side(slot, match)
        self.show()

    def leave_side(self) -> None:
        self._session.leave_side()
        self.show()

    def take_back(self, name: str, *, abandons: bool = True) -> None:
        self._notices.dismiss(ABOUT_TABLE)
        if not self._session.take_back(name, abandons=abandons):
            self._notices.show(ABOUT_TABLE, lambda: _("This match can no longer be opened."))
        self.show()

    def delete(self, name: str) -> Callable[[], None]:
        """Remove a match or a damaged record that was put aside. Returns what puts it back."""

        def write(text: str | None) -> None:
            self._store.set(name, text)
            self._store.retry()  # there may now be room for what could not be saved

        put_back = partial(write, self._store.get(name))
        self._notices.dismiss("unreadable" if name.startswith(UNREADABLE) else ABOUT_TABLE)
        write(None)
        return put_back

    def undo_button(self, put_aside: str, *, abandons: bool = True) -> Node:
        def undo() -> None:
            if self._session.unchosen:
                preferences.choose(self._store, **self._session.unchosen)
            self.take_back(put_aside, abandons=abandons)

        return button(_("Undo"), undo)

    def _replace(self, match: Match, news: Wording, *, keep_any: bool = False) -> None:
        if put_aside := self._session.replace(match, keep_any=keep_any):
            self._notices.show(ABOUT_TABLE, news, lambda: self.undo_button(put_aside))
        else:
            self._notices.reword(ABOUT_TABLE, news)
        self.show()
