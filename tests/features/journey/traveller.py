"""A device on which stages are played."""

from functools import cache
from itertools import count

from huit.engine.match import new_match
from huit.engine.tags import Person
from huit.features.journey import goals, progress
from huit.features.journey.stages import BY_KEY, STAGES
from huit.kit import household
from tests import nodes
from tests.features.devices import Device
from tests.positions import finished, play_until

FIRST, SECOND, THIRD = STAGES[:3]
MAMAN, LEA = Person("m", "Maman", "cat"), Person("l", "Léa", "panda")


class Traveller(Device):
    def at_home_with(self, *people):
        for person in people:
            household.keep(self.store, person)
        return self

    @property
    def journey(self):
        return self.game.features.kind("journey")

    def stamps(self, person=None):
        return sorted(progress.of(self.store, person or self.journey.traveller).stamps)

    def states(self):
        """As the map shows them."""
        self.choose_in_menu("The journey")
        stops = nodes.having(self.find("panel"), data_testid="stage")
        self.core.dialogs.close()
        return [it.attributes["data-stage"] for it in stops]

    def begin(self, stage):
        """Returns the try, once the person has played in it."""
        self.journey.play(stage)
        return self.go_on()

    def go_on(self):
        made = len(self.session.match.rounds[-1].moves)
        return self._put(
            play_until(self.session.match, lambda it: len(it.rounds[-1].moves) > made + 3)
        )

    def end(self, *, is_won=True, is_goal_met=False):
        """The try on the table, with cards that end so."""
        match = self.session.match
        ended = _ended(match.tags.stage, is_won, is_goal_met)
        return self._put(match._replace(rounds=ended.rounds, deal=ended.deal))

    def win(self, *stages):
        for stage in stages:
            self.journey.play(stage)
            self.end()
        return self

    def _put(self, match):
        self.core.matches.amend(match)
        return match


@cache
def _ended(key, is_won, is_goal_met):
    stage = BY_KEY[key]
    matches = (finished(new_match(stage.rules, stage.seats, stage.target, n)) for n in count())
    wanted = is_won, is_goal_met
    return next(it for it in matches if (it.winner == 0, goals.is_met(stage.goal, it, 0)) == wanted)
