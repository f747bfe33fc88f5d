"""The person's result beside another's, at the end of a challenge, a daily deal or a practice."""

from huit.app import challenge, daily, practice
from huit.app.result import kept_result, match_result, round_result
from huit.app.table import comparison
from huit.app.table.comparison import Comparison
from huit.web import daily_expert, dom, speech
from huit.web.page import Page


def draw(page: Page) -> None:
    """Fill `#comparison`, or hide it if the record holds no readable result to compare with."""
    found = _compare(page)
    dom.by_id("comparison").hidden = found is None
    dom.by_id("table").toggleAttribute("data-compared", found is not None)
    content = comparison.side_by_side(found) if found else None
    if dom.fill("comparison", content) and found and all(entry.result for entry in found.entries):
        speech.say(content)


def _compare(page: Page) -> Comparison | None:
    match, slot = page.session.match, page.session.slot
    if slot == "practice":
        now, before = round_result(match, -1), kept_result(match, practice.KEY)
        return comparison.with_before(now, before) if now and before else None
    mine, friend = match_result(match), kept_result(match, challenge.KEY)
    if slot == "daily" and (day := daily.day_of(match)):
        first = daily.first_result(page.store, day) or mine
        expert = daily_expert.result(day, "table", page.show)
        is_replay = daily.is_replay(match) or first != mine
        return comparison.of_the_day(first, expert, friend, mine if is_replay else None)
    return comparison.with_friend(mine, friend) if friend else None
