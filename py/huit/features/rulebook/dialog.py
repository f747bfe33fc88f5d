"""The choice of rules: the list of sets, each set's own page, and the way into the editor."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dom import Child, Node, h, weave
from huit.engine.presets import CLASSIC, preset_name
from huit.engine.rules import Rules
from huit.features.rulebook import draft, saved
from huit.features.rulebook.draft import Draft
from huit.features.rulebook.listing import Listing, play_label, table_limit, warning
from huit.kit.device import Outbox
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.house_rules.origins import introduction
from huit.kit.language import _, explain, pgettext
from huit.kit.names import rules_name, rules_names
from huit.kit.rule_guide import guide
from huit.kit.storage import Store
from huit.kit.widgets import button, isolated
from huit.play import preferences
from huit.play.links import rules_token
from huit.play.session import Session
from huit.play.setup import Setup

if TYPE_CHECKING:
    from huit.features.rulebook.interview import Interview

_FIRST_SHOWN, _MORE_SHOWN = 10, 30  # of the saved sets


class Errand(NamedTuple):
    """A table that is not dealt yet has come for its rules."""

    players: int
    rules: Rules  # those that it has chosen
    choose: Callable[[Rules], None]
    play: Callable[[Rules], None]


class Rulebook:
    """From the bottom, its dialogs are the list, the questions or a set's page, and the editor."""

    def __init__(
        self,
        dialogs: Dialogs,
        store: Store,
        outbox: Outbox,
        session: Session,
        in_force: Callable[[], Rules],
        start: Callable[[Setup], None],
    ) -> None:
        self._dialogs = dialogs
        self._store = store
        self._outbox = outbox
        self._session = session
        self._in_force = in_force
        self._start = start
        # A link has left the address, so its set stays on offer in the list for this visit.
        self._received: list[Rules] = []
        self._errand: Errand | None = None
        self._last_read: Rules | None = None
        self._shown = _FIRST_SHOWN
        self._is_page_open = False
        self._interview: Interview | None = None

    def open(self, errand: Errand | None = None) -> None:
        self._errand, self._last_read, self._shown = errand, None, _FIRST_SHOWN
        if errand:
            self._read(errand.rules)
        else:
            self._dialogs.open(self._list)

    def ask(self, errand: Errand | None = None) -> None:
        """Find the family's rules by a few questions."""
        from huit.features.rulebook.interview import Exits, Interview

        self._errand, self._last_read = errand, None
        exits = Exits(self._play, self._edit_found, self._to_list)
        self._interview = Interview(self._dialogs, self._players, exits)
        self._interview.start()

    def _edit_found(self, rules: Rules) -> None:
        self._begin(Draft(rules) if rules.name else draft.copy_of(self._store, rules))

    def receive(self, rules: Rules) -> None:
        self._errand, rules = None, saved.named_apart(self._store, rules)
        if rules not in saved.saved_sets(self._store):
            self._received.append(rules)
        self._read(rules, is_received=True)

    @property
    def _players(self) -> int:
        return (self._errand or preferences.preferred(self._store)).players

    def _names(self, *others: Rules) -> dict[Rules, str]:
        """Of the sets on offer. A match keeps the version that it began with, beside the new."""
        in_force, preferred = self._in_force(), preferences.preferred(self._store).rules
        chosen = [*saved.saved_sets(self._store), preferred, *self._received]
        names = rules_names([*chosen, in_force, *others])
        if in_force not in chosen and names[in_force] != rules_name(in_force):
            names[in_force] = _("{name} (this match)").format(name=rules_name(in_force))
        return names

    def _list(self) -> Dialog:
        store, in_force, reminder = self._store, self._in_force(), self._reminder()
        listing = Listing(
            self._names(),
            in_force,
            (self._errand or preferences.preferred(store)).rules,
            self._players,
            self._read,
            self._play,
            partial(self.ask, self._errand),
            self._shown,
            self._show_more,
            self._last_read,
            is_for_new_table=bool(self._errand),
            is_read_from_top=bool(reminder),
        )
        damage = _("A saved rule set cannot be opened: {cause}. It has been kept, untouched.")
        body = [
            reminder,
            listing.of(saved.saved_sets(store)),
            [warning(damage.format(cause=explain(cause))) for cause in saved.unreadable(store)],
        ]
        model = self._errand.rules if self._errand else in_force
        create = button(_("Make my own rules"), partial(self._adapt, model), symbol="edit")
        return Dialog("rules", _("Rules"), body, create)

    def _show_more(self, first: Rules) -> None:
        self._shown, self._last_read = self._shown + _MORE_SHOWN, first

    def _reminder(self) -> Node | None:
        unsaved = draft.kept(self._store)
        discard = button(pgettext("draft", "Discard"), self._discard_draft)
        return _draft_reminder(unsaved, partial(self._edit, unsaved), discard) if unsaved else None

    def _read(self, rules: Rules, *, is_received: bool = False) -> None:
        """Open a set's page, in place of any other's."""

        def on_close() -> None:
            self._is_page_open = False

        if self._interview:
            self._interview.leave()
        if self._is_page_open:
            self._dialogs.back()
        self._last_read, self._is_page_open = rules, True
        self._dialogs.open(partial(self._page, rules, is_received), on_close)

    def _to_list(self) -> None:
        """From a set's page or the first question, which may have no list beneath."""
        self._dialogs.back()
        if self._dialogs.view != self._list:
            self._dialogs.open(self._list)

    def _page(self, rules: Rules, is_received: bool) -> Dialog:
        topics, origin = guide(rules, "h3"), introduction(rules)
        arrival = _("These rules came in a link. Your match stays as it is unless you play them.")
        body = [
            self._reminder(),
            h("p", arrival) if is_received else None,
            h("p.muted", origin) if origin else None,
            h("div.rule-tools", self._tools(rules)),
            table_limit(rules),
            # The special cards are what tells one set from another.
            h("div.guide", topics.pop("effects"), topics.values()),
        ]
        foot = h(
            "div.rule-foot.button-row",
            button(_("All rules"), self._to_list, symbol="rules"),
            button(play_label(rules, self._players), partial(self._play, rules), primary=True),
        )
        return Dialog("rule-sheet", self._names(rules)[rules], body, foot)

    def _tools(self, rules: Rules) -> list[Node]:
        def tool(label: str, action: Callable[[Rules], None], symbol: str) -> Node:
            return button(label, partial(action, rules), symbol=symbol)

        share = tool(pgettext("rules", "Share"), self._share, "share")
        if rules in saved.saved_sets(self._store):
            return [
                tool(pgettext("rules", "Edit"), lambda it: self._begin(Draft(it, it)), "edit"),
                share,
                tool(pgettext("rules", "Copy"), self._adapt, "new"),
                tool(pgettext("rules", "Delete"), self._delete, "trash"),
            ]
        adapt = tool(pgettext("rules", "Adapt"), self._adapt, "edit")
        save = tool(pgettext("rules", "Save"), self._save, "download")
        return [adapt, share] if preset_name(rules) else [save, adapt, share]

    def _play(self, rules: Rules) -> None:
        """A set that is played is saved, so that it outlasts the next choice."""
        if not preset_name(rules):
            rules, _is_safe = self._keep(rules)
        if self._errand:
            self._choose(rules)
            self._errand.play(rules)
        else:
            self._start(preferences.preferred(self._store)._replace(rules=rules))

    def _choose(self, rules: Rules) -> None:
        if errand := self._errand:
            errand.choose(rules)
            self._errand = errand._replace(rules=rules)

    def _follow(self, old: Rules, new: Rules) -> Callable[[], None]:
        """Whatever would have dealt one set deals the other. Returns what takes that back."""
        is_preferred = preferences.preferred(self._store).rules == old
        is_chosen = self._errand and self._errand.rules == old
        is_undo_target = self._session.unchosen.get("rules") == old

        def put(rules: Rules) -> None:
            if is_preferred:
                preferences.choose(self._store, rules=rules)
            if is_chosen:
                self._choose(rules)
            if is_undo_target:
                self._session.unchosen["rules"] = rules

        put(new)
        return partial(put, old)

    def _keep(self, rules: Rules) -> tuple[Rules, bool]:
        """Returns the set as it is saved, and whether it outlives this visit."""
        kept = saved.named_apart(self._store, rules)
        self._received = [it for it in self._received if it != rules]
        is_safe = saved.save(self._store, kept)
        self._follow(rules, kept)
        return kept, is_safe

    def _share(self, rules: Rules) -> None:
        text = _("Play Huit américain by these rules: {name}").format(name=rules_name(rules))
        self._outbox.share_link(text, {"rules": rules_token(rules)})

    def _save(self, rules: Rules) -> None:
        self._show_saved(*self._keep(rules))

    def _show_saved(self, rules: Rules, is_safe: bool) -> None:
        self._read(rules)
        unsafe = _(
            "This browser’s storage is full or turned off, so these rules will be lost when the "
            "page closes. To keep them, share them as a link."
        )
        self._dialogs.tell(_("Saved. Your match is unchanged.") if is_safe else warning(unsafe))

    def _delete(self, rules: Rules) -> None:
        news = weave(_("Deleted: {name}."), name=isolated(self._names(rules)[rules]))
        key = saved.key_of(self._store, rules)
        saved.delete(self._store, rules)
        take_back = self._follow(rules, CLASSIC)

        def undo() -> None:
            take_back()
            self._show_saved(rules, saved.restore(self._store, key, rules))

        self._last_read = None
        self._to_list()
        self._offer_undo(news, undo)

    def _discard_draft(self) -> None:
        if discarded := draft.kept(self._store):
            draft.keep(self._store, None)
            self._offer_undo(_("Draft discarded."), partial(self._take_up, discarded, discarded))

    def _offer_undo(self, news: Child, action: Callable[[], None]) -> None:
        undo = button(pgettext("rules", "Undo"), action, symbol="undo", autofocus=True)
        self._dialogs.tell(h("span.button-row", h("span", news), undo))

    def _adapt(self, rules: Rules) -> None:
        self._begin(draft.copy_of(self._store, rules))

    def _begin(self, new: Draft) -> None:
        """There is one draft at a time, so ask before another takes its place."""

        def answer(chosen: Draft, stored: Draft | None) -> None:
            self._dialogs.back()
            self._take_up(chosen, stored)

        if unsaved := draft.kept(self._store):
            afresh = button(_("Replace it with a new one"), partial(answer, new, None))
            question = _draft_reminder(unsaved, partial(answer, unsaved, unsaved), afresh)
            self._dialogs.show(Dialog("rule-conflict", _("Rules"), question))
        else:
            self._edit(new)

    def _take_up(self, chosen: Draft, stored: Draft | None) -> None:
        draft.keep(self._store, stored)
        self._edit(chosen)

    def _edit(self, chosen: Draft) -> None:
        from huit.features.rulebook.editor import Editor

        def save(done: Draft) -> None:
            self._show_saved(*self._finish(done))

        def play(done: Draft) -> None:
            self._play(self._finish(done)[0])

        editor = Editor(chosen, self._players, self._dialogs, self._store, save, play)
        self._dialogs.open(editor.game_form)

    def _finish(self, done: Draft) -> tuple[Rules, bool]:
        """Leave the editor with a saved set. Returns it, and whether it outlives this visit."""
        rules, is_safe = draft.finish(self._store, done)
        self._dialogs.back()
        if done.replaces:
            self._follow(done.replaces, rules)
        else:
            self._choose(rules)
        if done.replaces == self._session.match.rules:  # a link's are in force, yet not preferred
            preferences.choose(self._store, rules=rules)
        return rules, is_safe


def _draft_reminder(unsaved: Draft, resume: Callable[[], None], way_out: Node) -> Node:
    name = h("strong", isolated(unsaved.terms.name or _("My rules")))
    return h(
        "div.rule-draft",
        h("p", weave(_("You have an unsaved draft: {name}."), name=name)),
        h("div.button-row", button(_("Resume"), resume, primary=True), way_out),
    )
