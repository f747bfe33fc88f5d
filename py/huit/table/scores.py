"""The scores: on a name plate, beside a hand at a round's end, and on the scoreboard."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.cards import Card
from huit.engine.length import Rounds
from huit.engine.rules import BIG_TABLE
from huit.engine.scoring import Ending, Scoring, scoring_of
from huit.engine.view import View
from huit.kit.faces import portrait
from huit.kit.house_rules.scorings import place_name, words_of
from huit.kit.language import _, language, ngettext
from huit.kit.names import figure, level_name, level_of, rules_name
from huit.kit.widgets import facts, icon, isolated, unseen
from huit.play.sight import Sight
from huit.table.cast import Cast, stars
from huit.table.outcome import why_blocked

_STARS_ON_A_PLATE, _STARS_ON_THE_BOARD = 3, 6
_ROWS_WHILE_CLOSED = 20


def spoken(view: View, names: Sequence[str]) -> str:
    words = words_of(view.scoring)
    return " ".join(
        figure(name, words.figure(words.shown(view, n))) for n, name in enumerate(names)
    )


def score(sight: Sight, seat: int, *, has_stars: bool) -> Node:
    """On a seat's name plate."""
    view, words = sight.view, words_of(sight.view.scoring)
    if has_stars:
        won = stars(view.wins[seat], _STARS_ON_A_PLATE)
        return h("span.badge-detail", h("span.badge-score", won))
    shown = words.shown(view, seat)
    badge = words.badge(shown, view.scoring.goal(view.target))
    return h("span.badge-detail", badge, unseen(words.figure(shown)))


def medal(places: Sequence[int], seat: int) -> Node | None:
    """The place that a seat has taken under playing on, if it has one yet."""
    if seat not in places:
        return None
    place = places.index(seat) + 1
    return h("span.medal", unseen(" "), place_name(place), data={"place": place})


def way(view: View, seat: int) -> Node | None:
    shown = words_of(view.scoring).shown(view, seat)
    return _bar(view.scoring, shown, view.scoring.goal(view.target))


def _bar(scoring: Scoring, figure: int, end: int | None) -> Node | None:
    """A picture of the score that stands beside it in figures."""
    selector = "progress.way.way-penalties" if words_of(scoring).goal_loses else "progress.way"
    return None if end is None else h(selector, max=end, value=figure, aria_hidden=True)


def card_points(sight: Sight, card: Card) -> Child:
    if not _points_matter(sight):
        return None
    return [unseen(", "), h("span.shown-points", sight.view.rules.points(card))]


def of_hand(sight: Sight, seat: int, *, has_stars: bool) -> Child:
    """Its sum, and the prize of the round's winner."""
    prize = gain(sight, seat)
    if prize and has_stars:
        is_winner = seat == sight.endings[-1].winner  # a later place may score too
        prize = h("span.shown-gain", stars(1, room=1)) if is_winner else None
    return [_sum(sight, seat), prize]


def gain(sight: Sight, seat: int) -> Node | None:
    """What the round brought its winner or, where places score, any seat."""
    ending, words = sight.ending, words_of(sight.view.scoring)
    if ending and ending.winner == seat:
        return h("span.shown-gain", words.gain(ending.points))
    do_places_count = sight.view.scoring is scoring_of(sight.view.rules)  # and not rounds won
    if ending and ending.places and do_places_count and ending.scored[seat]:
        return h("span.shown-gain", words.gain(ending.scored[seat]))
    return None


def _sum(sight: Sight, seat: int) -> Node | None:
    hand, ending, rules = sight.shown_hands[seat], sight.endings[-1], sight.view.rules
    if not hand or not _points_matter(sight):
        return None
    total, worth = rules.total(hand), sight.worths[seat]
    doubling = h("small", f"{total}×2", " ") if ending.is_doubled else None
    words = words_of(scoring_of(rules))
    if words.goal_loses and seat != ending.winner:
        penalty = h("span", f"+{worth}", aria_hidden=True), unseen(" ", words.figure(worth))
        return h("span.shown-sum.shown-penalty", doubling, penalty)
    return h("span.shown-sum", doubling, "= ", worth if doubling else total)


def _points_matter(sight: Sight) -> bool:
    """Where they are not shown, they may still settle a blocked round."""
    ending = sight.endings[-1]
    are_scored = words_of(sight.view.scoring).shows_points and not ending.places
    return are_scored or ending.blocked not in (None, "count")


class _Column(NamedTuple):
    name: str
    face: str | None
    figure: int  # the one that decides the match
    score: int
    wins: int


class _Race(NamedTuple):
    scoring: Scoring
    goal: int | None
    leaders: tuple[int, ...]
    winner: int | None
    direction: int  # in which ties are settled
    stage: str | None  # how far a match of so many rounds has come


