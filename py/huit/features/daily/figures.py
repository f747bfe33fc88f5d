"""The deal of the day's part of the statistics."""

from datetime import date

from dom import Child, h
from huit.features.daily import results
from huit.features.statistics.figures import tile
from huit.kit.language import _
from huit.kit.storage import Store


def figures(store: Store, today: date) -> Child:
    if not (played := results.played(store)):
        return None
    tiles = [
        tile(_("Days played"), len(played), "days"),
        tile(_("Days won"), sum(it.result.won for it in played.values()), "days-won"),
        tile(_("Days in a row"), results.streak(store, today), "day-streak"),
        tile(_("Best streak"), results.longest_streak(store), "best-day-streak"),
    ]
    return [h("h3", _("Deal of the day")), h("dl.tiles", tiles)]
