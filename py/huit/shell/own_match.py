"""The person's own match is the kind of game that the statistics count."""

from huit.engine.match import Match
from huit.kit.language import _
from huit.kit.storage import Store
from huit.play import played
from huit.play.links import Deal
from huit.play.result import Comparison, Entry, Result, friends_result, sender_of, with_friend
from huit.play.session import Kind
from huit.play.setup import setup_of
from huit.play.status import is_together


class OwnMatch(Kind):
    def __init__(self, store: Store) -> None:
        self._store = store

    def count(self, match: Match) -> None:
        from huit.features.statistics.counting import count

        count(self._store, match)
        if Deal(setup_of(match), match.deal or 0).may_be_daily:
            from huit.features.daily.deal import count_for_its_day

            count_for_its_day(self._store, match)

    def result(self, match: Match) -> Result | None:
        return None if match.winner is None else played.result(self._store, match)

    def comparison(self, match: Match) -> Comparison | None:
        mine, friend = self.result(match), friends_result(match)
        if mine and friend:
            return with_friend(mine, friend, sender_of(match))
        is_marked = mine and mine.is_replay and not is_together(match)
        return Comparison([Entry(_("You"), mine)], "") if is_marked else None
