"""The choice of rules: the list of sets, and each set's own page."""

from huit.app import preferences, rule_choice, rule_draft, rulebook
from huit.app.i18n import _, pgettext
from huit.app.links import rules_from_token, rules_token
from huit.app.markup import Child, h, weave
from huit.app.panels.rule_sheet import rule_sheet, sheet_foot
from huit.app.panels.rules import create_button, draft_reminder, rule_list, warning
from huit.app.widgets import button
from huit.app.words.names import isolated, rules_name
from huit.engine.rules import Rules
from huit.web import address, dialogs, dom, focus, matches, sharing
from huit.web.page import Page

# The link has left the address, so its set stays on offer in the list for this visit.
_received: list[Rules] = []


def show(page: Page, control: dom.Element = None) -> None:
    """Show the list, at the set that the control names, if it names one."""
    store, preferred = page.store, preferences.preferred(page.store)
    setup, met = preferred._replace(rules=page.session.match.rules), [*_received, preferred.rules]
    draft = rule_draft.kept(store)
    sets = rule_list(setup, rulebook.saved_sets(store), met, rulebook.unreadable(store))
    content = [draft_reminder(draft) if draft else None, sets]
    dialogs.show("rules", _("Rules"), content, create_button(setup.rules))
    if control and (row := dom.find(f'.rule-name[value="{control.value}"]')):
        row.focus()


def show_received(page: Page, rules: Rules) -> None:
    _received.insert(0, rules)
    show_sheet(page, rules, is_received=True)


def read(page: Page, control: dom.Element) -> None:
    show_sheet(page, rules_from_token(control.value))


def show_sheet(page: Page, rules: Rules, *, is_received: bool = False) -> None:
    is_saved = rules in rulebook.saved_sets(page.store)
    content = rule_sheet(rules, is_saved=is_saved, is_received=is_received)
    foot = sheet_foot(rules, preferences.preferred(page.store).players)
    dialogs.show("rule-sheet", rules_name(rules), content, foot)


def play(page: Page, control: dom.Element) -> None:
    start(page, rules_from_token(control.value))


def start(page: Page, rules: Rules) -> None:
    matches.start(page, rule_choice.choose_rules(page.store, rules))


def save(page: Page, control: dom.Element) -> None:
    rules = rules_from_token(control.value)
    show_saved(page, rules, is_safe=rulebook.save(page.store, rules))


def show_saved(page: Page, rules: Rules, *, is_safe: bool) -> None:
    show_sheet(page, rules)
    unsafe = _(
        "This browser’s storage is full or turned off, so these rules will be lost when the page "
        "closes. To keep them, share them as a link."
    )
    dialogs.tell(_("Saved. Your match is unchanged.") if is_safe else warning(unsafe))


def share(_page: Page, control: dom.Element) -> None:
    rules = rules_from_token(control.value)
    text = _("Play Huit américain by these rules: {name}").format(name=rules_name(rules))
    sharing.share(text, address.link_to({"rules": rules_token(rules)}))


def delete(page: Page, control: dom.Element) -> None:
    rules = rules_from_token(control.value)
    rulebook.delete(page.store, rules)
    show(page)
    news = weave(_("Deleted: {name}."), name=isolated(rules_name(rules)))
    offer_undo(news, "panels.rules.save", control.value)


def offer_undo(news: Child, action: str, value: str | None = None) -> None:
    undo = button(pgettext("rules", "Undo"), action, value, symbol="undo", id="rules-undo")
    dialogs.tell(h("span.rule-undo", h("span", news), undo))
    focus.move_to(dom.find("#rules-undo"))
