"""The game record: a match written as JSON, and read back by replaying every move."""

import json
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import cast

from huit.engine import document, rules_format
from huit.engine.cards import Cards, parse_card, parse_cards
from huit.engine.document import Data
from huit.engine.length import MAX_TARGET, Target, target_in, target_to_data
from huit.engine.match import ARENA_LEVELS, Match, Player, RoundLog, check_next_round, open_log
from huit.engine.moves import Move, parse_move, split_moves
from huit.engine.play import apply
from huit.engine.refusal import Refusal, excerpt
from huit.engine.rules import Rules
from huit.engine.scoring import Ending, Standing, scoring_of
from huit.engine.shuffle import MAX_DEAL, Layout, dealer_of, may_start
from huit.engine.tags import read_tags, tags_to_data

FORMAT = "huit-americain/game"
VERSION = 3
# Every move is replayed on reading. A match to 500 points has some 40 rounds and 2,000 moves,
# and 150,000 moves under house rules that make it hard to go out.
MAX_ROUNDS = 10_000
MAX_MOVES = 500_000

_PLAYERS: tuple[Player, ...] = ("human", *ARENA_LEVELS)
_MATCH_KEYS = ("format", "version", "rules", "seats", "target", "deal", "id", "started", "rounds")
_ROUND_KEYS = ("dealer", "hands", "starter", "stock", "reshuffles", "moves", "winner", "points")

# The same few moves come again and again.
_notation = lru_cache(maxsize=1024)(str)
_move = lru_cache(maxsize=1024)(parse_move)
_compact = json.JSONEncoder(separators=(",", ":")).encode


class TrustedRound:
    """Stands for the log of a round that is known to be sound, and replays it only if it must."""

    def __init__(self, header: Match, index: int, data: Data, ending: Ending) -> None:
        self._header, self._index, self.data, self.ending = header, index, data, ending
        self.written = _compact(data)
        self.moves = tuple(map(_move, document.string(data, "moves").split()))

    @cached_property
    def layout(self) -> Layout:
        return _read_layout(self._header, self._index, self.data)

    @cached_property
    def _log(self) -> RoundLog:
        return _read_round(self._header, self._index, self.data)

    def __getattr__(self, name: str) -> object:
        return getattr(self._log, name)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, RoundLog | TrustedRound):
            return NotImplemented
        return self.written == _written(cast(RoundLog, other)) or self._log == other

    __hash__ = None  # type: ignore[assignment]


def write_record(match: Match) -> str:
    """The record on one line."""
    header = _compact(match_to_data(match._replace(rounds=()))).removesuffix("]}")
    return f"{header}{','.join(map(_written, match.rounds))}]}}"


def _written(log: RoundLog) -> str:
    if log.written is None:
        log.written = _compact(_round_to_data(log))
    return log.written


def read_record(content: bytes | str) -> Match:
    """The match that a record holds, or a `Refusal` naming the round, the move and the cause."""
    return match_from_data(document.read_document(content))


def unknown_terms_of(match: Match) -> tuple[str, ...]:
    """The keys that were ignored in the rule set of this match's record."""
    terms = match.extra.get("rules")
    return tuple(terms) if isinstance(terms, dict) else ()


def match_to_data(match: Match) -> dict[str, object]:
    extra = dict(match.extra)
    rules, unknown_terms = rules_format.write_rules(match.rules), extra.pop("rules", None)
    if isinstance(unknown_terms, dict):
        # What an earlier version ignored may since have become a term, and would change the game.
        harmless = {key: it for key, it in unknown_terms.items() if key not in rules_format.KEYS}
        rules = rules_format.rules_to_data(match.rules) | harmless
    optional = {"deal": match.deal, "id": match.id, "started": match.started}
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": rules,
        "seats": list(match.seats),
        "target": target_to_data(match.target),
        **{key: value for key, value in optional.items() if value is not None},
        **extra,
        **tags_to_data(match.tags),
        "rounds": [_round_to_data(log) for log in match.rounds],
    }


