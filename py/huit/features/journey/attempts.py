"""Tries at a stage. One is in the session's slot, and the other unfinished ones wait here."""

from huit.engine.match import Match, tagged
from huit.engine.record import write_record
from huit.engine.tags import Person, Tags
from huit.features.journey.stages import BY_KEY, Stage
from huit.kit.storage import Store
from huit.play import played
from huit.play.session import Session
from huit.play.setup import Setup, begin
from huit.play.status import is_touched, people_of, supersedes

SLOT = "journey"
PREFIX = "journey-waiting/"


def stage_of(match: Match) -> Stage | None:
    return BY_KEY.get(match.tags.stage or "")


def person_of(match: Match) -> Person | None:
    return people_of(match)[0]


def new_attempt(stage: Stage, person: Person, *, for_child: bool = False) -> Match:
    setup = Setup(target=stage.length(for_child=for_child), rules=stage.rules).seated(stage.seats)
    animals = ("", *(animal for _level, animal in stage.opponents))
    return _for(person, tagged(begin(setup), Tags(animals=animals, stage=stage.key)))


def unfinished(session: Session, store: Store, stage: Stage, person: Person) -> Match | None:
    return _unfinished(session, store, _name(stage.key, person))


def play(session: Session, store: Store, stage: Stage, person: Person, *, for_child: bool) -> None:
    """Put that person's unfinished try on the table, or else a fresh deal."""
    fresh = new_attempt(stage, person, for_child=for_child)
    attempt = unfinished(session, store, stage, person) or fresh
    if not is_touched(attempt):
        attempt = attempt._replace(target=fresh.target)
    session.open_try(SLOT, attempt, _name_of)


def take_in(session: Session, store: Store, attempt: Match, person: Person) -> None:
    """Keep another device's unfinished try, unless ours has as much."""
    name = _name_of(attempt := _for(person, attempt))
    if not name or _has_ended(store, attempt):
        return
    ours = _unfinished(session, store, name)
    if not ours or supersedes(attempt, ours) or (is_touched(attempt) and not is_touched(ours)):
        is_in_slot = ours and ours == session.saved(SLOT)
        store.set(SLOT if is_in_slot else name, write_record(attempt))


def _unfinished(session: Session, store: Store, name: str) -> Match | None:
    saved = session.saved(SLOT)
    attempt = saved if saved and _name_of(saved) == name else session.saved(name)
    return attempt if attempt and not _has_ended(store, attempt) else None


def _has_ended(store: Store, attempt: Match) -> bool:
    """Here, or on a device whose backup was taken in."""
    return attempt.winner is not None or bool(played.results(store, attempt))


def _for(person: Person, match: Match) -> Match:
    return tagged(match, Tags(people=(person, *[None] * (len(match.seats) - 1))))


def _name_of(match: Match) -> str | None:
    person = person_of(match)
    return _name(match.tags.stage, person) if match.tags.stage and person else None


def _name(stage_key: str, person: Person) -> str:
    return f"{PREFIX}{stage_key}/{person.id}"
