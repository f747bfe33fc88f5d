"""Adding up a tournament's matches, deal by deal."""

from collections import defaultdict

from huit.cli.intervals import Estimate, average, share
from huit.cli.tournament import Report


class Standings:
    def __init__(self) -> None:
        self._by_deal: defaultdict[int, list[Report]] = defaultdict(list)

    def add(self, report: Report) -> None:
        self._by_deal[report.deal_index].append(report)

    def matches_won(self, player: int) -> Estimate:
        return share(
            [
                (sum(match.winner == player for match in matches), len(matches))
                for matches in self._by_deal.values()
            ]
        )

    def rounds_won(self, player: int) -> Estimate:
        return share(
            [
                (sum(match.round_winners.count(player) for match in matches), _rounds(matches))
                for matches in self._by_deal.values()
            ]
        )

    def rounds_per_match(self) -> Estimate:
        return average([(_rounds(matches), len(matches)) for matches in self._by_deal.values()])


def _rounds(matches: list[Report]) -> int:
    return sum(len(match.round_winners) for match in matches)


def percent(estimate: Estimate) -> str:
    value, low, high = (100 * number for number in estimate)
    return f"{value:5.1f}% ({low:.1f} to {high:.1f})"


def plain(estimate: Estimate) -> str:
    value, low, high = estimate
    return f"{value:.2f}" + (f" ({low:.2f} to {high:.2f})" if high < float("inf") else "")