def _round_to_data(log: RoundLog) -> dict[str, object]:
    if isinstance(log, TrustedRound):
        return dict(log.data)
    outcome = log.state.outcome
    return {
        "dealer": log.layout.dealer,
        "hands": [" ".join(hand) for hand in log.layout.hands],
        "starter": log.layout.starter,
        "stock": " ".join(log.layout.stock),
        "reshuffles": [" ".join(stock) for stock in log.reshuffles],
        "moves": " ".join(map(_notation, log.moves)),
        **({"winner": outcome.winner, "points": outcome.points} if outcome else {}),
        **({"places": list(outcome.places)} if outcome and outcome.places else {}),
        **log.extra,
    }


def match_from_data(data: Data, trusted: Sequence[Ending] = ()) -> Match:
    """`trusted` are the endings of its first rounds, if these very rounds have been checked."""
    match = read_header(data)
    return match._replace(rounds=tuple(read_rounds(match, data, trusted)))


def read_rounds(match: Match, data: Data, trusted: Sequence[Ending] = ()) -> Iterator[RoundLog]:
    """One at a time, for the match that `read_header` gives."""
    check_length(data, "rounds")
    rounds = document.array(data, "rounds")
    if not rounds:
        raise Refusal("it holds no round")
    logs = [
        cast(RoundLog, TrustedRound(match, index, document.as_object(rounds[index]), ending))
        for index, ending in enumerate(trusted)
    ]
    yield from logs
    scoring, standing = match.scoring, Standing.level(len(match.seats))
    for ending in trusted:
        standing = standing.plus(ending)
    ends_here = False
    for number, entry in enumerate(rounds[len(logs) :], start=len(logs) + 1):
        try:
            if ends_here:  # the check adds up every round, so it is not made at each one
                check_next_round(match._replace(rounds=tuple(logs)))
            logs.append(_read_round(match, len(logs), document.as_object(entry)))
        except Refusal as cause:
            raise Refusal("round {round}: {cause}", round=number, cause=cause) from cause
        state = logs[-1].state
        standing = standing.after([state])
        ends_here = not state.outcome or scoring.winner(standing, state, match.target) is not None
        yield logs[-1]


def check_length(data: Data, key: str) -> None:
    """Refuse a list of rounds that would take too long to replay."""
    rounds = document.array(data, key, most=MAX_ROUNDS)
    written = [entry.get("moves") for entry in rounds if isinstance(entry, dict)]
    if sum(len(split_moves(moves)) for moves in written if isinstance(moves, str)) > MAX_MOVES:
        raise Refusal("it holds more than the limit of {limit} moves", limit=MAX_MOVES)


def read_header(data: Data) -> Match:
    """The match that a record holds, without its rounds."""
    document.check_format(data, FORMAT, VERSION)
    written_rules = document.field(data, "rules")
    rules = rules_format.read_rules(written_rules)
    seats = tuple(map(_read_player, document.strings(data, "seats")))
    if refusal := rules.table_obstacle(len(seats)):
        raise refusal
    if "random" in seats and "human" in seats:
        raise Refusal("“random” plays only in the arena, never against a person")
    tags, extra = read_tags(_unknown(data, _MATCH_KEYS))
    if isinstance(written_rules, dict) and (keys := rules_format.unknown_terms(written_rules)):
        extra["rules"] = {key: written_rules[key] for key in keys}
    return Match(
        rules=rules,
        seats=seats,
        target=_read_target(data, rules),
        deal=document.optional_integer(data, "deal", 0, MAX_DEAL),
        id=document.optional_string(data, "id"),
        started=document.optional_string(data, "started"),
        tags=tags,
        extra=extra,
    )


def _read_target(data: Data, rules: Rules) -> Target:
    if data.get("target") is not None and not scoring_of(rules).has_length:
        raise Refusal("a countdown is a single round, so its “target” must be null")
    return target_in(data)


