"""A seat: its name plate, and its cards face down or face up."""

from huit.app.cardface import back, face
from huit.app.hand_layout import sorted_hand
from huit.app.i18n import _, ngettext, pgettext
from huit.app.markup import Child, h, icon, unseen
from huit.app.setup import PERSON
from huit.app.words.names import card_name, cards_text, isolated, level_name, points_text
from huit.engine.match import Match
from huit.engine.round import Round

MOST_BACKS = 12  # a wider fan says no more than its count does
_WHOLE_CARDS = {2: 14, 3: 14, 4: 7}  # that a small phone can show of a hand, by table size


def badge(match: Match, seat: int, name: str, *, is_revealed: bool) -> Child:
    state, score = match.state, match.scores[seat]
    return [
        h("span.badge-name", isolated(name)),
        " ",
        h(
            "span.badge-detail",
            h("span.badge-level", level_name(match.seats[seat]), " ") if seat != PERSON else None,
            h(
                "span.badge-score",
                ngettext("{count} pt", "{count} pts", score).format(count=score),
                aria_hidden=True,
            ),
            unseen(points_text(score)),
        ),
        way_to_target(score, match.target) if is_revealed else None,
        _dealer_mark() if seat == state.dealer and not is_revealed else None,
        unseen(f", {_('to play')}") if seat == state.turn and not state.outcome else None,
        unseen(f". {_('Scoreboard')}") if seat == PERSON else None,
    ]


def way_to_target(score: int, target: int | None) -> Child:
    """A picture of the score that stands beside it in figures."""
    return target and h("progress.way", max=target, value=score, aria_hidden=True)


def _dealer_mark() -> Child:
    initial = pgettext("dealer’s initial", "D")
    return [
        h("span.dealer", initial, title=_("dealer"), aria_hidden=True),
        unseen(f", {_('dealer')}"),
    ]


def fan(count: int) -> Child:
    """Card backs. The styles spread them by their place and their number."""
    shown = min(count, MOST_BACKS)
    backs = [h("span.fan-card", h("span.card-body", back())) for _place in range(shown)]
    return [
        h("span.fan", backs),
        h("span.count.count-last" if count == 1 else "span.count", count, aria_hidden=True),
        unseen(cards_text(count)),
    ]


def revealed(state: Round, seat: int) -> Child:
    """A hand at the round's end: each card with its points, and their sum."""
    rules, hand = state.rules, state.hands[seat]
    cards = [
        h(
            "li.shown-card",
            face(card, rules),
            unseen(card_name(card), ", "),
            h("span.shown-points", rules.points(card)),
            data_card=card,
        )
        for card in sorted_hand(hand, rules, "suit")
    ]
    parts: list[Child] = []
    if cards:
        is_long = len(cards) > _WHOLE_CARDS[len(state.hands)]
        crowded = ".shown-crowded" * (len(cards) > 4) + ".shown-long" * is_long
        parts += [
            h(f"ul.shown-cards{crowded}", cards),
            h("span.shown-sum", "= ", rules.total(hand)),
        ]
    if state.outcome and state.outcome.winner == seat:
        parts.append(h("span.shown-gain", icon("trophy"), "+", points_text(state.outcome.points)))
    return parts
