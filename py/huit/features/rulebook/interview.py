"""“As we play at home”: a dialog for each question, so that Back goes back one, then the rules."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.cards import DECKS, JOKER, Rank, rank_of
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import PLAIN, Role, Rules, roles
from huit.features.rulebook.listing import play_label, table_limit, warning
from huit.features.rulebook.questions import (
    MOST_QUESTIONS,
    Answer,
    Finding,
    Inquiry,
    Question,
    Value,
)
from huit.kit.card_names import rank_name
from huit.kit.cardface import face
from huit.kit.dialogs import Dialog, Dialogs, DialogView
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import in_plain_words, marks_of
from huit.kit.house_rules.origins import introduction, origins
from huit.kit.house_rules.subjects import ranks_in_order, title
from huit.kit.language import _, pgettext
from huit.kit.names import cards_text, rules_name
from huit.kit.rule_guide import guide
from huit.kit.widgets import button, icon, unseen


class Exits(NamedTuple):
    play: Callable[[Rules], None]
    edit: Callable[[Rules], None]
    to_list: Callable[[], None]


class Interview:
    def __init__(self, dialogs: Dialogs, players: int, exits: Exits) -> None:
        self._dialogs = dialogs
        self._players = players
        self._exits = exits
        self._pages = 0  # that are open

    def start(self) -> None:
        self._go_on(Inquiry(tuple(PRESETS[name] for name in origins())))

    def leave(self) -> None:
        while self._pages:
            self._dialogs.back()

    def _open(self, view: DialogView) -> None:
        def on_close() -> None:
            self._pages -= 1

        self._pages += 1
        self._dialogs.open(view, on_close)

    def _go_on(self, inquiry: Inquiry) -> None:
        if question := inquiry.question():
            self._open(partial(self._asking, inquiry, question, *inquiry.choices(question)))
        else:
            self._open(partial(self._found, inquiry.finding(), inquiry.answers))

    def _asking(
        self, inquiry: Inquiry, question: Question, shown: list[Value], others: list[Value] | None
    ) -> Dialog:
        """`others` is None on the page that shows them."""

        def answer(value: Value | None) -> None:
            self._go_on(inquiry.after(question, value))

        def something_else() -> None:
            if others:
                self._open(partial(self._asking, inquiry, question, others, None))
            else:
                self._go_on(inquiry.after(question, None, is_off_list=True))

        def tile(value: Value) -> Node:
            picture = h("span.home-picture", _picture(question, value), aria_hidden=True)
            words = h("span", _words(question, value))
            return h("button.home-answer", picture, words, on_click=partial(answer, value))

        step = _("Question {number} of {most} at most")
        back = self._back() if inquiry.answers or others is None else self._all_rules()
        body = [
            h(
                "div.home-step",
                back,
                h("small", step.format(number=len(inquiry.answers) + 1, most=MOST_QUESTIONS)),
            ),
            h("div.home-answers", list(map(tile, shown)), data_testid="home-answers"),
        ]
        other = _("None of these") if others is None else _("Something else")
        foot = h(
            "div.home-foot",
            button(other, something_else, id="home-other"),
            button(_("I don’t know"), partial(answer, None), id="home-unknown"),
        )
        return Dialog("home-question", _asked(question), body, foot, leave=self.leave)

    def _back(self) -> Node:
        label = pgettext("question", "Back")
        return button(label, self._dialogs.back, symbol="previous", id="home-back")

    def _all_rules(self) -> Node:
        return button(_("All rules"), self._exits.to_list, symbol="rules")

    def _found(self, finding: Finding, answers: Sequence[Answer]) -> Dialog:
        preset, rules, changes = finding
        if changes:
            rules = rules._replace(name=_("As we play at home"))
            verdict = _("The nearest rules are “{name}”. Changed to suit your answers:")
        else:
            verdict = _("The nearest rules are “{name}”, just as they are.")
        topics, origin = guide(rules, "h3"), introduction(rules)
        unmet = _("{subject}: none of the answers suited you. “Edit” offers more.")
        body = [
            h("div.home-step", self._back()),
            h("p.home-verdict", verdict.format(name=rules_name(preset))),
            h("ul.home-changes", [_change(preset, it) for it in changes]) if changes else None,
            [
                warning(unmet.format(subject=_subject(it.question)))
                for it in answers
                if it.is_off_list
            ],
            h("p.muted", origin) if origin else None,
            table_limit(rules),
            h("div.guide", topics.pop("effects"), topics.values()),
        ]
        edit, play = partial(self._exits.edit, rules), partial(self._exits.play, rules)
        foot = h(
            "div.rule-foot.button-row",
            button(pgettext("rules", "Edit"), edit, symbol="edit"),
            button(play_label(rules, self._players), play, primary=True),
        )
        return Dialog("home-rules", _("As we play at home"), body, foot, leave=self.leave)


def _asked(question: Question) -> str:
    by_kind = {
        "deck": _("At home, how many cards are in a pack?"),
        "hand": _("At home, how many cards does each player get?"),
        "scoring": _("At home, who wins the match?"),
    }
    # Articles differ from one named rank to the next.
    by_rank = {
        "A": _("At home, what does the ace do?"),
        "J": _("At home, what does the jack do?"),
        "Q": _("At home, what does the queen do?"),
        "K": _("At home, what does the king do?"),
    }
    of_number = _("At home, what does the {number} do?")
    whole = by_kind.get(question.kind) or by_rank.get(question.rank)
    return whole or of_number.format(number=rank_name(question.rank))


def _words(question: Question, value: Value) -> str:
    if isinstance(value, Role):
        return in_plain_words(value)
    if isinstance(value, str):
        return {
            "highest": _("The highest score"),
            "lowest": _("The lowest score"),
            "places": _("We play on for every place"),
        }[value]
    if question.kind == "deck" and JOKER in map(rank_of, DECKS[value]):
        return _("{cards}, with the jokers").format(cards=cards_text(value))
    return cards_text(value) if value else _("7 for two players, else 5")


def _card(rank: Rank, role: Role = PLAIN, suit: str = "H") -> Node:
    return face(rank + suit, Rules(roles({rank: role})))


def _picture(question: Question, value: Value) -> Child:
    if isinstance(value, Role):
        return [_card(question.rank, value), marks.inline(marks_of(value))]
    if isinstance(value, str):
        scores = {"highest": (120, 45), "lowest": (45, 120), "places": (1, 2, 3)}[value]
        rows = [h("span", icon("person" if n else "trophy"), it) for n, it in enumerate(scores)]
        return h("span.home-scores", rows)
    if question.kind == "hand":
        return h("span.home-fan", [h("span", face(card)) for card in DECKS[52][: value or 7]])
    # A pack's lowest card, its highest, and its joker.
    lowest = next(it for it in ranks_in_order(CLASSIC._replace(deck=value)) if it != "A")
    jokers = [face(card) for card in DECKS[value] if rank_of(card) == JOKER]
    return [_card(lowest), "…", _card("A", suit="S"), jokers[:1]]


def _subject(question: Question) -> str:
    subjects = {
        "deck": pgettext("question", "The pack"),
        "hand": pgettext("question", "Each player’s hand"),
        "scoring": pgettext("question", "The winner"),
    }
    return subjects.get(question.kind) or title([question.rank])


def _change(preset: Rules, answer: Answer) -> Node:
    question, value = answer.question, answer.value
    assert value is not None
    before, was = question.read(preset), _("Before: {answer}")
    return h(
        "li",
        h("span.home-picture", _picture(question, value), aria_hidden=True),
        h(
            "span",
            h("small", _subject(question), unseen(", ")),
            h("strong", _words(question, value), unseen(". ")),
            None if before is None else h("small", was.format(answer=_words(question, before))),
        ),
    )
