"""A rule set explained, with pictures. The help and a rule set's own page both show it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dom import Child, Node, h, weave
from huit.engine.cards import RANKS, SUITS, Card, rank_of
from huit.engine.legal import is_laid_alone
from huit.engine.rules import FIRST_COUNT, Role, Rules, counted_rank
from huit.engine.scoring import scoring_of
from huit.kit.card_names import card_name, rank_name, suit_chip
from huit.kit.cardface import face
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import CARD_TERMS, effect_name, marks_of
from huit.kit.house_rules.entries import Topic
from huit.kit.house_rules.game_terms import starter_help, terms_that_apply
from huit.kit.house_rules.scorings import countdown_help, words_of
from huit.kit.house_rules.subjects import (
    Subject,
    is_card,
    ranks_in_order,
    sample,
    subjects,
    title,
    whole_rank,
)
from huit.kit.language import _, any_of, pgettext
from huit.kit.names import points_text

_CLEAREST_FIRST = "75943T62KQJ8A"  # ranks for the example: numbers are the easiest to compare


class Example(NamedTuple):
    """A card on the pile, and cards that go on it, each with the reason."""

    top: Card
    fitting: dict[Card, str]


class Effect(NamedTuple):
    """Ranks or single cards that all do the same, and what that is."""

    subjects: list[Subject]
    role: Role
    sentences: tuple[str, ...]


def effects(rules: Rules, *, has_sentences: bool = True) -> list[Effect]:
    """Wild cards first. A plain card is among them if the rest of its rank is special."""
    groups: dict[tuple[Role, tuple[str, ...]], list[Subject]] = {}
    for subject in subjects(rules):
        role = rules.role(subject)._replace(points=None, can_finish=True)
        if marks_of(role) or marks_of(rules.role(rank_of(subject))):
            sentences = effect_sentences(rules, subject) if has_sentences else ()
            groups.setdefault((role, sentences), []).append(subject)
    found = [Effect(named, role, sentences) for (role, sentences), named in groups.items()]
    return sorted(found, key=lambda effect: not effect.role.wild)


def effect_sentences(rules: Rules, subject: Subject) -> tuple[str, ...]:
    return tuple(text for term in CARD_TERMS.values() for text in term.help(rules, subject))


def topic(heading: str, name: str, *content: Child) -> Node:
    """`heading` is the tag that suits the topic's depth in its dialog."""
    return h("section.topic", h(heading, name), content)


def guide(rules: Rules, heading: str, winning: str | None = None) -> dict[str, Child]:
    """The topics by name, in the order in which a newcomer needs them.

    `winning` says how the match is won, which is no part of a rule set.
    """
    special = [effect_row(rules, *effect) for effect in effects(rules)]
    following = _("Play a card of the suit to follow {suits}, or of the top card’s rank.")
    suits = h("span.four-suits", "(", any_of(list(map(suit_chip, SUITS))), ")")
    turn = [
        h("p", weave(following, suits=suits)),
        _picture(rules),
        _prose(_said(rules, "play") + _said(rules, "draw")),
        [h("p", text) for text in _said(rules, "several")],
        _run(rules),
        [h("p", text) for text in _said(rules, "effects")],
    ]
    scoring = [
        h("p", words_of(scoring_of(rules)).counting()),
        _points(rules),
        [h("p", text) for text in ([winning] if winning else _said(rules, "length"))],
    ]
    return {
        "turn": topic(heading, _("On your turn"), turn),
        "effects": [
            _countdown(rules, heading),
            topic(heading, _("Special cards"), special) if special else None,
        ],
        "out": topic(heading, _("Going out"), [h("p", text) for text in _going_out(rules)]),
        "points": topic(heading, _("Scoring"), scoring),
        "deal": topic(heading, _("The deal"), _prose(_dealing(rules))),
    }


def sample_face(rules: Rules, subject: Subject) -> Node:
    """A rank is drawn with its own marks, even if each of its cards has others."""
    card = sample(rules, subject)
    return face(card, rules if is_card(subject) else rules._replace(card_roles=()))


