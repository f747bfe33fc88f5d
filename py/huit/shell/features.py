"""The features that play can do without. Each is imported on first use, and given what it needs."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from dom import Child, h
from huit.engine.length import Target
from huit.engine.match import Match
from huit.engine.rules import Rules
from huit.kit.dialogs import Dialog
from huit.kit.language import _
from huit.kit.names import rules_name
from huit.play.links import Deal
from huit.play.result import Result
from huit.play.scene import Scene
from huit.play.session import Kind
from huit.play.setup import Setup
from huit.play.status import remote_seats
from huit.shell.core import Core
from huit.shell.own_match import OwnMatch
from huit.shell.platform import Platform

if TYPE_CHECKING:
    from huit.features.backup.inbox import Inbox
    from huit.features.challenge.dialog import Challenges
    from huit.features.child.prompts import Prompter
    from huit.features.child.switch import ChildSwitch
    from huit.features.daily.dialog import DailyDialog
    from huit.features.daily.game import DailyGame
    from huit.features.journey.game import Journey
    from huit.features.journey.rewards import Wardrobe
    from huit.features.new_match.form import Tools
    from huit.features.rulebook.dialog import Rulebook
    from huit.features.statistics.habits import Habit
    from huit.play.waiting import Waiting
    from huit.shell.hosting import Hosting
    from huit.shell.visiting import Visiting


class Features:
    def __init__(self, core: Core, platform: Platform, paste_form: Callable[[], Child]) -> None:
        self._core = core
        self._platform = platform
        self._paste_form = paste_form
        self._review_timer = platform.new_timer()
        self._prompter: Prompter | None = None
        self._hosting: Hosting | None = None
        self.visiting: Visiting | None = None  # from the first time that a table is joined
        # The dialogs that an address's fragment opens.
        self.by_fragment: dict[str, Callable[[], None]] = {
            "new": self.new_match,
            "rules": self.rules,
            "settings": self.settings,
            "statistics": self.statistics,
            "backup": self.backup,
            "daily": self.daily,
            "journey": self.journey,
            "history": self.history,
            "review": self.review,
            "help": self.help,
            "room": self.room,
        }

    def kind(self, slot: str) -> Kind | None:
        match slot:
            case Kind.slot:
                return OwnMatch(self._core.store)
            case "daily":
                return self._daily_game
            case "journey":
                return self._journey
            case "practice":
                from huit.features.review.practice import Practice

                return Practice()
        return None

    def help(self) -> None:
        from huit.features.help.text import help_dialog

        sight = self._core.device.scene.sight
        dialog = help_dialog(self._in_force(), sight.view.target, allows_help=sight.allows_help)
        self._core.dialogs.show(dialog)

    def keys(self) -> None:
        from huit.features.help.text import keys_dialog

        self._core.dialogs.show(keys_dialog(allows_help=self._core.device.scene.sight.allows_help))

    def history(self) -> None:
        from huit.features.history.dialog import History

        scene = self._core.device.scene
        self._core.dialogs.open(History(scene.sight, self._core.commentary.names(scene)))

    def settings(self) -> None:
        from huit.features.settings.dialog import settings_dialog
        from huit.features.settings.people import People

        core = self._core
        people = People(
            core.store,
            core.dialogs,
            core.aids,
            core.device.scene.sight,
            lambda is_on, person: self.child_switch.turn(is_on, person),  # noqa: PLW0108 (not imported yet)
            self._won,
        )
        core.dialogs.open(
            lambda: settings_dialog(
                core.settings, core.store, core.dialogs, people, core.languages.wanted, self._won
            )
        )

    def _won(self, kind: str) -> dict[str, str]:
        if self._core.store.get("journey/progress") is None:  # its code can then wait
            return {}
        from huit.features.journey.rewards import earned

        return earned(self._core.store, kind)

    @property
    def child_switch(self) -> "ChildSwitch":
        from huit.features.child.switch import ChildSwitch

        core, is_shared = self._core, self.is_in_room or self._deals_to_guests
        return ChildSwitch(
            core.aids, core.store, core.session, core.device, core.matches, is_shared
        )

    def prompt_child(self, scene: Scene) -> None:
        core, has_child = self._core, self._core.aids.audience(scene).has_child
        is_heard = core.settings["sound"] == "on" and not self._platform.is_hidden()
        if is_heard and (has_child or self._prompter):
            from huit.features.child.prompts import Prompter

            self._prompter = self._prompter or Prompter(self._platform.voice)
            self._prompter.follow(scene, core.commentary.names(scene), has_child=has_child)
        else:
            self.hush()

    def hush(self) -> None:
        if self._prompter:
            self._prompter.stop()

    def known(self) -> None:
        from huit.table.knowledge import knowledge

        scene = self._core.device.scene
        body = knowledge(scene.sight.view, self._core.commentary.names(scene))
        self._core.dialogs.show(Dialog("known", _("Clues"), body, is_text=True))

    def put_aside(self) -> None:
        from huit.features.put_aside.dialog import PutAside

        core, today = self._core, self._platform.calendar.today()
        self.at_home(
            lambda: core.dialogs.open(PutAside(core.store, today, core.matches, core.download))
        )

    def statistics(self) -> None:
        from huit.features.daily.figures import figures
        from huit.features.review.mistakes import invitation
        from huit.features.statistics import history
        from huit.features.statistics.dialog import StatisticsDialog

        core, calendar = self._core, self._platform.calendar
        mistakes = partial(invitation, core.store, self._try_mistakes)
        dialog = StatisticsDialog(
            core.dialogs, core.store, core.settings, calendar, self.review, core.download
        )
        daily = figures(core.store, calendar.today())
        show = partial(dialog.open, core.session.main_match, daily, mistakes)
        self._waiting.run(_("Statistics"), history.loading(core.store), show)

    def _try_mistakes(self, habit: "Habit | None") -> None:
        from huit.features.review.quiz import try_mistakes

        core = self._core
        try_mistakes(core.dialogs, core.store, core.settings, self._platform.calendar, habit)

    def review(self, match: Match | None = None) -> None:
        """A match as a whole or, given none, the last round of the one on the table."""
        from huit.features.daily import attempts
        from huit.features.review.dialog import Page, open_review
        from huit.features.review.practice import practise

        core, session, is_whole = self._core, self._core.session, match is not None
        if not (match := match or self.match_on_table):
            why = h("p", _("You can review this match once it has ended."))
            core.dialogs.show(Dialog("no-review", _("Review the round"), why))
            return
        is_for_real = is_whole or core.kind.is_for_real
        at_hand = [session.match, session.main_match, *attempts.every(session, core.store)]

        def try_again(position: Match) -> None:
            self.at_home(partial(practise, core.matches, core.commentary.remark, position))

        calendar, is_roomy = self._platform.calendar, self._platform.is_roomy
        timer = self._review_timer
        page = Page(core.dialogs, core.store, core.settings, calendar, timer, try_again, is_roomy)
        open_review(page, match, at_hand, is_for_real=is_for_real, is_whole=is_whole)

    @property
    def match_on_table(self) -> Match | None:
        """A guest has it only once it has ended."""
        return self.visited.record if self.visited else self._core.session.match

    def new_match(self) -> None:
        if self.hosting:
            self.hosting.dialog.open_new()
        else:
            self.at_home(self._open_sheet)

    def _open_sheet(self) -> None:
        from huit.features.new_match.dialog import Sheet
        from huit.features.new_match.table import Table, last_table

        core = self._core
        table = last_table(core.store, core.session.main_match, core.settings["name-0"])

        def deal(setup: Setup, **changes: object) -> None:
            self._with_no_room(partial(core.matches.start, setup, **changes))

        def on_phones(terms: Table) -> None:
            self._open_room().dialog.open_new(terms)

        Sheet(table, self._tools, deal, on_phones, self.join).open()

    def deal_again(self) -> None:
        if self.hosting:
            self.hosting.deal_again()
        elif self._deals_to_guests:  # with them, or without?
            self._open_sheet()
        else:
            self._core.matches.start_preferred()

    def choose_target(self, target: Target) -> None:
        (self._open_room() if self._deals_to_guests else self._core.matches).choose_target(target)

    @property
    def _deals_to_guests(self) -> bool:
        """Their seats outlast the room, which a reload closes."""
        core = self._core
        return not core.is_visiting and bool(self.hosting or remote_seats(core.session.main_match))

    @property
    def hosting(self) -> "Hosting | None":
        """While a room is open."""
        return self._hosting if self._hosting and self._hosting.is_open else None

    @property
    def visited(self) -> "Visiting | None":
        """While the device answers to another host."""
        return self.visiting if self._core.is_visiting else None

    @property
    def is_in_room(self) -> bool:
        is_joining = self.visiting is not None and self.visiting.dialog.is_open
        return self.hosting is not None or self._core.is_visiting or is_joining

    def room(self) -> None:
        def show() -> None:
            self._open_room().dialog.open()

        self.at_home(show)

    def _open_room(self) -> "Hosting":
        from huit.shell.hosting import Hosting

        self._hosting = self.hosting or Hosting(self._core, self._platform, self._tools, self.join)
        return self._hosting

    def join(self, invitation: str | None = None) -> None:
        """Someone else's table. With no invitation, one is to be scanned."""
        from huit.shell.visiting import Visiting

        self.visiting = self.visiting or Visiting(self._core, self._platform)
        self._with_no_room(partial(self.visiting.dialog.open, invitation))

    def at_home(self, action: Callable[[], None]) -> None:
        """For whatever may put another match on the table: a guest is first asked to leave."""

        def go_on() -> None:
            if not self._core.session.is_owner:
                self._core.take_over()
            action()

        if self.visited:
            self.visited.ask_to_leave(go_on)
        else:
            action()

    def _with_no_room(self, action: Callable[[], None]) -> None:
        if self.hosting:
            self.hosting.dialog.ask_to_close(action)
        else:
            action()

    @cached_property
    def _tools(self) -> "Tools":
        from huit.features.new_match.form import Tools
        from huit.features.new_match.lengths import Lengths

        core = self._core
        lengths = Lengths(self._platform.new_timer(), core.settings, self._platform.redraw)
        return Tools(core.dialogs, core.store, core.settings, lambda: self.rulebook, lengths)

    def rules(self) -> None:
        self.rulebook.open()

    def home_rules(self) -> None:
        self.rulebook.ask()

    @cached_property
    def rulebook(self) -> "Rulebook":
        from huit.features.rulebook.dialog import Rulebook

        core, outbox = self._core, self._platform.outbox

        def start(setup: Setup) -> None:
            if self._deals_to_guests:
                self._open_room().deal_again(setup.rules)
            else:
                self.at_home(partial(core.matches.start, setup))

        return Rulebook(core.dialogs, core.store, outbox, core.session, self._in_force, start)

    def daily(self) -> None:
        self.at_home(self._daily.open)

    def follow_daily(self, deal: Deal) -> bool:
        return self._daily.follow(deal)

    @cached_property
    def _daily(self) -> "DailyDialog":
        from huit.features.daily.dialog import DailyDialog

        core = self._core
        return DailyDialog(
            core.dialogs,
            core.session,
            core.store,
            self._platform.calendar,
            self._daily_game,
            core.matches.show,
            self._offer_challenge,
        )

    @cached_property
    def _daily_game(self) -> "DailyGame":
        from huit.features.daily.game import DailyGame

        core, platform = self._core, self._platform
        return DailyGame(
            core.session, core.store, platform.calendar, platform.new_timer(), platform.redraw
        )

    def journey(self) -> None:
        from huit.features.journey.dialog import JourneyDialog

        core = self._core
        self.at_home(JourneyDialog(core.dialogs, self._journey, self.wardrobe).open)

    @cached_property
    def wardrobe(self) -> "Wardrobe":
        from huit.features.journey.rewards import Wardrobe

        return Wardrobe(self._core.settings, self._core.store)

    @property
    def journey_on_table(self) -> "Journey | None":
        return self._journey if self._core.kind.slot == "journey" else None

    @property
    def game_name(self) -> str | None:
        """Of a stage on the table, whose rules would pass for house rules."""
        if not self.journey_on_table:
            return None
        from huit.features.journey.attempts import stage_of
        from huit.features.journey.ideas import game_name

        stage = stage_of(self._core.session.match)
        return game_name(stage) if stage else None

    def _in_force(self) -> Rules:
        """Under the name that the table gives them."""
        rules, name = self._core.device.scene.sight.view.rules, self.game_name
        return rules._replace(name=name) if name and name != rules_name(rules) else rules

    @cached_property
    def _journey(self) -> "Journey":
        from huit.features.journey.game import Journey

        core = self._core
        return Journey(core.session, core.store, core.aids, core.matches.show)

    def challenge(self) -> None:
        self._challenges.offer_table()

    def _offer_challenge(self, match: Match, result: Result | None) -> None:
        self._challenges.offer(match, result)

    def read_challenge(self, parameters: Mapping[str, str], fragment: str) -> Callable[[], None]:
        """What the link does, or a `Refusal`."""
        from huit.features.challenge.link import read_challenge

        return partial(self._challenges.receive, read_challenge(parameters, fragment))

    @cached_property
    def _challenges(self) -> "Challenges":
        from huit.features.challenge.dialog import Challenges

        core = self._core
        return Challenges(
            core.dialogs,
            core.notices,
            core.session,
            core.store,
            core.matches,
            self._platform.calendar,
            self._platform.outbox,
            self._paste_form,
        )

    def backup(self) -> None:
        from huit.features.backup.dialog import BackupDialog

        core, platform = self._core, self._platform
        BackupDialog(
            core.dialogs,
            core.session,
            core.store,
            core.settings,
            platform.calendar,
            platform.outbox,
            platform.pick_file,
            self._waiting,
        ).open()

    @cached_property
    def _waiting(self) -> "Waiting":
        from huit.play.waiting import Waiting

        return Waiting(self._core.dialogs, self._platform.new_timer())

    @cached_property
    def inbox(self) -> "Inbox":
        from huit.features.backup.inbox import Inbox

        core = self._core
        return Inbox(
            core.dialogs,
            core.notices,
            core.session,
            core.store,
            core.settings,
            core.matches,
            self.review,
            core.may_save,
            self.at_home,
            self._waiting,
        )
