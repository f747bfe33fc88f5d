"""The host's side of a room, from its opening to its closing. It outlives its dialog."""

from collections.abc import Callable

from huit.engine.length import Target
from huit.engine.match import tagged
from huit.engine.rules import Rules
from huit.engine.tags import Tags
from huit.features.new_match.form import Tools
from huit.features.new_match.table import last_table
from huit.features.room.host_dialog import HostActions, HostDialog
from huit.features.room.room import Room
from huit.kit import household
from huit.play import replaced
from huit.play.lengths import as_wanted, length_for
from huit.play.setup import Setup, begin, setup_of
from huit.play.status import people_of, remote_seats
from huit.shell.core import Core
from huit.shell.platform import Platform


class Hosting:
    def __init__(
        self, core: Core, platform: Platform, tools: Tools, join: Callable[[], None]
    ) -> None:
        self._core = core
        self.is_open = True
        ended = core.store.names(replaced.ENDED)
        self.room = Room(
            platform.network,
            core.host,
            core.session,
            platform.new_timer(),
            platform.redraw,
            earlier=replaced.stored_match(core.store, ended[-1]) if ended else None,
        )
        self.dialog = HostDialog(
            self.room,
            platform.network,
            platform.outbox,
            tools,
            match=lambda: core.session.main_match,
            sight=lambda: core.device.scene.sight,
            actions=HostActions(self._deal, core.host.stand_in, self._carry_on, self.close, join),
        )

    def deal_again(self, rules: Rules | None = None) -> None:
        """For the same people. Other rules bring their own length, unless one was chosen."""
        match = self._core.session.main_match
        rules, players = rules or match.rules, len(match.seats)
        wanted = as_wanted(match.target, match.rules, players)
        self._deal_like_last(rules, length_for(wanted, rules, players))

    def choose_target(self, target: Target) -> None:
        self._deal_like_last(self._core.session.main_match.rules, target)

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.room.close()

    def _deal_like_last(self, rules: Rules, target: Target) -> None:
        """If someone has come or gone since, the table is to be laid again."""
        match = self._core.session.main_match
        people, remote = people_of(match), remote_seats(match)
        guests = {it.person.id: it.person for it in self.room.guests if it.person and it.is_there}
        seated = {it.id for seat, it in enumerate(people) if it and seat in remote}
        if not seated or seated != guests.keys() or rules.table_obstacle(len(people)):
            table = last_table(self._core.store, match, "")
            wanted = as_wanted(target, rules, len(people))
            self.dialog.open_new(table._replace(rules=rules, wanted=wanted))
            return
        setup = setup_of(match)
        known = household.as_known(self._core.store, setup.people)
        everyone = tuple(guests.get(it.id, it) for it in known)
        self._deal(setup._replace(people=everyone, rules=rules, target=target), remote)

    def _deal(self, setup: Setup, remote: tuple[int, ...]) -> None:
        """Always on fresh cards: whoever knew the number would know every hand."""
        match = begin(setup._replace(open_hands=False))
        self._core.matches.deal(tagged(match, Tags(remote=remote)))

    def _carry_on(self) -> None:
        session = self._core.session
        session.leave_side()
        tags = session.match.tags._replace(remote=(), open_hands=False)
        session.update(session.match._replace(tags=tags))
        self._core.matches.show()
