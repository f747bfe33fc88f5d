"""A kind of game brings its own title, saving and ending."""

from huit.engine.match import Match
from huit.play.result import Comparison, Result


class Kind:
    """Unless it says otherwise, it is saved and ends as the person's own match does."""

    slot = "game"  # the name under which it is saved
    is_for_real = True  # or else its cards are known, and its result is nothing to boast of

    def title(self) -> str | None:
        """Shown on the toolbar, with the way back to the person's own match."""
        return None

    def is_over(self, match: Match) -> bool:
        return match.winner is not None

    def count(self, match: Match) -> None:
        """It has ended, or was replaced while under way. It may be heard of more than once."""

    def result(self, match: Match) -> Result | None:
        """The one that a challenge would carry."""

    def comparison(self, match: Match) -> Comparison | None:
        """What to show once it is over."""
