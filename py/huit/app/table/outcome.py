"""How a round or a match ended."""

from collections.abc import Sequence

from huit.app.cardface import suit_symbol
from huit.app.i18n import _
from huit.app.markup import Child, h, icon, weave
from huit.app.setup import PERSON
from huit.app.words.names import isolated, points_text
from huit.engine.cards import SUITS
from huit.engine.match import Match

_CONFETTI = 36


def title(match: Match, names: Sequence[str]) -> Child:
    winner = match.outcomes[-1].winner
    if winner == PERSON:
        return _("You win the round!") if match.winner is None else _("You win the match!")
    template = _("{name} wins the round") if match.winner is None else _("{name} wins the match")
    return weave(template, name=isolated(names[winner]))


def headline(match: Match, names: Sequence[str]) -> Child:
    return [
        h("h2", icon("trophy") if match.winner == PERSON else None, h("span", title(match, names))),
        h("p", _subtitle(match)),
    ]


def _subtitle(match: Match) -> str:
    if match.outcomes[-1].blocked:
        return _("Nobody could play or draw: the lowest hand wins.")
    if match.winner is not None:
        return _("Final score: {points}").format(points=points_text(match.scores[match.winner]))
    return _("Round {number} · first to {target}").format(
        number=len(match.rounds), target=match.target
    )


def confetti() -> Child:
    return [h("span", suit_symbol(SUITS[piece % len(SUITS)])) for piece in range(_CONFETTI)]
