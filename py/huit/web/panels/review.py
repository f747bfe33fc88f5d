"""The review: stepping through a round while the expert studies it."""

from huit.app.i18n import _
from huit.app.markup import Child, h, to_html, to_text
from huit.app.panels import review as markup
from huit.app.pondering import ponder
from huit.app.review import Review, deals_in_play, open_rounds
from huit.app.words import review as words
from huit.engine.match import Match
from huit.web import dialogs, dom, focus
from huit.web.page import Page

_NAME = "review"
_AFTER_FIRST_PAINT = 0.1  # seconds

_timer = dom.Timer()


class _Viewer:
    """The open dialog."""

    def __init__(self, review: Review, names: list[str]) -> None:
        self.review = review
        self.is_judging = False
        self._names = names
        self._drawn: dict[str, str] = {}

    def open(self) -> None:
        review = self.review
        title = _("Review of round {number}").format(number=review.round + 1)
        frame = markup.frame(review, self._names)
        dialogs.show(_NAME, title, frame, markup.controls(review), self.stop)
        self._drawn.clear()
        self.judge(_AFTER_FIRST_PAINT)

    def go_to(self, number: int) -> None:
        self.review.go_to(number)
        dialogs.tell(None)
        self.draw()
        self.say(markup.announcement(self.review, self._names))

    def judge(self, delay: float = 0) -> None:
        """Have the expert go through the choices that are left, drawing each verdict."""
        self.stop()
        self.is_judging = bool(self.review.unjudged)
        if self.is_judging:
            ponder(_timer, self.review.judge_next(), self._on_judged, _show_progress, delay)
        self.draw()

    def stop(self) -> None:
        _timer.cancel()
        self.is_judging = False

    def draw(self) -> None:
        review, focused = self.review, dom.document.activeElement.id
        for part, content in markup.parts(review, self._names, is_judging=self.is_judging).items():
            if self._drawn.get(part) != (html := to_html(content)):
                dom.find(f"#{part}").innerHTML = self._drawn[part] = html
        slider = dom.find("#review-slider")
        slider.value = review.number
        dom.mark(slider, aria_valuetext=words.step_name(review, review.number))
        dom.mark(dom.find("#review-previous"), aria_disabled=review.number == 0)
        dom.mark(dom.find("#review-next"), aria_disabled=review.number == review.last)
        if retry := dom.find("#review-practise"):
            dom.mark(retry, aria_disabled=not review.can_practise)
        _show_progress(review.share_judged)
        _follow_in_list(review)
        if focused and not dom.by_id("panel").contains(dom.document.activeElement):
            focus.move_to(dom.document.getElementById(focused) or dom.find("#review-next"))

    def say(self, sentences: Child) -> None:
        dom.find("#review-speech").textContent = to_text(sentences)

    def _on_judged(self, _nothing: None) -> None:
        self.judge()
        if not self.is_judging:
            self.say(words.conclusion(self.review))


_viewer: _Viewer


def show(page: Page, _control: dom.Element) -> None:
    open_match(page, page.session.match)


def open_match(page: Page, match: Match) -> None:
    """Review any valid record, but for a round that the person could still play."""
    global _viewer
    rounds = open_rounds(match, deals_in_play(page.session, page.store))
    if not rounds:
        why = _("No round has ended yet. The hands stay hidden while a round can still be played.")
        dialogs.show("no-review", _("Review the round"), h("p", why))
        return
    review = Review(match, rounds)
    _viewer = _Viewer(review, words.names_in(review, page.settings))
    _viewer.open()
    focus.move_to(dom.find("#review-next"))


def choose_round(_page: Page, control: dom.Element) -> None:
    _viewer.review.choose_round(int(control.value))
    _viewer.open()


def step(_page: Page, control: dom.Element) -> None:
    _viewer.go_to(_viewer.review.number + int(control.value))


def jump(_page: Page, control: dom.Element) -> None:
    _viewer.go_to(int(control.value))


def toggle_analysis(_page: Page, _control: dom.Element) -> None:
    if _viewer.is_judging:
        _viewer.stop()
        _viewer.draw()
    else:
        _viewer.judge()


def practise(page: Page, _control: dom.Element) -> None:
    if not _viewer.review.can_practise:
        dialogs.tell(_("Go to one of your own moves first."))
        return
    page.session.open_side("practice", _viewer.review.practice())
    page.open()
    focus.to_next_action()
    page.commentary.remark(_("Practice: this does not count, and your match is waiting."))


def _show_progress(share: float) -> None:
    if bar := dom.find("#review-progress"):
        bar.value = max(bar.value, share)


def _follow_in_list(review: Review) -> None:
    """Mark the list's current step, which is its one stop for the Tab key, and bring it in view."""
    moves, item = dom.find("#review-moves"), dom.find(f"#review-move-{review.number}")
    marks = review.marks
    for number in review.choices:
        dom.find(f"#review-move-{number}").toggleAttribute("data-marked", number in marks)
    if (before := moves.querySelector("[aria-current]")) == item:
        return
    if before:
        dom.mark(before, aria_current=None, tabindex=-1)
    dom.mark(item, aria_current="step", tabindex=0)
    item.scrollIntoView(dom.options(block="nearest"))
    if moves.contains(dom.document.activeElement):
        focus.move_to(item)


def _on_slide(event: dom.DomEvent) -> None:
    if event.target.id == "review-slider":
        _viewer.go_to(int(event.target.value))


def _on_key(event: dom.DomEvent) -> None:
    if dialogs.current() != _NAME or event.ctrlKey or event.metaKey or event.altKey:
        return
    review = _viewer.review
    back, on = review.number - 1, review.number + 1
    targets = {"Home": 0, "End": review.last, "ArrowLeft": back, "ArrowRight": on}
    if event.target.closest("#review-moves"):
        targets |= {"ArrowUp": back, "ArrowDown": on}
    if event.key in targets and event.target.tagName != "SELECT":
        event.preventDefault()
        _viewer.go_to(targets[event.key])


dom.listen(dom.by_id("panel"), "input", _on_slide)
dom.listen(dom.by_id("panel"), "keydown", _on_key)
