"""The page of strategy, folded away in the help: advice, and what each piece was found to gain."""

from typing import NamedTuple

from dom import Node, h
from huit.kit.language import _
from huit.kit.names import points_text
from huit.kit.widgets import icon


class Gain(NamedTuple):
    """In points a round, scored less conceded."""

    points: float
    margin: float  # of its 95% interval, each way


ROUNDS = 20_000
# In order of priority. `build.py bench --only strategy --full` checks them.
GAINS = {
    "keep-wild": Gain(2.58, 0.26),
    "name-longest": Gain(1.70, 0.35),
    "press-weak-suit": Gain(0.78, 0.22),
    "shed-costly": Gain(1.79, 0.40),
    "follow-longest": Gain(0.16, 0.14),
}
_ROUNDS_QUOTED = 10  # which makes whole numbers of the gains


def strategy() -> Node:
    scope = _(
        "For the classic rules, with two players. If two tips disagree, follow the earlier one."
    )
    method = _(
        "Each gain is an average over thousands of deals, played with the tip and without it "
        "against the clever level. It counts points won and points not given away."
    )
    return h(
        "details.strategy",
        h("summary", icon("trophy"), h("span", _("Strategy tips")), icon("next")),
        h("p", scope),
        h("ol", map(_tip, GAINS)),
        h("p.muted", method),
        data_testid="strategy",
    )


def _tip(habit: str) -> Node:
    advice, why = _words()[habit]
    points = points_text(round(GAINS[habit].points * _ROUNDS_QUOTED))
    gain = _("Gains about {points} in {rounds} rounds.").format(
        points=points, rounds=_ROUNDS_QUOTED
    )
    return h("li", h("strong", advice), " ", h("p", why), " ", h("p.strategy-gain", gain))


def _words() -> dict[str, tuple[str, str]]:
    return {
        "keep-wild": (
            _("Keep your eights for last."),
            _("Play one only when nothing else fits: it will save you from drawing."),
        ),
        "name-longest": (
            _("After an eight, name your longest suit."),
            _("You are then likely to have a card for your next turn."),
        ),
        "press-weak-suit": (
            _("Play the suit that made your opponent draw."),
            _("They had none of it, and may well have to draw again."),
        ),
        "shed-costly": (
            _("Play your costliest card first."),
            _("If you lose the round, your opponent scores what is left in your hand."),
        ),
        "follow-longest": (
            _("Between cards of equal worth, play in your longest suit."),
            _("If the suit stays, you can follow it again."),
        ),
    }