def _unknown(data: Data, known: Container[str]) -> dict[str, object]:
    return {key: value for key, value in data.items() if key not in known}


def _read_player(text: str) -> Player:
    for player in _PLAYERS:
        if player == text.strip().lower():
            return player
    raise Refusal(
        "“{text}” is not a kind of player ({known})", text=excerpt(text), known=", ".join(_PLAYERS)
    )


def _read_round(match: Match, round_index: int, data: Data) -> RoundLog:
    written = document.strings(data, "reshuffles") if "reshuffles" in data else []
    stocks = tuple(map(parse_cards, written))

    def recorded_stock(index: int, cards: Cards) -> Cards:
        if index >= len(stocks):
            raise Refusal("reshuffle {number} is missing", number=index + 1)
        if sorted(stocks[index]) != sorted(cards):
            raise Refusal("reshuffle {number} is not the cards of the pile", number=index + 1)
        return stocks[index]

    log = open_log(match.rules, _read_layout(match, round_index, data))
    state, events, moves = log.state, list(log.events), list[Move]()
    for number, word in enumerate(split_moves(document.string(data, "moves")), start=1):
        try:
            moves.append(_move(word))
            state, caused = apply(state, moves[-1], recorded_stock)
        except Refusal as cause:
            raise Refusal(
                "move {number} ({move}): {cause}", number=number, move=excerpt(word), cause=cause
            ) from cause
        events += caused
    log = RoundLog(log.layout, state, tuple(events), tuple(moves), stocks)
    _check_result(log, data)
    known = (*_ROUND_KEYS, "places") if match.rules.playing_on else _ROUND_KEYS
    return log._replace(extra=_unknown(data, known))


def _read_layout(match: Match, round_index: int, data: Data) -> Layout:
    rules, players = match.rules, len(match.seats)
    layout = Layout(
        dealer=document.integer(data, "dealer", 0, players - 1),
        hands=tuple(map(parse_cards, document.strings(data, "hands"))),
        starter=parse_card(document.string(data, "starter")),
        stock=parse_cards(document.string(data, "stock")),
    )
    if layout.dealer != (dealer := dealer_of(rules, round_index, players)):
        raise Refusal("the dealer must be seat {seat}", seat=dealer)
    size = rules.hand_size(players)
    if [len(hand) for hand in layout.hands] != [size] * players:
        raise Refusal("there must be {players} hands of {size} cards", players=players, size=size)
    _check_whole_deck(sum(layout.hands, (layout.starter, *layout.stock)), rules.cards_for(players))
    if not may_start(rules, layout.starter, layout.stock):
        raise Refusal("{card} has an effect and cannot open the pile", card=layout.starter)
    return layout


def _check_whole_deck(cards: Cards, deck: Cards) -> None:
    counts, due = Counter(cards), Counter(deck)
    for card in counts - due:
        if card not in due:
            raise Refusal("{card} is not in this deck", card=card)
        if due[card] == 1:
            raise Refusal("{card} is there more than once", card=card)
        raise Refusal("{card} is there more than twice", card=card)
    for card in due - counts:
        raise Refusal("{card} is missing from the deck", card=card)


def _check_result(log: RoundLog, data: Data) -> None:
    outcome = log.state.outcome
    if outcome is None:
        if data.get("winner") is not None or data.get("points") is not None:
            raise Refusal("it has a result, but its moves do not finish it")
        return
    for key, replayed in (("winner", outcome.winner), ("points", outcome.points)):
        if (written := document.integer(data, key, 0, MAX_TARGET)) != replayed:
            raise Refusal(
                "“{key}” is {written}, but the moves give {replayed}",
                key=key,
                written=written,
                replayed=replayed,
            )
    if outcome.places and (places := document.array(data, "places")) != list(outcome.places):
        raise Refusal(
            "“{key}” is {written}, but the moves give {replayed}",
            key="places",
            written=excerpt(json.dumps(places)),
            replayed=list(outcome.places),
        )
