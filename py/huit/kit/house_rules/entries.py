"""The shapes of an entry. Its texts are functions, since they depend on the language in use."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from dom import Child
from huit.engine.events import Event, EventKind
from huit.engine.legal import Obstacle
from huit.engine.rules import Action, Role, Rules
from huit.engine.view import View
from huit.kit.house_rules.marks import Mark
from huit.kit.house_rules.subjects import Subject
from huit.kit.sounds import Sound
from huit.kit.widgets import Field

Section: TypeAlias = Literal["deal", "turn", "rare"]  # of the editor
# Of the help.
Topic: TypeAlias = Literal["deal", "order", "play", "draw", "several", "effects", "out", "length"]
MomentKind: TypeAlias = Literal[
    "wild", "blow", "last-card", "caught", "step-down", "round-won", "match-won"
]


class Telling(NamedTuple):
    """An event in words.

    It may name `{name}`, `{card}`, `{suit}`, `{rank}`, `{cards}` and `{points}`.
    """

    of_another: str
    of_you: str | None = None  # None: the same
    bubble: str | None = None  # pops up by the seat
    sound: Sound | None = None
    moment: MomentKind | None = None  # if it deserves a flourish
    next_moment: MomentKind | None = None  # if the event after it does
    of_several: str | None = None  # others in a row, to whom one move does the same


class Tip(NamedTuple):
    """Given once, on the first turn for which it has words."""

    key: str  # as it is stored
    order: int  # of those that have words, the lowest is given
    words: Callable[[View], Child]


class HowTo(NamedTuple):
    """A row of the help's list of controls, under rules that have it."""

    name: str
    text: str
    is_laying: bool = False  # part of playing a card


Tellings: TypeAlias = Mapping[EventKind, Callable[[Event], Telling]]
# Why a card cannot be played. It may name `{card}`, `{rank}` or the `{choices}` that can.
Refusals: TypeAlias = Mapping[Obstacle, Callable[[], str]]


class ActionEntry(NamedTuple):
    name: Callable[[], str]
    help: Callable[[Rules, Role], str]
    mark: Callable[[Role], Mark]
    tellings: Tellings
    first_terms: Mapping[str, Any] = {}  # what the editor sets with it


class CardTerm(NamedTuple):
    control: Callable[[Field[Any], Rules, Subject], Child]
    help: Callable[[Rules, Subject], list[str]] = lambda _rules, _subject: []  # beside the card
    going_out: Callable[[Rules], list[str]] = lambda _rules: []  # in that topic of the help
    brief: Callable[[Rules], str | None] = lambda _rules: None  # in the list of rule sets
    name: Callable[[Role], str | None] = lambda _role: None
    mark: Callable[[Role], Mark | None] = lambda _role: None
    part_of: Action | None = None  # the action without which it means nothing
    prompt: Callable[[View], str | None] = lambda _view: None  # on a turn that it takes over
    tellings: Tellings = {}
    refusals: Refusals = {}
    tip: Tip | None = None
    how_to: Callable[[Rules], HowTo | None] = lambda _rules: None


class GameTerm(NamedTuple):
    section: Section
    control: Callable[[Field[Any]], Child]
    brief: Callable[[Rules], str | None]  # in the list of rule sets
    help: Callable[[Rules], Mapping[Topic, str]] = lambda _rules: {}  # unless another term says it
    applies: Callable[[Rules], bool] = lambda _rules: True  # if not, it is neither shown nor told
    otherwise: object = False  # what the editor then saves for it
    part_of: str | None = None  # the term under which the editor indents it
    tellings: Tellings = {}
    refusals: Refusals = {}
    tip: Tip | None = None
    how_to: Callable[[Rules], HowTo | None] = lambda _rules: None
