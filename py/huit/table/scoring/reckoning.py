"""What each hand counts for at the end of a round."""

from dom import Child, Node, h
from huit.engine.cards import Card
from huit.engine.scoring import SCORINGS
from huit.kit.language import _
from huit.kit.names import points_text
from huit.kit.widgets import unseen
from huit.play.sight import Sight
from huit.table.cast.stars import stars
from huit.table.scoring import standing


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
    ending, rules = sight.ending, sight.view.rules
    if not ending or ending.winner != seat:
        return None
    if rules.countdown:
        words = _("Winner")
    elif sight.view.scoring.name == "rounds":
        words = _("+1 round")
    else:
        words = _("No penalty") if rules.penalty_scoring else f"+{points_text(ending.points)}"
    return h("span.shown-gain", words)


def _sum(sight: Sight, seat: int) -> Node | None:
    hand, ending, rules = sight.shown_hands[seat], sight.endings[-1], sight.view.rules
    if not hand or not _points_matter(sight):
        return None
    total, worth = rules.total(hand), sight.worths[seat]
    doubling = h("small", f"{total}×2", " ") if ending.is_doubled else None
    if rules.penalty_scoring and seat != ending.winner:
        said = standing.in_words(SCORINGS["penalties"], worth)
        penalty = h("span", f"+{worth}", aria_hidden=True), unseen(" ", said)
        return h("span.shown-sum.shown-penalty", doubling, penalty)
    return h("span.shown-sum", doubling, "= ", worth if doubling else total)


def _points_matter(sight: Sight) -> bool:
    """In a countdown, they only settle a blocked round."""
    return not sight.view.countdown or sight.endings[-1].blocked not in (None, "count")
