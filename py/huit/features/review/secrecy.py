"""Which rounds may be shown face up: none that the person could still play."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from huit.engine.match import Match
from huit.engine.shuffle import Layout
from huit.kit.storage import Store
from huit.play.session import Session
from huit.play.shelf import with_cards

InPlay: TypeAlias = Callable[[Layout], bool]


def deals_in_play(session: Session, store: Store, waiting: Iterable[Match]) -> InPlay:
    """Tells the cards of a round that the person is playing, or can go back to, `waiting` too."""
    at_hand = [session.match, session.main_match, *waiting]
    return lambda layout: any(
        match.rounds[-1].layout == layout and not match.state.outcome
        for match in (*at_hand, *with_cards(store, layout))
    )


def open_rounds(match: Match, in_play: InPlay) -> int:
    """How many rounds, from the first, may be shown face up."""
    is_secret = not match.state.outcome and in_play(match.rounds[-1].layout)
    return len(match.rounds) - is_secret
