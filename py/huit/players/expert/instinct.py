"""A score for each move, with no looking ahead, by the network trained for this kind of table."""

from huit.engine.presets import CLASSIC
from huit.engine.view import View
from huit.players.expert.belief import Belief
from huit.players.expert.deck import suit_number
from huit.players.expert.features import Describer
from huit.players.expert.needs import needs_in
from huit.players.expert.network import Network, unpack
from huit.players.expert.outlook import Situation
from huit.players.expert.weights import stored
from huit.players.work import Work, part

_unpacked: dict[str, Network] = {}


def rate(view: View, belief: Belief, actions: list[int]) -> Work[list[int]]:
    """A score for each action. Only their differences mean anything."""
    name = _network_for(view)
    if name not in _unpacked:
        _unpacked[name] = yield from part(unpack(*stored(name)), 0.0, 0.0)
    yield 0.0
    describer = describer_for(view, belief)
    scores: list[int] = []
    for action in actions:
        yield len(scores) / len(actions)
        scores.append(_unpacked[name].score(describer.describe(action)))
    return scores


def describer_for(view: View, belief: Belief) -> Describer:
    deck = belief.deck
    situation = Situation(
        hand=deck.mask(view.hand),
        top=deck.numbers[view.top],
        suit=suit_number(view.suit),
        owed=view.owed,
        direction=view.direction,
        stock_size=view.stock_size,
        needs=needs_in(view),
    )
    return Describer(situation, belief)


def _network_for(view: View) -> str:
    if view.rules._replace(name="", call=False) != CLASSIC:
        return "house"
    return "crowd" if len(view.counts) > 2 else "duel"