def effect_row(
    rules: Rules, named: Sequence[Subject], role: Role, sentences: Iterable[str]
) -> Node:
    heading = h(
        "p.effect-title",
        h("strong", title(named)),
        " ",
        h("span", marks.inline(marks_of(role)), " ", effect_name(role)),
    )
    return h(
        "div.effect", sample_face(rules, named[0]), heading, [h("p", text) for text in sentences]
    )


def example(rules: Rules) -> Example | None:
    """Shown with ordinary cards, so there is none for rules that have hardly any."""
    special = {rank_of(card) for card in rules.cards if rules.dealt_role(card).has_effect}
    plain = [rank for rank in _CLEAREST_FIRST if rank in rules.ranks and rank not in special]
    if len(plain) < 2:
        return None
    fitting = {plain[1] + "H": _("same suit"), plain[0] + "S": _("same rank")}
    wilds = [card for card in rules.cards if rules.dealt_role(card).wild]
    if wilds:
        fitting[min(wilds, key=lambda card: card[1] not in "CB")] = _("a wild")
    return Example(plain[0] + "H", fitting)


def _countdown(rules: Rules, heading: str) -> Node | None:
    """It shows the wilds of the first counts and of the last."""
    if not rules.countdown:
        return None
    steps = [face(rank + "H", rules, rank) if rank else "…" for rank in ("8", "7", "6", "", "A")]
    return topic(
        heading, pgettext("rules", "Countdown"), _row(steps), h("p", countdown_help(rules))
    )


def _run(rules: Rules) -> Node | None:
    """One that climbs, changes suit on a rank, and climbs again."""
    for low, middle, high in zip(RANKS[3:], RANKS[4:], RANKS[5:], strict=False):
        cards = low + "H", middle + "H", middle + "S", high + "S"
        may_join = (it in rules.cards and not is_laid_alone(rules.dealt_role(it)) for it in cards)
        if rules.runs and all(may_join):
            return _row([face(card, rules) for card in cards])
    return None


def _row(cards: Iterable[Child]) -> Node:
    return h("div.card-row", [h("span", card) for card in cards], aria_hidden=True)


def _picture(rules: Rules) -> Node | None:
    def figure(card: Card, caption: str) -> Node:
        picture = h(
            "span",
            face(card, rules, counted_rank(FIRST_COUNT)),
            role="img",
            aria_label=card_name(card),
        )
        return h("figure", picture, h("figcaption", caption))

    if (shown := example(rules)) is None:
        return None
    fitting = [figure(card, reason) for card, reason in shown.fitting.items()]
    return h("div.example", figure(shown.top, _("on this card…")), fitting)


def _points(rules: Rules) -> Node:
    def row(cards: str, worth: str) -> Node:
        return h("div", h("dt", cards), h("dd", worth))

    named: dict[int, list[Subject]] = {}
    has_others = False
    for subject in _priced(rules):
        worth = rules.points(sample(rules, subject))
        if not is_card(subject) and rank_name(subject) == str(worth):
            has_others = True
        else:
            named.setdefault(worth, []).append(subject)
    rows = [row(title(named[n]), points_text(n)) for n in sorted(named, reverse=True)]
    return h("dl.points", rows, row(_("Other cards"), _("their number")) if has_others else None)


def _priced(rules: Rules) -> list[Subject]:
    """A single card is named only if its worth sets it apart."""
    priced: list[Subject] = []
    for rank in ranks_in_order(rules):
        usual = rules.points(sample(rules, rank))
        cards = whole_rank(rules, rank)
        priced += [rank, *(card for card in cards if rules.points(card) != usual)]
    return priced


def _prose(sentences: Iterable[str]) -> Node:
    return h("p", " ".join(sentences))


def _said(rules: Rules, about: Topic) -> list[str]:
    return [
        text for term in terms_that_apply(rules).values() if (text := term.help(rules).get(about))
    ]


def _dealing(rules: Rules) -> list[str]:
    sentences = _said(rules, "deal")
    sentences.append(_("The rest is the stock. One card is turned up to start the discard pile."))
    return [*sentences, *starter_help(rules), *_said(rules, "order")]


def _going_out(rules: Rules) -> list[str]:
    exceptions = [text for term in CARD_TERMS.values() for text in term.going_out(rules)]
    return [*_said(rules, "out"), words_of(scoring_of(rules)).going_out(rules), *exceptions]
