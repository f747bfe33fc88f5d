"""What one seat may see."""

from itertools import islice

from hypothesis import given, settings

from huit.play.sight import sight_of
from tests.strategies import deals, new_matches, random_round


def with_unseen_cards_moved(match, seat):
    """Each card of the stock and of the other hands takes the place of the next."""
    state = match.state
    unseen = [*state.stock, *(c for n, hand in enumerate(state.hands) if n != seat for c in hand)]
    moved = iter(unseen[1:] + unseen[:1])  # by place: the seat may hold an unseen card's twin
    stock = tuple(islice(moved, len(state.stock)))
    hands = [it if n == seat else tuple(islice(moved, len(it))) for n, it in enumerate(state.hands)]
    state = state._replace(hands=tuple(hands), stock=stock)
    log = match.rounds[0]
    events = tuple(
        event._replace(card="??")
        if event.kind in ("draw", "receive") and event.seat != seat
        else event
        for event in log.events
    )
    return match._replace(rounds=(log._replace(state=state, events=events),))


@settings(max_examples=20)
@given(new_matches(), deals)
def test_a_sight_does_not_depend_on_the_cards_that_its_seat_cannot_see(match, seed):
    for reached in islice(random_round(match, seed), 60):
        for seat in range(len(match.seats)):
            sight = sight_of(reached, seat)
            if reached.state.outcome:
                assert sight.shown_hands == reached.state.hands
            else:
                assert sight == sight_of(with_unseen_cards_moved(reached, seat), seat)
