"""What each hand counts for at the end of a round."""

from dom import Child, Node, h
from huit.engine.cards import Card
from huit.engine.scoring import scoring_of
from huit.kit.house_rules.scorings import words_of
from huit.kit.widgets import unseen
from huit.play.sight import Sight
from huit.table.cast.stars import stars


def card_points(sight: Sight, card: Card) -> Child:
    if not _points_matter(sight):
        return None
    return [unseen(", "), h("span.shown-points", sight.view.rules.points(card))]


def of_hand(sight: Sight, seat: int, *, has_stars: bool) -> Child:
    """Its sum, and the prize of the round's winner."""
    prize = gain(sight, seat)
    if prize and has_stars:
        prize = h("span.shown-gain", stars(1, room=1))
    return [_sum(sight, seat), prize]


def gain(sight: Sight, seat: int) -> Node | None:
    if not sight.ending or sight.ending.winner != seat:
        return None
    return h("span.shown-gain", words_of(sight.view.scoring).gain(sight.ending.points))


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
    have_settled = sight.endings[-1].blocked not in (None, "count")
    return words_of(sight.view.scoring).shows_points or have_settled
