"""The household's table: matches played and won, by person."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.tags import Person
from huit.features.household.results import Results, known_as
from huit.kit.faces import portrait
from huit.kit.household import Member, called
from huit.kit.language import _, pgettext
from huit.kit.widgets import isolated


class Standing(NamedTuple):
    person: Person
    played: int
    won: int


def standings(results: Results, home: Sequence[Member]) -> list[Standing]:
    """Most wins first. Someone removed has no row, but their matches count for the others."""
    known = known_as(results, home)
    # Those with no name go by their face, and share its row until they are given one.
    people = {
        id_: None if is_removed else it if it.name else it._replace(id="")
        for id_, (it, _changed, is_removed) in known.items()
    }
    endings = results.matches.values()
    played = Counter(who for ending in endings for who in {people[id_] for id_ in ending.players})
    won = Counter(people[id_] for ending in endings for id_ in ending.winners)
    rows = [Standing(person, count, won[person]) for person, count in played.items() if person]
    return sorted(rows, key=lambda row: (-row.won, row.played, row.person.name, row.person.face))


def section(rows: Sequence[Standing]) -> Child:
    if not rows:
        return None
    columns = (
        pgettext("household", "Player"),
        pgettext("household", "Played"),
        pgettext("household", "Won"),
    )
    head = h("thead", h("tr", [h("th", column, scope="col") for column in columns]))
    body = h("tbody", map(_row, rows))
    return [
        h("h3", _("Matches together"), id="household-title"),
        h("table.household", head, body, id="household", aria_labelledby="household-title"),
    ]


def _row(standing: Standing) -> Node:
    person, played, won = standing
    name = h("th", h("div", portrait(person.face), isolated(called(person))), scope="row")
    return h("tr", name, h("td", played), h("td", h("strong", won)))
