"""Who sits at the table, as characters: each seat's face, its last move and a computer's remark."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from dom import Child, Node, h
from huit.engine.cards import JOKER, Card, rank_of, suit_of
from huit.engine.events import MOVES, Event, Events
from huit.engine.scoring import Scoring
from huit.engine.view import View
from huit.kit import seating
from huit.kit.card_names import rank_index, suit_symbol
from huit.kit.faces import portrait
from huit.kit.house_rules.scorings import STAR, rounds_won_text, words_of
from huit.kit.language import pgettext
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import icon, unseen
from huit.play.scene import is_for_all
from huit.play.sight import Sight
from huit.table.narration import are_laid_together

_TURN_ENDINGS = ("play", "pass", "take", "wait")
_TOLD = (*_TURN_ENDINGS, "draw", "receive", "refill", "skip")
_NO_ENTRY = h("svg", h("use", href="#mark-skip"))


class LastMove(NamedTuple):
    card: Card = ""  # the last one played
    drawn: int = 0
    is_skipped: bool = False
    laid: int = 1  # in one move with it, itself included


def last_moves(view: View) -> dict[int, LastMove]:
    """By seat, its latest turn. They stay until the viewer's is over."""
    found: dict[int, LastMove] = {}
    mover, events = view.seat, _since_own_turn(view)
    for before, event in zip((None, *events), events, strict=False):
        kind, seat = event.kind, event.seat
        if kind not in _TOLD:
            continue
        move = found.get(seat, LastMove()) if seat == mover else LastMove()
        mover = seat
        if seat == view.seat:
            continue
        if kind == "play":
            laid = move.laid + 1 if are_laid_together(event, before) else 1
            found[seat] = move._replace(card=event.card, laid=laid)
        elif kind == "refill":  # a new hand is no penalty: the cards that follow are not counted
            found[seat] = move._replace(drawn=move.drawn - event.count)
        elif kind in ("draw", "receive"):
            found[seat] = move._replace(drawn=move.drawn + 1)
        else:
            found[seat] = LastMove(is_skipped=True) if kind in ("skip", "wait") else move
    return found


def _since_own_turn(view: View) -> Events:
    endings = (*_TURN_ENDINGS, "draw") if view.rules.draw_ends_turn else _TURN_ENDINGS
    for index in reversed(range(len(view.history))):
        if view.history[index].seat == view.seat and view.history[index].kind in endings:
            return view.history[index + 1 :]
    return view.history


def token(move: LastMove) -> Node:
    """A picture only: each move was announced, and the history has it in words."""
    drawn = h("span.last-drawn", f"+{move.drawn}") if move.drawn else None
    if move.card:
        laid = h("span.last-laid", f"\xd7{move.laid}") if move.laid > 1 else None
        shown = [_small_card(move.card), drawn, laid]
    elif move.is_skipped:
        shown = [h("span.last-skipped", _NO_ENTRY)]
    else:
        shown = [drawn or h("span.last-passed", pgettext("last move", "passed"))]
    return h("span.last-move", shown, key=move, aria_hidden=True)


def _small_card(card: Card) -> Node:
    """Its corner alone, which stays legible where a whole face would not."""
    suit = suit_of(card)
    ink = suit or ("H" if card == f"{JOKER}R" else "S")
    corner = rank_index(rank_of(card)), suit_symbol(suit) if suit else None
    return h(f"span.last-card.suit-{ink}", corner)


Mood: TypeAlias = Literal[
    "hit", "proud", "impressed", "worried", "weary", "encouraging", "glad", "sporting"
]

QUIET_MOVES = 10  # at least, from one passing remark to the next
_LASTING_MOVES = 3  # a reaction is withdrawn after these, if it has not faded
_LONG_RUN = 3  # draws


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    move: int  # counts them, to tell how long ago it was


