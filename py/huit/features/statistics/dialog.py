"""The statistics' dialog, section by section."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from dom import Child, Node, h
from huit.engine.match import Match
from huit.engine.presets import PRESETS
from huit.features.statistics import (
    charts,
    friends,
    habits,
    history,
    quality,
    recent,
    stored,
    together,
)
from huit.features.statistics.figures import (
    bar,
    decimal,
    gauge,
    number,
    out_of,
    row,
    table,
    tile,
)
from huit.features.statistics.habits import Habit
from huit.features.statistics.recent import Glance
from huit.features.statistics.result import (
    TABLE_LEVELS,
    Tally,
    Totals,
    key_of,
    result_of,
    totals_of,
)
from huit.features.statistics.summary import Share, Summary, shares, summarise
from huit.kit import dates, household
from huit.kit.device import Calendar
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.faces import portrait
from huit.kit.house_rules.scorings import words_of
from huit.kit.household import called
from huit.kit.language import _, ngettext, pgettext
from huit.kit.names import (
    chair_name,
    chairs,
    level_name,
    level_phrase,
    percentage,
    players_text,
    rules_name,
)
from huit.kit.seating import seat_names
from huit.kit.settings import NAMES, Settings
from huit.kit.storage import Store
from huit.kit.widgets import button, facts, icon, isolated, unseen
from huit.play.replaced import stored_match
from huit.play.status import animals_of, is_together, known_deal, own_seat, people_of


class StatisticsDialog(NamedTuple):
    dialogs: Dialogs
    store: Store
    settings: Settings
    calendar: Calendar
    review: Callable[[Match], None]
    download: Callable[[str], None]  # a stored text, by its name

    def open(
        self,
        in_play: Match,
        other_games: Child,
        practice: Callable[[Habit | None], Child],
        played: history.History,
    ) -> None:
        """`practice` offers the mistakes of a habit, or all of them."""
        summary = summarise(played, in_play=key_of(in_play))
        glances = recent.glances(self.store, summary.results)
        people = together.standings(together.load(self.store), household.members(self.store))
        alone = [headline(summary), charts.wins(summary.results)]
        others = household_table(people), friends_table(friends.scores(self.store))
        has_others = any(others)
        if not summary.total.matches:
            alone = [] if has_others else [self._nothing_yet()]
        elif has_others:
            alone = [h("h3", _("Alone against the computer")), *alone]
        above = [others, alone]
        below = [
            breakdown(summary),
            other_games,
            fairness(summary.totals, in_play, self.store, self.settings),
            last_matches(glances, self.calendar.today(), self._review),
        ]

        def view() -> Dialog:
            # A review or a question, opened from here, changes this section.
            progress = self._progress(practice, invites=summary.total.finished > 0)
            return Dialog("statistics", _("Statistics"), [self._warning(), above, progress, below])

        self.dialogs.open(view)

    def _progress(self, practice: Callable[[Habit | None], Child], *, invites: bool) -> Child:
        grades, earlier = quality.CURRENT.load(self.store), quality.EARLIER.load(self.store)
        found, mistakes = quality.habit_in(grades), practice(None)
        if not (grades or earlier or mistakes or invites):
            return None
        return [
            h("h3", _("Am I improving?")),
            habits.card(found, practice(found.habit)) if found else None,
            charts.improving(grades),
            mistakes,
            charts.earlier_figures(earlier),
        ]

    def _review(self, name: str) -> None:
        if match := stored_match(self.store, name):
            self.review(match)
        else:
            self.dialogs.tell(_("This match can no longer be opened."))

    def _nothing_yet(self) -> Node:
        promise = _("Finish a match, and your wins, streaks and progress will appear on this page.")
        return h(
            "div.stats-empty",
            icon("trophy"),
            h("h3", _("Your story starts here")),
            h("p", promise),
            button(_("Back to the table"), self.dialogs.close, primary=True),
        )

    def _warning(self) -> Child:
        if (name := self.store.get(stored.SET_ASIDE)) is None:
            return None
        text = _(
            "Some statistics were damaged, or written by a newer version of the game. "
            "They are left out here, and have been kept, untouched."
        )
        download = button(_("Download them"), lambda: self.download(name), symbol="download")
        hide = button(_("Hide this message"), lambda: self.store.set(stored.SET_ASIDE, None))
        return h("div.stats-warning", h("p", text), h("div.button-row", download, hide))


_SYMBOLS = {"won": "trophy", "lost": "robot", "abandoned": "close"}


def household_table(standings: list[together.Standing]) -> Child:
    if not standings:
        return None
    columns = (
        pgettext("household", "Player"),
        pgettext("household", "Played"),
        pgettext("household", "Won"),
    )
    rows = [
        row(h("div", portrait(person.face), isolated(called(person))), played, h("strong", won))
        for person, played, won in standings
    ]
    return [
        h("h3", _("Matches together"), id="household-title"),
        table("household", columns, rows, id="household", aria_labelledby="household-title"),
    ]


def friends_table(scores: list[friends.Score]) -> Child:
    if not scores:
        return None
    columns = (
        pgettext("challenges", "Against"),
        pgettext("challenges", "Won"),
        pgettext("challenges", "Lost"),
    )
    rows, namesakes = [], Counter[str]()
    for friend, won, level, lost in scores:
        name = called(friend)
        namesakes[name] += 1
        ties = ngettext("{count} tie", "{count} ties", level).format(count=level)
        about = [
            isolated(name),
            f" ({namesakes[name]})" if namesakes[name] > 1 else None,
            [" ", h("small", ties)] if level else None,
        ]
        rows.append(row(h("div", portrait(friend.face), h("span", about)), h("strong", won), lost))
    return [
        h("h3", _("Your challenges with friends"), id="friends-title"),
        table("household", columns, rows, id="friends", aria_labelledby="friends-title"),
    ]


def headline(summary: Summary) -> Child:
    total = summary.total
    return [
        h(
            "dl.tiles.tiles-large",
            _share_tile(_("Matches won"), total.won, total.finished, "matches"),
            _share_tile(_("Rounds won"), total.rounds_won, total.rounds, "rounds"),
        ),
        h(
            "dl.tiles",
            tile(_("Wins in a row"), summary.streak, "streak"),
            tile(_("Best streak"), summary.best_streak, "best-streak"),
            tile(_("Abandoned matches"), total.abandoned, "abandoned"),
            tile(_("With hints or undo"), total.helped, "helped"),
        ),
    ]


def _share_tile(label: str, part: int, whole: int, name: str) -> Node:
    share, count = percentage(part, whole), h("span", out_of(part, whole), data={"figure": name})
    figures = h("dd", h("strong", share), " ", count, bar(part / (whole or 1)))
    return h("div", h("dt", label), figures)


def breakdown(summary: Summary) -> Child:
    if not summary.total.rounds:
        return None
    levels = summary.by(lambda played: TABLE_LEVELS.index(played.level))
    sizes = summary.by(lambda played: played.players)
    rules = summary.by(lambda played: played.rules if played.rules in PRESETS else "")
    return [
        h("h3", _("Wins in detail")),
        _breakdown_table(
            _("Level"), {level_name(TABLE_LEVELS[n]): levels[n] for n in sorted(levels)}
        ),
        _breakdown_table(_("Table"), {players_text(size): sizes[size] for size in sorted(sizes)}),
        _breakdown_table(
            _("Rules"), {_rules(key): rules[key] for key in (*PRESETS, "") if key in rules}
        ),
    ]


def _rules(key: str) -> str:
    return rules_name(PRESETS[key]) if key in PRESETS else _("House rules")


def _breakdown_table(title: str, rows: dict[str, Tally]) -> Node:
    body = [
        row(name, _cell(tally.won, tally.finished), _cell(tally.rounds_won, tally.rounds))
        for name, tally in rows.items()
        if tally.rounds
    ]
    return table("breakdown", (title, _("Matches"), _("Rounds")), body)


def _cell(won: int, played: int) -> Child:
    share = h("span", h("strong", percentage(won, played)), bar(won / (played or 1)))
    return [share, " ", h("small", out_of(won, played))]


def fairness(totals: Totals, match: Match, store: Store, settings: Settings) -> Child:
    # Over many matches, many characters have sat in each chair.
    places = {chair: settings[key] or chair_name(chair) for chair, key in enumerate(NAMES)}
    tables = [_fairness_table(_("All matches"), totals, places)]
    if not is_together(match):  # several people have no place
        names = seat_names(match.seats, people_of(match), store, settings, animals_of(match))
        seated = dict(zip(chairs(len(names), own_seat(match)), names, strict=True))
        own = totals_of([result_of(match, now=0)])
        tables.append(_fairness_table(_("This match"), own, seated))
    about = _(
        "The cards depend on the deal number alone, never on the level or the score. "
        "Here are the eights dealt in finished rounds. "
        "Chance alone lands within the range shown about 19 times in 20."
    )
    deal = known_deal(match)
    if not any(tables):
        return None
    return [
        h("h3", _("Is the deal fair?")),
        h("p.muted", about),
        tables,
        None if deal is None else facts({_("Deal number of this match"): deal}),
    ]


def _fairness_table(title: str, totals: Totals, names: Mapping[int, str]) -> Node | None:
    if not (rows := shares(totals)):
        return None
    scale = 1.1 * max(max(share.dealt, share.usual[1], 1) for share in rows.values())
    columns = (title, pgettext("eights", "Dealt"), pgettext("eights", "Expected"))
    body = [_fairness_row(names[chair], share, scale) for chair, share in rows.items()]
    return table("breakdown.eights", columns, body)


def _fairness_row(name: str, share: Share, scale: float) -> Node:
    low, high = share.usual
    usual = _("{low} to {high}").format(low=number(low), high=number(high))
    return row(
        [isolated(name), gauge(share.dealt / scale, low / scale, high / scale)],
        h("strong", number(share.dealt)),
        [decimal(share.expected), " ", h("small", usual)],
    )


def last_matches(glances: list[Glance], today: dt.date, review: Callable[[str], None]) -> Child:
    if not glances:
        return None
    rows = [h("li", _match_row(glance, today, review)) for glance in glances]
    return [h("h3", _("Recent matches")), h("ul.recent", rows)]


def _match_row(glance: Glance, today: dt.date, review: Callable[[str], None]) -> Node:
    ending = glance.result.ending
    content = [
        h(f"span.recent-ending.recent-{ending}", icon(_SYMBOLS[ending])),
        h("span.recent-text", _description(glance, today)),
    ]
    if not glance.result.rounds:  # the review shows finished rounds only
        return h("div.recent-row", content)
    return h(
        "button.recent-row",
        content,
        unseen(" ", _("Review this match")),
        icon("review"),
        on_click=lambda: review(glance.name),
    )


def _description(glance: Glance, today: dt.date) -> Child:
    result = glance.result
    endings = {
        "won": pgettext("match", "Won"),
        "lost": pgettext("match", "Lost"),
        "abandoned": pgettext("match", "Abandoned"),
    }
    level, players, rules = result.table
    details = [
        dates.relative(dates.local_date(result.started), today),
        players_text(players),
        level_phrase(level),
    ]
    if rules != "classic":
        details.append(_rules(rules))
    if result.helped:
        details.append(_("with help"))
    scores = words_of(glance.scoring).figures(glance.scores)
    deal = _("Deal no. {number}").format(number=glance.deal)
    return [
        h("strong", endings[result.ending]),
        " ",
        h("span.recent-scores", scores) if result.rounds else None,
        " ",
        h("small", " · ".join(details)),
        " ",
        None if glance.deal is None else h("small", deal),
    ]
