"""What may be seen of a match. Whatever leaves the host is cut out here."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from huit.engine.cards import Cards
from huit.engine.events import Events
from huit.engine.legal import first_moves
from huit.engine.match import Match, Player
from huit.engine.scoring import Ending, hand_worths
from huit.engine.tags import Person
from huit.engine.view import View, view_of
from huit.play.status import (
    animals_of,
    has_open_hands,
    human_seats,
    known_deal,
    people_of,
    remote_seats,
)

Facts: TypeAlias = dict[str, Any]  # all that one device knows: see `facts_for`

_NOBODY = -1
# The part of a view that is the same for every seat.
_COMMON = [name for name in View._fields if name not in ("seat", "hand", "legal", "history")]


class Sight(NamedTuple):
    view: View  # what a computer player in this seat would be given
    holder: int | None  # the view's seat, or None while its hand is hidden too
    you: int | None  # the seat that sentences address: nobody, when all can see the screen
    players: tuple[Player, ...]
    people: tuple[Person | None, ...]
    open_hands: Mapping[int, Cards]  # those that people play face up
    deal: int | None  # unless it is still a secret
    endings: tuple[Ending, ...]  # of the finished rounds
    shown_hands: tuple[Cards, ...]  # every hand once the round is over, and none before
    worths: tuple[int, ...]  # what those hands count for
    winner: int | None  # of the match
    remote: tuple[int, ...] = ()  # the seats of a room's guests
    away: tuple[int, ...] = ()  # those of them whose device is not there
    stand_ins: tuple[int, ...] = ()  # those for whom a computer plays meanwhile
    allows_help: bool = True  # hints and undo
    animals: tuple[str, ...] = ()  # by seat, if the computers' were chosen

    @property
    def ending(self) -> Ending | None:
        """That of the round on the table."""
        return self.endings[-1] if self.shown_hands else None

    @property
    def is_together(self) -> bool:
        return self.players.count("human") > 1

    @property
    def round_number(self) -> int:
        return len(self.endings) + (self.ending is None)

    def is_computer(self, seat: int) -> bool:
        return self.players[seat] != "human" or seat in self.stand_ins


def facts_for(match: Match, seats: tuple[int, ...], earlier: Facts) -> Facts:
    """All that these seats may see between them. With none, it is what everyone may.

    What they knew `earlier` in the round, if anything, need not be worked out again.
    """
    history, endings = earlier.get("history", ()), earlier.get("endings", ())
    *before, log = match.rounds
    view = view_of(match._replace(rounds=(*before, log._replace(events=()))), _NOBODY)
    state, is_open = log.state, has_open_hands(match)
    new_endings = [it.ending for it in match.rounds[len(endings) :]]
    shown = seats + human_seats(match) if is_open else seats
    hands = [hand if n in shown or state.outcome else None for n, hand in enumerate(state.hands)]
    return {name: getattr(view, name) for name in _COMMON} | {
        "seats": seats,
        "hands": tuple(hands),
        "history": history + _seen_by(seats, log.events[len(history) :]),
        "players": match.seats,
        "people": people_of(match),
        "remote": remote_seats(match),
        "has_open_hands": is_open,
        "deal": known_deal(match),
        "endings": endings + tuple(filter(None, new_endings)),
        "worths": hand_worths(state, state.outcome.winner) if state.outcome else (),
        **({"animals": animals} if (animals := animals_of(match)) else {}),
    }


def sight_from(facts: Facts, seat: int, *, is_held: bool) -> Sight:
    """Until the device `is_held` by that seat's person, it shows only what everyone has seen."""
    hands, is_over, is_open = facts["hands"], bool(facts["worths"]), facts["has_open_hands"]
    history, viewers = facts["history"], (seat,) if is_held else ()
    view = View(
        seat=seat,
        hand=hands[seat] if is_held else (),
        legal=(),
        history=history if facts["seats"] == viewers else _seen_by(viewers, history),
        **{name: facts[name] for name in _COMMON},
    )
    has_turn = is_held and view.turn == seat and not is_over
    people = [n for n, player in enumerate(facts["players"]) if player == "human"]
    return Sight(
        view=view._replace(legal=first_moves(view)) if has_turn else view,
        holder=seat if is_held else None,
        you=seat if is_held and not is_open else None,
        players=facts["players"],
        people=facts["people"],
        open_hands={n: hands[n] for n in people} if is_open else {},
        deal=facts["deal"],
        endings=facts["endings"],
        shown_hands=hands if is_over else (),
        worths=facts["worths"],
        winner=view.winner,
        **{name: facts[name] for name in Sight._field_defaults if name in facts},
    )


def sight_of(match: Match, seat: int) -> Sight:
    return sight_from(facts_for(match, (seat,), {}), seat, is_held=True)


def _seen_by(seats: tuple[int, ...], events: Events) -> Events:
    return tuple([it if it.seat in seats else it.seen_by(_NOBODY) for it in events])
