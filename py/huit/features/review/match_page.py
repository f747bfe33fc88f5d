"""The review of a match as a whole: its scores, the quality of its choices, and the costliest."""

from collections.abc import Callable, Sequence
from functools import partial

from dom import Child, Node, h, weave
from huit.engine.rules import BIG_TABLE
from huit.features.review import words
from huit.features.review.board import Seating
from huit.features.review.mistakes import Fate, Mark
from huit.features.review.steps import Review
from huit.features.review.study import Findings
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _
from huit.kit.score_chart import chart, finishers
from huit.kit.widgets import icon, isolated, unseen


def match_page(
    review: Review, seating: Seating, fate: Fate, progress: Node, go_to: Callable[[Mark], None]
) -> Node:
    rows = [h("li", _row(review, mark, seating.names, go_to)) for mark in review.marks_on_show]
    marks = h("ul.match-marks", rows, data_testid="costliest") if rows else None
    said: Child = [progress, marks]
    if review.has_expert and (findings := review.findings):
        said = [
            _quality(review, findings, seating.names, fate),
            h("h3", _("The costliest choices")) if rows else None,
            marks or h("p", words.conclusion(review, findings, seating.names)),
        ]
    below = h("div.match-findings", said, data={"judged": review.has_expert})
    return h("div.match-page", _scores(review, seating), below, key="match")


def quality_words(review: Review, findings: Findings, names: Sequence[str]) -> list[Child]:
    template = _("Quality of your choices: {figure} out of 100.")
    if review.you is None:
        template = _("Quality of {name}’s choices: {figure} out of 100.")
    return [
        weave(template, name=isolated(names[seat]), figure=figure)
        for seat, figure in findings.quality.items()
    ]


def _scores(review: Review, seating: Seating) -> Node:
    course, race = review.course, None
    if course.scale and course.rounds:
        race = chart(course, course.target, seating.names, _("How the scores went."))
    totals = finishers(
        course, seating.names, seating.faces, lambda n: h("strong", course.totals[-1][n])
    )
    return h(
        "div.match-scores.felt",
        h("p", words_of(course.scoring).with_unit(_("The scores"))),
        h("div", race, totals),
        data_testid="match-scores",
        data={"big": len(seating.names) >= BIG_TABLE},
    )


def _quality(review: Review, findings: Findings, names: Sequence[str], fate: Fate) -> Child:
    if not findings.quality:
        too_few = _("There were too few choices for a mark out of 100.")
        return h("p.muted", too_few) if findings.choosers else None
    figures = [
        h(
            "p.match-figure",
            [h("span", isolated(names[seat])), " "] if review.you is None else None,
            h("span", h("strong", figure), h("small", " / 100")),
            data_testid="quality",
            data={"seat": str(seat), "quality": str(figure)},
        )
        for seat, figure in findings.quality.items()
    ]
    meaning = _("The expert gets 100, whatever its cards.")
    if fate == "charted":
        meaning = _("The expert gets 100. Follow your progress in the statistics.")
    about = h("div", h("h3", _("Quality of the choices")), h("p.muted", meaning))
    return h("div.match-quality", about, figures, data={"together": review.you is None})


def _row(review: Review, mark: Mark, names: Sequence[str], go_to: Callable[[Mark], None]) -> Node:
    """It names neither move, since it may yet be asked as a question."""
    where = _("Round {round}, move {number}").format(round=mark.round + 1, number=mark.number)
    who = [h("strong", isolated(names[mark.seat])), unseen(", ")] if review.you is None else None
    return h(
        "button",
        h("span", who, where),
        unseen(", "),
        h("span.chip", words.cost(mark)),
        icon("next"),
        id=f"match-mark-{mark.round + 1}-{mark.number}",
        on_click=partial(go_to, mark),
    )
