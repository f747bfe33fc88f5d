"""What the cards just laid do to the other players, and whose turn it then is."""

from typing import assert_never

from huit.engine.events import Event
from huit.engine.round import Round
from huit.engine.rules import Role


def take_effect(state: Round, role: Role, cards: int, events: list[Event]) -> Round:
    """Of several cards, the attacks add up, and any other action happens once."""
    seat = state.turn
    following = state.seat_after(seat)
    match role.action:
        case None | "shield":
            return state._replace(turn=following)
        case "attack":
            owed = state.owed + role.attack * cards
            events.append(Event("attack", following, count=owed))
            return state._replace(turn=following, owed=owed)
        case "skip":
            if role.passed_on or state.skip_pending:
                events.append(Event("skip-pending", following))
                return state._replace(turn=following, skip_pending=True)
            events.append(Event("skip", following))
            return state._replace(turn=state.seat_after(following))
        case "reverse":
            events.append(Event("reverse", seat))
            state = state._replace(direction=-state.direction)
            if len(state.hands) > 2:
                return state._replace(turn=state.seat_after(seat))
            events.append(Event("again", seat))
            return state
        case "again":
            events.append(Event("again", seat))
            return state
        case _:
            assert_never(role.action)
