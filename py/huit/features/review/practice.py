"""Trying a round again from one of the person's decisions, beside the real match."""

from collections.abc import Callable

from huit.engine.match import Match, rewind
from huit.engine.tags import Tags
from huit.kit.language import Wording, _
from huit.play.matches import Matches
from huit.play.result import (
    Comparison,
    Entry,
    result_before,
    round_result,
    verdict,
)
from huit.play.session import Kind
from huit.play.setup import identified
from huit.play.status import is_together, known_deal


class Practice(Kind):
    slot = "practice"
    is_for_real = is_sendable = False

    def title(self) -> str:
        return _("Practice")

    def is_over(self, match: Match) -> bool:
        return match.state.outcome is not None

    def comparison(self, match: Match) -> Comparison | None:
        now, before = round_result(match, -1), result_before(match)
        if not (now and before):
            return None
        said = verdict(
            now,
            before,
            ahead=_("Better than before by {points}!"),
            level=_("The same result as before."),
            behind=_("Worse than before by {points}."),
        )
        return Comparison([Entry(_("This time"), now), Entry(_("Before"), before)], said)


def practise(matches: Matches, remark: Callable[[Wording], None], position: Match) -> None:
    matches.open_side(Practice.slot, position)
    remark(lambda: _("Practice: this does not count, and your match is waiting."))


def practice_from(match: Match, round_index: int, moves: int) -> Match:
    """A match of its own, which keeps only the real one's table from its tags.

    The earlier rounds stay: they fix the dealer, and the scores that the expert plays to.
    Several people try again together, and have no one result to compare.
    """
    before = None if is_together(match) else round_result(match, round_index)
    real, to_beat = match.tags, before and before.to_beat()
    tags = Tags(real.people, real.open_hands, practice=to_beat, animals=real.animals)
    fork = rewind(match, round_index, moves)
    deal = known_deal(match)  # if the try ends the match, it shows its number
    return identified(fork._replace(deal=deal, id=None, started=None, tags=tags, extra={}))