def scoreboard(
    sight: Sight,
    names: Sequence[str],
    cast: Cast,
    game_name: str | None = None,
    *,
    is_open: bool = True,
) -> Node:
    view, words = sight.view, words_of(sight.view.scoring)
    has_computers = set(sight.players) != {"human"}
    known = {
        _("Match"): words.length(view.target),
        _("Rules"): game_name or rules_name(view.rules),
        _("Level"): level_name(level_of(sight.players)) if has_computers else None,
        _("Deal number"): sight.deal,
    }
    about = tuple(fact for fact in known.items() if fact[1] is not None)
    columns = tuple(
        _Column(name, cast.faces.get(n), words.shown(view, n), view.scores[n], view.wins[n])
        for n, name in enumerate(names)
    )
    is_counted = isinstance(view.target, Rounds) and view.winner is None
    stage = words.race(view, sight.round_number) if is_counted else None
    goal = view.scoring.goal(view.target)
    race = _Race(view.scoring, goal, view.leaders, view.winner, view.rules.direction, stage)
    bare = 0 if is_open else max(len(sight.endings) - _ROWS_WHILE_CLOSED, 0)
    return _board(
        columns, sight.endings, race, about, language(), bare=bare, has_stars=cast.has_stars
    )


@lru_cache(maxsize=1)  # it is in the page at every move, and changes once a round
def _board(
    columns: tuple[_Column, ...],
    endings: tuple[Ending, ...],
    race: _Race,
    about: tuple[tuple[str, object], ...],
    _language: str,
    *,
    bare: int,
    has_stars: bool,
) -> Node:
    words = words_of(race.scoring)

    def line(seat: int, column: _Column) -> Node:
        note = _note(race, seat, columns, has_stars=has_stars)
        total = words.total(column.figure)
        return h(
            "li.standing",
            portrait(column.face) if column.face else None,
            h("span.standing-name", isolated(column.name)),
            " ",
            h("strong", stars(column.wins, _STARS_ON_THE_BOARD) if has_stars else total),
            _bar(race.scoring, column.figure, race.goal),
            " ",
            h("span.standing-note", note) if note else None,
        )

    seats, is_big = list(enumerate(columns)), len(columns) >= BIG_TABLE
    if is_big:  # too many to rank by eye
        seats.sort(key=lambda it: it[1].figure, reverse=words.more_is_better)
    rounds = h("p.muted", _("No round has ended yet.")) if race.scoring.has_length else None
    return h(
        "div.scoreboard",
        h("p.scoreboard-stage", race.stage) if race.stage else None,
        h("ul.standings", [line(*each) for each in seats]),
        h("p.muted", words.decides()) if words.decides() else None,
        _rounds(columns, endings, race, bare, has_stars=has_stars) if endings else rounds,
        facts(dict(about)),
        data_testid="scoreboard",
        data={"big": is_big},
    )


def _note(race: _Race, seat: int, columns: Sequence[_Column], *, has_stars: bool) -> Child:
    if race.winner is not None:
        return [icon("trophy"), _("Winner")] if race.winner == seat else None
    if has_stars:
        return None
    if race.stage or not words_of(race.scoring).more_is_better:
        is_ahead = seat in race.leaders and len(race.leaders) < len(columns)
        return _("In the lead") if is_ahead else None
    if race.goal is None:
        return None
    to_go = race.goal - columns[seat].figure
    if to_go <= 0:  # level with another at the goal
        return _("In the lead") if seat in race.leaders else None
    return ngettext("{count} to go", "{count} to go", to_go).format(count=to_go)


def _rounds(
    columns: Sequence[_Column],
    endings: Sequence[Ending],
    race: _Race,
    bare: int,
    *,
    has_stars: bool,
) -> Node:
    """The first rows, which are `bare`, hold only what a program reads."""
    scoring = race.scoring
    has_points = not has_stars and words_of(scoring).shows_points

    def title(column: _Column) -> Child:
        name = isolated(column.name)
        return [portrait(column.face), unseen(name)] if column.face else name

    def cell(ending: Ending, seat: int) -> Child:
        points, is_won = ending.scored[seat] * has_points, seat == ending.winner
        # The winner's points say that they won, but only where points win the match.
        star = is_won and not (has_points and words_of(scoring).winner_scores)
        if not (points or star):
            return [h("span.muted", "–", aria_hidden=True), unseen(0)]
        figure = h("strong" if is_won else "span", f"+{points}") if points else None
        return [stars(1, room=1) if star else None, " " * bool(star and points), figure]

    def row(number: int, ending: Ending) -> Child:
        data = {"winner": ending.winner, "points": ending.points}
        if number <= bare:
            return h("tr", data=data)
        cells = [h("td", cell(ending, seat)) for seat in range(len(columns))]
        doubled = [" ", h("small", "×2", aria_hidden=True), unseen(_("points doubled"))]
        head = h("th", number, doubled if ending.is_doubled and has_points else None, scope="row")
        why = why_blocked(ending, race.direction)
        return [
            h("tr", head, cells, data=data),
            h("tr", h("td.muted", why, colspan=len(columns) + 1)) if why else None,
        ]

    titles = [_("Round"), *map(title, columns)]
    totals = h("tr", h("th", _("Total"), scope="row"), [h("td", it.score) for it in columns])
    return h(
        "table.figures",
        h("thead", h("tr", [h("th", each, scope="col") for each in titles])),
        h("tbody", [row(*each) for each in enumerate(endings, 1)]),
        h("tfoot", totals) if has_points else None,
    )
