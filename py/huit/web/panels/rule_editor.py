"""The rule editor. Every change goes into the stored draft at once."""

from functools import cache

from huit.app import preferences, rule_choice, rule_draft
from huit.app.i18n import _
from huit.app.links import rules_from_token
from huit.app.markup import to_html, to_text
from huit.app.panels import rule_editor as forms
from huit.app.rule_draft import Draft
from huit.engine.cards import Rank
from huit.engine.presets import CLASSIC
from huit.web import dialogs, dom
from huit.web.page import Page
from huit.web.panels import rules

_draft = Draft(CLASSIC)  # the one on screen, or the last that was
_rank: Rank | None = None  # the rank whose form is open
_discarded: Draft | None = None


def copy(page: Page, control: dom.Element) -> None:
    _begin(page, rule_draft.copy_of(page.store, rules_from_token(control.value)))


def edit(page: Page, control: dom.Element) -> None:
    saved = rules_from_token(control.value)
    _begin(page, Draft(saved, replaces=saved))


def resume(page: Page, _control: dom.Element) -> None:
    _open(page, rule_draft.kept(page.store) or _draft)


def start_afresh(page: Page, _control: dom.Element) -> None:
    rule_draft.keep(page.store, None)
    _open(page, _draft)


def discard(page: Page, _control: dom.Element) -> None:
    global _discarded
    _discarded = rule_draft.kept(page.store)
    rule_draft.keep(page.store, None)
    rules.show(page)
    rules.offer_undo(_("Draft discarded."), "panels.rule_editor.restore")


def restore(page: Page, control: dom.Element) -> None:
    rule_draft.keep(page.store, _discarded)
    resume(page, control)


def open_rank(page: Page, control: dom.Element) -> None:
    global _rank
    _rank = control.value
    _draw(page)


def close_rank(page: Page, _control: dom.Element) -> None:
    rank = _rank
    _open(page, _draft)
    dom.find(f"#rank-{rank}").focus()


def rename(page: Page, control: dom.Element) -> None:
    _update(page, _draft.named(control.value))


def change(page: Page, control: dom.Element) -> None:
    value = control.checked if control.type == "checkbox" else forms.read_control(control.value)
    term = {control.name: value}
    _update(page, _draft.with_role(_rank, **term) if _rank else _draft.with_terms(**term))
    if control.tagName != "SELECT":
        _draw(page)
        return
    # A list is left in place: redrawn, it would forget the first digit of a number being typed.
    if _rank:
        dom.find("#rank-preview").innerHTML = to_html(forms.rank_preview(_draft.rules, _rank))
    else:
        dom.by_id("panel-foot").innerHTML = to_html(forms.game_foot(_draft, _players(page)))
    _tell_verdict()


def save(page: Page, _control: dom.Element) -> None:
    if _draft.obstacle:
        dialogs.tell(forms.verdict(_draft))
    else:
        saved, is_safe = rule_choice.save_draft(page.store, _draft, page.session.match.rules)
        rules.show_saved(page, saved, is_safe=is_safe)


def play(page: Page, _control: dom.Element) -> None:
    if _draft.obstacle:
        dialogs.tell(forms.verdict(_draft))
    else:
        saved, _is_safe = rule_draft.finish(page.store, _draft)  # the notice tells of a failure
        rules.start(page, saved)


def _begin(page: Page, draft: Draft) -> None:
    """There is one draft at a time, so ask before another takes its place."""
    global _draft
    unsaved = rule_draft.kept(page.store)
    if unsaved is None:
        _open(page, draft)
        return
    _draft = draft
    dialogs.show("rule-conflict", _("Rules"), forms.draft_question(unsaved))


def _open(page: Page, draft: Draft) -> None:
    global _draft, _rank
    _draft, _rank = draft, None
    _follow_typing(page)
    _draw(page)


def _update(page: Page, draft: Draft) -> None:
    global _draft
    if draft != _draft:
        _draft = draft
        rule_draft.keep(page.store, draft)


def _draw(page: Page) -> None:
    if _rank:
        form = forms.rank_form(_draft.rules, _rank)
        dialogs.show("rank-editor", forms.rank_title(_rank), form, forms.rank_foot())
    else:
        foot = forms.game_foot(_draft, _players(page))
        dialogs.show("rule-editor", _("House rules"), forms.game_form(_draft.rules), foot)
    _tell_verdict()


def _tell_verdict() -> None:
    verdict = forms.verdict(_draft, with_tables=_rank is None)
    if to_text(verdict) != dom.by_id("panel-status").textContent:  # or it is read out again
        dialogs.tell(verdict)


def _players(page: Page) -> int:
    return preferences.preferred(page.store).players


@cache
def _follow_typing(page: Page) -> None:
    """A text field reports a change only once it is left, which is too late for a reload."""

    def on_input(event: dom.DomEvent) -> None:
        if event.target.id == "field-rules-name":
            rename(page, event.target)

    dom.listen(dom.by_id("panel-body"), "input", on_input)
