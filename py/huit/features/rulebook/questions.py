"""Finding a family's rules in a few questions: which to ask next, and where the answers lead.

All of it is read from the presets, so a new preset needs no change here.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, TypeAlias

from huit.engine.cards import DECKS, RANKS, Rank, rank_of
from huit.engine.rules import PLAIN, Role, Rules
from huit.features.rulebook.draft import Draft

MOST_QUESTIONS = 5
USUAL_HAND = 0  # as an answer: the size that depends on the table

Value: TypeAlias = Role | int | str


class Question(NamedTuple):
    kind: Literal["card", "deck", "hand", "scoring"]
    values: tuple[Value, ...]  # all that can be answered
    read: Callable[[Rules], Value | None]  # None: these rules have no one answer to it
    write: Callable[[Draft, Any], Draft]
    rank: Rank = ""


class Answer(NamedTuple):
    question: Question
    value: Value | None  # None: not known, or not on offer
    is_off_list: bool = False  # "none of these"

    def contradicts(self, rules: Rules) -> bool:
        return self.value is not None and self.question.read(rules) != self.value


class Finding(NamedTuple):
    preset: Rules
    rules: Rules  # the preset itself, if no answer contradicts it
    changes: tuple[Answer, ...]


class Choices(NamedTuple):
    likely: list[Value]  # those of the presets still in the running
    others: list[Value]  # behind "something else"


_EFFECTS = (
    PLAIN,
    Role(wild=True),
    *(Role(action="attack", attack=count) for count in range(1, 6)),
    Role(action="skip"),
    Role(action="reverse"),
    Role(action="again"),
    Role(action="demand"),
)


@lru_cache(maxsize=512)
def _effect_of(rank: Rank, rules: Rules) -> Role | None:
    """Without the finer points, which few could tell from memory."""
    own = (rules.dealt_role(card) for card in rules.cards if rank_of(card) == rank)
    found = {Role(role.wild, role.action, role.attack) for role in own}
    return found.pop() if len(found) == 1 else None


def _with_effect(rank: Rank, draft: Draft, effect: Role) -> Draft:
    before = draft.terms.role(rank)
    for card, _role in draft.terms.card_roles:
        if rank_of(card) == rank:
            draft = draft.without(card)
    if (before.wild, before.action) == (effect.wild, effect.action):  # its finer points hold
        role = before._replace(attack=effect.attack)
    else:
        points = None if before.wild else before.points
        role = effect._replace(stacks=bool(effect.attack), points=points)
    return draft.with_role(rank, **role._asdict())


def _scoring_of(rules: Rules) -> str | None:
    if rules.countdown:
        return None
    return "places" if rules.playing_on else "lowest" if rules.penalty_scoring else "highest"


def _with_scoring(draft: Draft, way: str) -> Draft:
    return draft.with_terms(penalty_scoring=way == "lowest", playing_on=way == "places")


# Of two that tell as much, the earlier is asked: a card is what people remember best.
QUESTIONS = (
    *(
        Question("card", _EFFECTS, partial(_effect_of, rank), partial(_with_effect, rank), rank)
        for rank in RANKS
    ),
    Question("deck", tuple(sorted(DECKS)), lambda it: it.deck, lambda it, n: it.with_terms(deck=n)),
    Question(
        "hand",
        (*range(3, 11), USUAL_HAND),
        lambda it: it.hand or USUAL_HAND,
        lambda it, n: it.with_terms(hand=n or None),
    ),
    Question("scoring", ("highest", "lowest", "places"), _scoring_of, _with_scoring),
)


class Inquiry(NamedTuple):
    presets: tuple[Rules, ...]  # a tie goes to the earlier
    answers: tuple[Answer, ...] = ()

    def after(
        self, question: Question, value: Value | None, *, is_off_list: bool = False
    ) -> "Inquiry":
        return self._replace(answers=(*self.answers, Answer(question, value, is_off_list)))

    def question(self) -> Question | None:
        """The one that best tells the nearest presets apart, then them from the next nearest.

        So one unusual card does not settle it: the questions go on until a preset is two ahead.
        """
        if len(self.answers) == MOST_QUESTIONS:
            return None
        nearest, next_nearest = self._running()
        asked = {answer.question for answer in self.answers}

        def told_apart(question: Question) -> tuple[int, int]:
            own = list(map(question.read, nearest))
            behind = [it for it in map(question.read, next_nearest) if it in question.values]
            return _unlike(own, own), _unlike(own, behind)

        useful = [
            it
            for it in QUESTIONS
            if it not in asked
            and all(it.read(rules) in it.values for rules in nearest)
            and any(told_apart(it))
        ]
        return max(useful, key=told_apart, default=None)

    def choices(self, question: Question) -> Choices:
        """Only what goes with the earlier answers: no 32 cards once the 2 has an effect."""
        nearest, next_nearest = self._running()
        likely = set(map(question.read, [*nearest, *next_nearest]))
        possible = [it for it in question.values if self.after(question, it).nearest()]
        others = [it for it in possible if it not in likely]
        return Choices([it for it in possible if it in likely], others)

    def finding(self) -> Finding:
        found = self.nearest()
        assert found, "only answers that leave playable rules are offered"
        return found

    def nearest(self) -> Finding | None:
        """The nearest preset that is still playable once it agrees with every answer."""
        for preset in sorted(self.presets, key=self._distance):
            changes = tuple(it for it in self.answers if it.contradicts(preset))
            draft = Draft(preset)
            for change in changes:
                draft = change.question.write(draft, change.value)
            rules = draft.rules if changes else preset
            if not (self._distance(rules) or (changes and draft.obstacle)):
                return Finding(preset, rules, changes)
        return None

    def _distance(self, rules: Rules) -> int:
        return sum(answer.contradicts(rules) for answer in self.answers)

    def _running(self) -> tuple[list[Rules], list[Rules]]:
        """The nearest presets, and those that one more answer contradicts."""
        distances = {rules: self._distance(rules) for rules in self.presets}
        least = min(distances.values())
        return (
            [rules for rules, distance in distances.items() if distance == least],
            [rules for rules, distance in distances.items() if distance == least + 1],
        )


def _unlike(these: Sequence[Value | None], those: Sequence[Value | None]) -> int:
    """How many pairs differ, taking one from each."""
    counts = Counter(those)
    return sum(len(those) - counts[value] for value in these)
