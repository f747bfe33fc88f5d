"""All that the statistics remember of one match, and such results added up."""

import base64
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeAlias

from huit.engine import record
from huit.engine.cards import rank_of
from huit.engine.length import Wins
from huit.engine.match import LEVELS, Match
from huit.engine.presets import preset_name
from huit.engine.refusal import Refusal
from huit.engine.rules import Rules
from huit.engine.rules_format import read_terms, rules_to_data
from huit.engine.tags import Tags
from huit.kit.documents import fields, not_a_result
from huit.kit.names import TableLevel, level_of
from huit.play.status import own_seat, start_of

# A match that is "resumed" counts for nothing: its line only outweighs that of its abandonment.
Ending: TypeAlias = Literal["won", "lost", "abandoned", "resumed"]

KEY_LENGTH = 7
CUSTOM = "custom"
# The parts into which an expected eight is cut: each size of deck gives a whole number.
PARTS = 2808

TABLE_LEVELS: tuple[TableLevel, ...] = (*LEVELS, "mixed")

KEY_PATTERN = rf"[0-9A-Za-z_+/]{{{KEY_LENGTH}}}"
LEVEL_PATTERN = "|".join(TABLE_LEVELS)
_FIRST_PLAYERS = frozenset({"human", "easy", "classic", "expert"})
_LINE = re.compile(
    rf"({KEY_PATTERN}) (\d{{1,10}}) (-?\d{{1,10}}) ({LEVEL_PATTERN}) (\S{{1,80}}) "
    r"(won|lost|abandoned|resumed) ([01])((?: \d{1,12}){5,11})"
)


class Table(NamedTuple):
    level: TableLevel
    players: int
    rules: str  # a preset's name, or CUSTOM


class Result(NamedTuple):
    key: str  # made from the match's id
    started: int  # seconds since 1970, as is `counted`
    counted: int
    table: Table
    ending: Ending
    helped: bool
    rounds: int  # finished ones, to which all that follows is confined
    rounds_won: int
    expected: int  # the eights due to each seat, in PARTS
    eights: tuple[int, ...]  # those dealt to each seat, from the person's own

    @property
    def is_finished(self) -> bool:
        return self.ending in ("won", "lost")

    @property
    def finality(self) -> tuple[int, ...]:
        """Of two results of one match, the greater is the one that stands.

        The first end is final: any other was played on an old copy, with the cards known.
        """
        if self.is_finished:
            return True, -self.counted
        return False, self.rounds, self.counted, self.ending == "resumed"


def result_of(match: Match, now: int) -> Result:
    """A match with no winner is taken for abandoned."""
    dealt = [log.layout.hands for log in match.rounds if log.ending]
    players, rules = len(match.seats), match.rules
    own = own_seat(match)
    endings: dict[int | None, Ending] = {None: "abandoned", own: "won"}
    return Result(
        key=key_of(match),
        started=start_of(match, now),
        counted=now,
        table=Table(level_of(match.seats), players, preset_name(rules) or CUSTOM),
        ending=endings.get(match.winner, "lost"),
        helped=match.tags.helped,
        rounds=len(dealt),
        rounds_won=sum(outcome.winner == own for outcome in match.outcomes),
        # A second pack doubles both the eights and the cards.
        expected=len(dealt) * rules.hand_size(players) * 4 * PARTS // rules.deck,
        eights=tuple(
            sum(rank_of(card) == "8" for hands in dealt for card in hands[(own + place) % players])
            for place in range(players)
        ),
    )


def id_of(match: Match) -> str:
    """A match's id. One that has none is named after its content, and so the same everywhere."""
    if match.id:
        return match.id
    # A file keeps the id that it was first given, when a record was written as version 1 if that
    # could hold it, and else as version 2. Later versions change nothing here.
    data = record.match_to_data(match._replace(tags=Tags(), extra={}))
    version = _first_version(match.rules)
    if isinstance(rules := data["rules"], dict):
        rules["version"] = version
    is_later = isinstance(match.target, Wins) or not _FIRST_PLAYERS.issuperset(match.seats)
    data["version"] = 2 if is_later else version
    return _digest(json.dumps(data, separators=(",", ":")))[:8].hex()


def _first_version(rules: Rules) -> int:
    try:
        return 1 if read_terms(rules_to_data(rules) | {"version": 1}) == rules else 2
    except Refusal:
        return 2


def key_of(match: Match) -> str:
    return base64.b64encode(_digest(id_of(match)))[:KEY_LENGTH].decode()


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


def write_result(result: Result) -> str:
    key, started, counted, (level, _players, rules), ending, helped, *counts, eights = result
    words = key, started, counted - started, level, rules, ending, int(helped), *counts, *eights
    return " ".join(map(str, words))


@lru_cache(maxsize=256)  # the end of a match reads the last lines twice
def read_result(line: str) -> Result:
    key, started, lasted, level, rules, ending, helped, counts = fields(_LINE, line)
    rounds, rounds_won, expected, *eights = map(int, counts.split())
    if rounds_won > rounds:
        raise not_a_result(line)
    start, table = int(started), Table(level, len(eights), rules)
    tail = helped == "1", rounds, rounds_won, expected, tuple(eights)
    return Result(key, start, start + int(lasted), table, ending, *tail)


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    abandoned: int = 0
    helped: int = 0
    rounds: int = 0
    rounds_won: int = 0
    expected: int = 0  # as in a `Result`, and so are the eights
    eights: tuple[int, ...] = ()

    @property
    def finished(self) -> int:
        return self.won + self.lost

    @property
    def matches(self) -> int:
        return self.finished + self.abandoned


Totals: TypeAlias = Mapping[Table, Tally]


def add_up(tallies: Iterable[Tally]) -> Tally:
    *counts, eights = zip(Tally(), *tallies, strict=True)
    return Tally._make([*map(sum, counts), tuple(map(sum, zip_longest(*eights, fillvalue=0)))])


def totals_of(results: Iterable[Result]) -> Totals:
    by_table = defaultdict(list)
    for result in results:
        by_table[result.table].append(result)
    return {table: _tally_of(played) for table, played in by_table.items()}


def _tally_of(results: Sequence[Result]) -> Tally:
    """A column at a time, which is quick even after years of play."""
    *_, endings, helped, rounds, rounds_won, expected, eights = zip(*results, strict=True)
    ends = map(endings.count, ("won", "lost", "abandoned"))
    counts = map(sum, (helped, rounds, rounds_won, expected))
    return Tally._make([*ends, *counts, tuple(map(sum, zip(*eights, strict=True)))])
