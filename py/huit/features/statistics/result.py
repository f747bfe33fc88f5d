"""All that the statistics remember of one match."""

import binascii
import hashlib
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, cast

from huit.engine import record
from huit.engine.cards import rank_of
from huit.engine.match import LEVELS, Match
from huit.engine.presets import preset_name
from huit.engine.record import write_record
from huit.engine.refusal import Refusal, excerpt
from huit.engine.tags import Tags
from huit.kit.names import TableLevel, level_of
from huit.play.status import own_seat, start_of

Ending: TypeAlias = Literal["won", "lost", "abandoned"]

KEY_LENGTH = 7
CUSTOM = "custom"
# The parts into which an expected eight is cut: each size of deck gives a whole number.
PARTS = 2808

TABLE_LEVELS: tuple[TableLevel, ...] = (*LEVELS, "mixed")

# Of the documents that hold results. Version 1 has no count of five digits, and only version 3
# has a hyphen in the name of a preset.
VERSION = 3
_LEVEL_SINCE = {"mixed": 2, "gentle": 3}
_FIRST_MAX_COUNT = 9_999

TABLE_PATTERN = rf"({'|'.join(TABLE_LEVELS)}) ([234]) ([a-z-]{{1,20}})"
_LINE = re.compile(
    rf"([\w+/]{{{KEY_LENGTH}}}) (\d{{1,10}}) (\d{{1,10}}) {TABLE_PATTERN} (won|lost|abandoned) "
    r"([01]) (\d{1,9}) (\d{1,9}) (\d{1,12})((?: \d{1,9}){2,4})",
    re.ASCII,
)


class Table(NamedTuple):
    level: TableLevel
    players: int
    rules: str  # a preset's name, or CUSTOM


class Result(NamedTuple):
    key: str  # the match's fingerprint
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
        return self.ending != "abandoned"

    @property
    def finality(self) -> tuple[bool, int, int]:
        """Of two results of one match, the greater is the one that stands.

        The first end is final: any other was played on an old copy, with the cards known.
        """
        if self.is_finished:
            return True, 0, -self.counted
        return False, self.rounds, self.counted

    def may_follow(self, earlier: "Result") -> bool:
        """Whether it is worth noting after that result of the same match."""
        return self.finality > earlier.finality and not self.repeats(earlier)

    def repeats(self, other: "Result") -> bool:
        return self._replace(started=other.started, counted=other.counted) == other


def result_of(match: Match, now: int) -> Result:
    """A match with no winner is taken for abandoned."""
    dealt = [log.layout.hands for log in match.rounds if log.state.outcome]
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
    # As version 1 wrote it, so that a file keeps the id that it was first given.
    bare = write_record(match._replace(tags=Tags(), extra={}))
    return _digest(bare.replace(f'"version":{record.VERSION}', '"version":1'))[:8].hex()


def key_of(match: Match) -> str:
    return binascii.b2a_base64(_digest(id_of(match)))[:KEY_LENGTH].decode()


def version_for(results: Iterable[Result], tables: Iterable[Table] = ()) -> int:
    """The oldest version that can hold these, so that older releases read all that they can."""
    version, played = 1, set(tables)
    for result in results:
        played.add(result.table)
        if max(result.rounds, *result.eights) > _FIRST_MAX_COUNT:
            version = 2
    return max([version, *map(_version_of, played)])


def _version_of(table: Table) -> int:
    return 3 if "-" in table.rules else _LEVEL_SINCE.get(table.level, 1)


def write_result(result: Result) -> str:
    key, started, counted, table, ending, helped, *counts, eights = result
    return " ".join(
        map(str, (key, started, counted, *table, ending, int(helped), *counts, *eights))
    )


def read_result(line: str) -> Result:
    if found := _LINE.fullmatch(" ".join(line.split())):
        key, started, counted, level, players, rules, ending, helped, *counts = found.groups()
        rounds, rounds_won, expected, *eights = map(int, " ".join(counts).split())
        if rounds_won <= rounds and len(eights) == int(players):
            return Result(
                key,
                int(started),
                int(counted),
                Table(cast("TableLevel", level), int(players), rules),
                cast("Ending", ending),
                helped == "1",
                rounds,
                rounds_won,
                expected,
                tuple(eights),
            )
    raise Refusal("“{text}” is not a result", text=excerpt(line))


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()
