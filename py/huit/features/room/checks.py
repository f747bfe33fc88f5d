"""What a guest believes of the host: only what its table can draw and its storage can keep.

Anything else raises a `ValueError`, which no player is shown.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, get_args

from huit.engine import document
from huit.engine.cards import SUITS
from huit.engine.events import PRIVATE, Event, EventKind
from huit.engine.match import PLAYERS, Match
from huit.engine.record import read_record
from huit.engine.round import TieBreak
from huit.engine.rules import FIRST_COUNT, plain_ranks
from huit.engine.scoring import target_under
from huit.engine.shuffle import MAX_DEAL
from huit.engine.tags import MAX_SCORE, Person, read_person
from huit.features.room.guests import bare, seat_of
from huit.play.channel import Message, updated
from huit.play.sight import Facts
from huit.play.status import people_of

_Test: TypeAlias = Callable[[Any], object]

_FIXED = {"rules", "target", "players", "seats", "remote"}  # until the next whole view
_KINDS = get_args(EventKind)
_LONGEST_ID = 64


def checked_record(text: str, guest: Person) -> Match:
    match = read_record(text)
    labels = [match.id, match.started, *(it.id for it in people_of(match) if it)]
    _require(all(label and len(label) <= _LONGEST_ID for label in labels))
    _require(match.winner is not None and seat_of(guest, match) is not None)
    return bare(match, people_of(match))


def checked_company(news: Message) -> tuple[Person, ...]:
    entries = document.array(news, "company", most=32)
    return tuple([read_person(document.as_object(it)) for it in entries])


def checked_facts(old: Facts, news: Message, guest: Person) -> Facts:
    """The facts after this news."""
    try:
        cause, changed = news["cause"], news["changes"]
        old = {} if cause == "open" else old
        _require(cause == "open" or (old and _FIXED.isdisjoint(changed)))
        facts = updated(old, changed)
        tests = _tests(facts)
        _require(facts.keys() == tests.keys())
        # A round can be long, so its earlier events are not checked again.
        added = facts | {"history": facts["history"][changed.get("history", [0])[0] :]}
        _require(all(tests[key](added[key]) for key in changed))
        _require(_follows(old, facts, cause, changed))
        _require(_is_for(guest, facts) and _has_sound_cards(facts) and _is_in_step(facts))
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError("it has the wrong shape") from error
    return facts


def _tests(facts: Facts) -> dict[str, _Test]:
    """What each fact may be, at this table."""
    rules, size = facts["rules"], len(facts["players"])
    _require(not rules.table_obstacle(size))
    seat, number, flag = _within(size - 1), _within(MAX_SCORE), _among((False, True))
    card, rank = _among(rules.cards), _among(plain_ranks(rules))
    suit, count = _maybe(_among(SUITS)), _within(len(rules.cards_for(size)))
    level = _within(FIRST_COUNT, 1)

    def seats(value: Any) -> bool:
        return _each(seat)(value) and len(set(value)) == len(value)

    def is_event(it: Event) -> object:
        has_card = it.kind in ("deal", "play") or (it.kind in PRIVATE and it.seat in facts["seats"])
        counted = {"step-down": level, "place": _within(size, 1)}.get(it.kind, number)
        return (
            (it.kind in _KINDS and seat(it.seat) and suit(it.suit) and counted(it.count))
            and (card(it.card) if has_card else it.card == "")
            and (rank(it.rank) if it.kind in ("demand", "lapse") else it.rank is None)
        )

    def places(value: Any) -> bool:
        return seats(value) and len(value) == size * rules.playing_on

    ending = _fields(
        seat, number, _maybe(_among(get_args(TieBreak))), _each(number, size), flag, places
    )
    return {
        **dict.fromkeys(("dealer", "turn"), seat),
        **dict.fromkeys(("seats", "remote", "away", "stand_ins", "gone_out"), seats),
        **dict.fromkeys(("owed", "drawn", "passes", "reshuffles", "demand_turns"), number),
        **dict.fromkeys(("scores", "wins"), _each(number, size)),
        **dict.fromkeys(("named", "skip_pending", "is_over"), flag),
        **dict.fromkeys(("allows_help", "has_open_hands"), _among((False,))),
        "rules": bool,  # its reader has checked it
        "target": lambda target: target == target_under(rules, target),
        "step": _within(MAX_DEAL),
        "deal": _maybe(_within(MAX_DEAL)),
        "players": _each(_among(PLAYERS)),
        "people": _each(_maybe(lambda it: it == read_person(it._asdict())), size),
        "counts": _each(count, size),
        "hands": _each(_maybe(_each(card)), size),
        "stock_size": count,
        "pile": lambda pile: pile and _each(card)(pile),
        "suit": suit,
        "demand": _maybe(rank),
        "direction": _among((1, -1)),
        "last_card": _maybe(_fields(seat, flag)),
        "countdown": _each(level, size * rules.countdown),
        "history": _each(is_event),
        "endings": _each(ending),
        "worths": lambda worths: worths == () or _each(number, size)(worths),
        "winner": _maybe(seat),
    }


def _follows(old: Facts, facts: Facts, cause: object, changed: Message) -> bool:
    if cause in ("move", "skip"):
        return bool(facts["history"][: len(old["history"])] == old["history"])
    if cause is None:
        return changed.keys() <= {"away", "stand_ins", "people"}
    return cause in ("open", "deal")


def _is_for(guest: Person, facts: Facts) -> bool:
    (seat,), players, remote = facts["seats"], facts["players"], facts["remote"]
    humans = {n for n, player in enumerate(players) if player == "human"}
    return (
        facts["people"][seat].id == guest.id
        and len(humans) > 1
        and seat in remote
        and {*facts["stand_ins"]} <= {*facts["away"]} <= {*remote} - {seat} <= humans
        and all(n in humans for n, person in enumerate(facts["people"]) if person)
    )


def _has_sound_cards(facts: Facts) -> bool:
    counts, has_ended = facts["counts"], bool(facts["worths"])
    dealt = facts["rules"].cards_for(len(counts))
    return sum(counts) + facts["stock_size"] + len(facts["pile"]) == len(dealt) and all(
        (len(hand) == count if has_ended or seat in facts["seats"] else hand is None)
        and (has_ended or (count == 0) == (seat in facts["gone_out"]))
        for seat, (hand, count) in enumerate(zip(facts["hands"], counts, strict=True))
    )


def _is_in_step(facts: Facts) -> bool:
    """Whether the turn, the round and the match agree on how far play has gone."""
    rules, history, gone_out = facts["rules"], facts["history"], facts["gone_out"]
    has_ended, action = bool(facts["worths"]), rules.role(facts["pile"][-1]).action
    return (
        history[0].kind == "deal"
        and has_ended == (history[-1].kind in ("out", "blocked"))
        and facts["is_over"] == (facts["winner"] is not None)
        and len(facts["endings"]) == sum(facts["wins"]) >= has_ended >= facts["is_over"]
        and len(gone_out) < (len(facts["players"]) if rules.playing_on else 1)
        and (has_ended or facts["turn"] not in gone_out)
        and (action == "attack" or not facts["owed"])
        and (action == "skip" or not facts["skip_pending"])
        and (action == "demand" or not facts["demand"])
    )


def _within(most: int, least: int = 0) -> _Test:
    return lambda value: type(value) is int and least <= value <= most


def _among(values: tuple[object, ...]) -> _Test:
    """To Python, 1, 1.0 and True are equal."""
    return lambda value: value in values and type(value) is type(values[0])


def _maybe(test: _Test) -> _Test:
    return lambda value: value is None or test(value)


def _each(test: _Test, size: int | None = None) -> Callable[[Any], bool]:
    return lambda it: isinstance(it, tuple) and size in (None, len(it)) and all(map(test, it))


def _fields(*tests: _Test) -> _Test:
    return lambda value: all(test(it) for test, it in zip(tests, value, strict=True))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("no honest host says this")