def reactions(history: Events, players: Sequence[str], moves: int = 0) -> Iterator[Reaction]:
    """All of them, in order. No card is read, only who did what."""
    run = 0
    spoke = -QUIET_MOVES
    drawer = None
    for event in _one_play_a_move(history):
        if event.kind in MOVES:
            moves += 1
            run = run + 1 if event.seat == drawer else 1
            drawer = event.seat if event.kind == "draw" else None
        moods = _moods(event, run)
        if moods is None:
            continue
        own, others = moods
        is_person = players[event.seat] == "human"
        is_own = own is not None and not is_person
        seat = event.seat if is_own else _onlooker(players, event.seat, moves)
        mood = own if is_own else others
        is_news = mood in ("glad", "sporting") or (mood == "worried" and is_person)
        if seat is not None and mood and (is_news or moves - spoke >= QUIET_MOVES):
            spoke = moves
            yield Reaction(seat, mood, moves)


@lru_cache(maxsize=1)  # a position is drawn several times
def latest_reaction(history: Events, players: tuple[str, ...]) -> Reaction | None:
    # A round can be long. Each step down brings a remark, so nothing before it can matter.
    steps = (n for n in reversed(range(len(history))) if history[n].kind == "step-down")
    start = next(steps, 0)
    recent = history[start:]
    now = start + sum(event.kind in MOVES for event in _one_play_a_move(recent))
    fresh = [it for it in reactions(recent, players, start) if now - it.move < _LASTING_MOVES]
    return fresh[-1] if fresh else None


def remark(reaction: Reaction, face: str) -> Node:
    """Decoration: the styles write the words, which are no part of the plate's text."""
    from huit.kit.characters.voices import wordings  # off the start path

    ways = wordings(face, reaction.mood)
    words = ways[reaction.move % len(ways)]
    return h("span.remark", data={"words": words}, key=reaction, aria_hidden=True)


def _one_play_a_move(events: Events) -> list[Event]:
    pairs = zip(events, (None, *events), strict=False)
    return [event for event, before in pairs if not are_laid_together(event, before)]


def _moods(event: Event, run: int) -> tuple[Mood | None, Mood | None] | None:
    """That of the event's seat if it is a computer, or else that of a computer which looks on."""
    match event.kind:
        case "take":
            return "hit", None  # nobody gloats
        case "play" if event.count == 1:
            return None, "worried"
        case "play" if event.suit and event.count:
            return "proud", "impressed"
        case "draw" if run == _LONG_RUN:
            return "weary", "encouraging"
        case "out" | "blocked" | "step-down":
            return "glad", "sporting"
    return None


def _onlooker(players: Sequence[str], actor: int, moves: int) -> int | None:
    others = [seat for seat, player in enumerate(players) if player != "human" and seat != actor]
    return others[moves % len(others)] if others else None


def stars(count: int, room: int) -> Node:
    """One by one while there is `room` for them, then one with a figure. None is an outline."""
    drawn: Child = [STAR] * count or icon("star")
    if count > room:
        drawn = [STAR, h("span", count, aria_hidden=True)]
    return h("span.stars", drawn, unseen(rounds_won_text(count)), data={"stars": count})


def with_trophy(face: str, *, is_winner: bool) -> Node:
    """A portrait. Only the match's winner wears one, whoever won the last round."""
    trophy = (h("span.trophy", icon("trophy")),) if is_winner else ()
    return portrait(face)._replace(children=trophy)


class Cast(NamedTuple):
    faces: Mapping[int, str] = {}  # by seat
    last_moves: Mapping[int, LastMove] = {}
    reaction: Reaction | None = None
    has_stars: bool = False  # for a child, and only where rounds won decide the match


def cast_of(sight: Sight, store: Store, settings: Settings, *, for_child: bool) -> Cast:
    view = sight.view
    return Cast(
        seating.seat_faces(sight.players, sight.people, store, settings, sight.animals),
        last_moves(view._replace(seat=view.turn) if is_for_all(sight) else view),
        latest_reaction(sight.view.history, sight.players)
        if settings["reactions"] == "on"
        else None,
        has_stars=for_child and is_for_stars(view.scoring, has_target=view.target is not None),
    )


def is_for_stars(scoring: Scoring, *, has_target: bool) -> bool:
    """A single round is a match to one round won, however its points are counted."""
    is_single_round = scoring.has_length and not has_target
    return is_single_round or words_of(scoring).has_stars
