"""Which cards this device has played, and how each try ended: no second passes for a first.

Cards are known by their first hands, so another level or length does not make them new.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from huit.engine import document
from huit.engine.match import Match
from huit.engine.refusal import Refusal
from huit.engine.rules import Rules
from huit.engine.rules_format import read_rules
from huit.kit import documents
from huit.kit.storage import Store
from huit.play import links
from huit.play.result import UNKNOWN, Result, expert_name, match_result, read_result
from huit.play.setup import setup_of
from huit.play.status import is_touched

KEY = "played-deals"
FORMAT = "huit-americain/played-deals"
VERSION = 1
MOST_KEPT = 2_000

# Where earlier releases kept records, from the oldest matches to the newest.
_RECORDS = ("statistics/recent/", "replaced/", "daily", "game")
_LINE = re.compile(r"(\w{8}) (\w{8}) (\w{8})(?: (\S+))?")
_NAME_LENGTH = 17  # of a line's first two words


class _Try(NamedTuple):
    cards: str
    match: str
    against: str  # the expert of its first move or, with a result, its settings
    result: str = ""

    def __str__(self) -> str:
        return " ".join(self).strip()


def follow(store: Store, before: Match | None, match: Match, *, is_for_real: bool) -> None:
    """Note a match as it is begun, and as it ends. Practice only makes its cards known."""
    stage = _stage(match)
    if stage is None or (before and _stage(before) == stage):
        return
    lines, own = _load(store), _begun(match)
    same = _of_cards(lines, own.cards)
    tries = _tries(same)
    noted = next((it for it in tries if it.match == own.match), None)
    if (noted and noted.result) or (tries and not is_for_real):
        return
    if is_for_real and match.winner is not None:
        ending = _ending(match, noted, [it for it in tries if it != noted])
        own = own._replace(against=_settings(match), result=ending.to_text())
    elif noted:
        own = noted
    for line in same:
        lines.remove(line)
    _save(store, lines + _with(same, [own]))  # the last to be forgotten


def result(store: Store, match: Match) -> Result:
    """That of a finished match, marked if its cards had been played before it ended."""
    plain, own = match_result(match), _begun(match)
    if match.tags.guest:
        return plain
    tries = _tries(_of_cards(_load(store), own.cards))
    noted = next((it for it in tries if it.match == own.match), None)
    if noted and (first := read_result(noted.result, match)):
        return first if first.figures == plain.figures else plain.as_replay()  # an old copy
    return _ending(match, noted, tries[: tries.index(noted)] if noted else tries)


def results(store: Store, match: Match) -> list[Result]:
    """Of each try that ended with this match's cards and settings, oldest first."""
    settings, tries = _settings(match), _tries(_of_cards(_load(store), _begun(match).cards))
    found = (read_result(it.result, match) for it in tries if it.against == settings)
    return [it for it in found if it]


def has_other_try(store: Store, match: Match) -> bool:
    own = _begun(match)
    return any(it.match != own.match for it in _tries(_of_cards(_load(store), own.cards)))


def deal_name(match: Match) -> str:
    """The same on every device, for the same cards and settings."""
    return _begun(match).cards + _settings(match)


def merge(store: Store, text: str | None) -> None:
    """Take in a backup's document, as older than ours, and the records that came without one."""
    try:
        theirs = _from_data(document.read_document(text)) if text else []
    except Refusal:
        documents.keep_unreadable(store, text or "")
        theirs = []
    ours = _load(store)
    if set(merged := _with(theirs, _tries(_with(ours, _in_records(store))))) != set(ours):
        _save(store, merged)


def _stage(match: Match) -> tuple[str | None, int | None] | None:
    """None until a move or a hint has told more than the deal itself shows."""
    is_begun = (is_touched(match) or match.tags.helped) and not match.tags.guest
    return (match.id, match.winner) if is_begun else None


def _ending(match: Match, noted: _Try | None, others: list[_Try]) -> Result:
    ending = match_result(match)
    if ending.expert and noted and noted.against != ending.expert:  # changed on the way
        ending = ending._replace(expert=UNKNOWN)
    return ending.as_replay() if others or match.tags.replay else ending


def _begun(match: Match) -> _Try:
    return _try_of([*map(" ".join, match.rounds[0].layout.hands)], match.id, match.rules)


def _try_of(hands: Sequence[str], match_id: str | None, rules: Rules) -> _Try:
    expert = expert_name(rules, len(hands))
    return _Try(links.digest("|".join(hands)), links.digest(match_id or ""), expert)


def _settings(match: Match) -> str:
    rules = links.rules_token(match.rules, version=2)  # as in the lines already stored
    return links.digest("|".join((links.write_setup(setup_of(match)) | {"rules": rules}).values()))


def _of_cards(lines: list[str], cards: str) -> list[str]:
    return [line for line in lines if line.startswith(cards)]


def _tries(lines: list[str]) -> list[_Try]:
    return [_Try(*it.groups("")) for it in map(_LINE.fullmatch, lines) if it]


def _with(lines: list[str], tries: Iterable[_Try]) -> list[str]:
    """A line for each match. One that is there gives way only to the result that it lacks."""
    by_match = {line[:_NAME_LENGTH]: line for line in lines}
    for new in tries:
        name = f"{new.cards} {new.match}"
        if name not in by_match or (new.result and "-" not in by_match[name]):
            by_match[name] = str(new)
    return list(by_match.values())


def _in_records(store: Store) -> Iterator[_Try]:
    """Without their results: replaying them all would hold up a move."""
    for name in (name for prefix in _RECORDS for name in store.names(prefix)):
        try:
            data = document.read_document(store.get(name) or "")
            for first in map(document.as_object, document.array(data, "rounds")[:1]):
                if first.get("moves") and not data.get("guest"):
                    hands = document.strings(first, "hands")
                    rules = read_rules(document.field(data, "rules"))
                    yield _try_of(hands, document.optional_string(data, "id"), rules)
        except Refusal:
            continue


def _load(store: Store) -> list[str]:
    return documents.load(store, KEY, _from_data) or _with([], _in_records(store))


def _save(store: Store, lines: list[str]) -> None:
    if lines:
        documents.save(
            store, KEY, {"format": FORMAT, "version": VERSION, "tries": lines[-MOST_KEPT:]}
        )


def _from_data(data: document.Data) -> list[str]:
    document.check_format(data, FORMAT, VERSION)
    return document.strings(data, "tries")
