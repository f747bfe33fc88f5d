"""A stage's new ideas, each as cards, what comes of them, and a few words."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.cards import SUITS, Card
from huit.engine.match import Match
from huit.engine.presets import PRESETS
from huit.engine.rules import Role, Rules
from huit.features.journey import progress
from huit.features.journey.attempts import person_of, stage_of
from huit.features.journey.stages import BY_KEY, Stage
from huit.features.journey.stamps import goal
from huit.kit.card_names import rank_index, suit_symbol
from huit.kit.cardface import BACK, face
from huit.kit.faces import portrait
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import in_plain_words, marks_of
from huit.kit.house_rules.subjects import sample, title
from huit.kit.language import _, language
from huit.kit.names import rules_name
from huit.kit.storage import Store
from huit.kit.widgets import icon, unseen
from huit.table.scores import medal

_CARDS_TO_READ = 2
_YES = h("span.idea-badge.idea-yes", icon("check"))
_NO = h("span.idea-badge.idea-no", icon("close"))


class Idea(NamedTuple):
    cause: Child
    effect: Child
    words: Child


class Lesson(NamedTuple):
    picture: Node
    sentences: list[Child]  # to be announced


def game_name(stage: Stage) -> str:
    """Its preset's, though some of the rules may wait for a later stage."""
    preset = PRESETS[stage.preset]
    return _("Canadian eights") if preset.countdown != stage.rules.countdown else rules_name(preset)


def ideas(stage: Stage) -> Node:
    return _ideas(stage.key, language()).picture


def lesson(match: Match, store: Store) -> Lesson | None:
    """For the first few moves: the ideas, or the second goal for someone who comes back."""
    stage, person, log = stage_of(match), person_of(match), match.rounds[0]
    played = sum(it.kind == "play" and it.seat == 0 for it in log.events)
    if not (stage and person) or log.state.outcome or played >= _CARDS_TO_READ:
        return None
    stamps, stars = progress.of(store, person)
    if stage.key in stars:
        return None
    heading, (picture, sentences) = _("New here"), _ideas(stage.key, language())
    if stage.key in stamps:
        heading, picture = _("For the star"), goal(stage, has_star=False)
        sentences = [picture]
    offer = h("div.offer.lesson", picture, id="lesson", role="group", aria_label=heading)
    return Lesson(offer, [heading, *sentences])


@lru_cache(maxsize=2)
def _ideas(key: str, _language: str) -> Lesson:
    stage = BY_KEY[key]
    drawn = [_of_term(stage, name) or _of_card(stage, name) for name in stage.ideas]
    return Lesson(h("div.ideas", map(_figure, drawn)), [it.words for it in drawn])


def _figure(idea: Idea) -> Node:
    picture = idea.cause, icon("arrow") if idea.effect else None, idea.effect
    caption = h("figcaption", idea.words)
    return h("figure.idea", h("div.idea-picture", picture, aria_hidden=True), caption)


def _of_card(stage: Stage, subject: str) -> Idea:
    rules = stage.rules
    card = sample(rules, subject)
    role, played = rules.role(card), _cards(rules, card)
    effect: Child = None
    match role.action:
        case "attack":
            effect = _to_take(role.attack)
        case "skip":
            effect = _skipped(stage)
        case "reverse":
            effect = h("span.idea-sign", marks.inline(marks_of(role)))
        case "again":
            effect = _cards(rules, "9" + card[1], badge=_YES)
        case "shield":
            played = _cards(rules, card[0] + "S", card)
            effect = _backs(rules.role(card[0] + "S").attack, _NO)
        case "demand":
            effect = h("span.idea-bubble", rank_index("7"), "!")
    words = in_plain_words(role)
    if role.wild and not role.action:
        effect = h("span.idea-suits", map(suit_symbol, SUITS))
        words = _("Goes on any card, and changes the suit")
    return Idea(played, effect, [unseen(title([subject]), ". "), words])


def _of_term(stage: Stage, term: str) -> Idea | None:
    """The cards are those of the stage that brings the term in: a test holds them to its rules."""
    rules, trophy = stage.rules, icon("trophy")

    def cards(*shown: Card, badge: Child = None) -> Node:
        return _cards(rules, *shown, badge=badge)

    def adding(*attacks: Card, words: str) -> Idea:
        return Idea(cards(*attacks), _to_take(sum(rules.role(it).attack for it in attacks)), words)

    def worth(*held: Card) -> Node:
        return cards(*held, badge=h("span.idea-badge", sum(map(rules.points, held))))

    found: dict[str, Callable[[], Idea]] = {
        "follow": lambda: Idea(
            cards("7H"),
            [cards("5H", badge=_YES), cards("7S", badge=_YES)],
            _("Play the same suit or the same rank"),
        ),
        "stacks": lambda: adding("2H", "2S", words=_("Answer with another: they add up")),
        "mixed_stacking": lambda: adding("2S", "QS", words=_("Different attacks add up")),
        "free_draw": lambda: Idea(
            _to_take(1),
            [cards("5H", badge=_YES), h("span.idea-bubble", icon("pass"))],
            _("Draw one card if you like, then play or pass"),
        ),
        "draw_ends_turn": lambda: Idea(
            _to_take(1), _next_player(stage), _("If you draw, your turn is over")
        ),
        "call": lambda: Idea(
            [h("span.idea-bubble", icon("call")), cards("9H")],
            _backs(1, h("span.idea-badge", 1)),
            _("Two cards left? Tap “Last card!”, then play"),
        ),
        "wild_on_wild": lambda: Idea(
            cards("JH"), cards("JS", badge=_NO), _("No jack on another jack")
        ),
        "can_finish": lambda: Idea(
            cards("7H", "8S", "2D"),
            h("span.idea-bubble", trophy, _NO),
            _("You cannot finish on a special card"),
        ),
        "passed_on": lambda: Idea(
            cards("AH", "AS"), _skipped(stage), _("An ace skips, and another passes it on")
        ),
        "several": lambda: Idea(
            cards("5H", "5S", "5D", badge=_YES), None, _("Lay cards of one rank together")
        ),
        "runs": lambda: Idea(
            cards("4H", "5H", "6H", "6S", badge=_YES), None, _("Lay a whole run at once")
        ),
        "penalty_scoring": lambda: Idea(
            [worth("AS", "9D"), worth("6H"), h("span.idea-bubble", trophy)],
            None,
            _("The lowest score wins"),
        ),
        "doubles": lambda: Idea(
            cards("JH"),
            _backs(3, h("span.idea-badge", "\xd72")),
            _("Finish on a jack: the others count double"),
        ),
        "playing_on": lambda: Idea(
            [_backs(1, medal(range(3), seat)) for seat in range(3)],
            None,
            _("Play on for every place"),
        ),
        "wild_cancels": lambda: Idea(
            cards("AH", "8S"),
            _backs(rules.role("A").attack, _NO),
            _("An 8 cancels an ace’s attack"),
        ),
    }
    return found[term]() if term in found else None


def _cards(rules: Rules, *cards: Card, badge: Child = None) -> Node:
    return h("span.idea-cards", [face(card, rules) for card in cards], badge)


def _backs(count: int, badge: Child) -> Node:
    return h("span.idea-cards", [BACK] * count, badge)


def _to_take(count: int) -> Node:
    return _backs(count, h("span.idea-badge", f"+{count}"))


def _next_player(stage: Stage, badge: Child = None) -> Node:
    return h("span.idea-cards", portrait(stage.faces[0]), badge)


def _skipped(stage: Stage) -> Node:
    return _next_player(stage, marks.inline(marks_of(Role(action="skip"))))
