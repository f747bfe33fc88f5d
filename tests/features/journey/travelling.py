"""Someone on their way."""

from huit.engine.match import advance
from huit.engine.record import write_record
from huit.engine.tags import Person
from huit.engine.view import view_of
from huit.features.journey import attempts, progress
from huit.features.journey.stages import STAGES
from huit.kit import household
from huit.players import classic
from tests.positions import play_until
from tests.tab import Tab

LEA, MAX = Person("a1", "Léa", "rabbit"), Person("b2", "Max", "panda")


def travelled(stamps, stars=0, people=(LEA,)):
    """A tab in which the first of these people has come so far."""
    tab = Tab()
    for person in people:
        household.keep(tab.store, person)
    earned = ({it.key: "earlier" for it in STAGES[:count]} for count in (stamps, stars))
    progress.add(tab.store, people[0].id, progress.Progress(*earned))
    return tab


def last_move(match):
    return classic.choose(view_of(match, 0))


def about_to_win(tab, stage, person=LEA):
    """Leave a try waiting, which its `last_move` wins."""

    def is_decided(match):
        if match.state.outcome or match.state.turn:
            return match.winner is not None
        after, _events = advance(match, last_move(match))
        is_first_out = not after.state.hands[0] and all(after.state.hands[1:])  # others may play on
        return after.winner == 0 or (stage.target is None and is_first_out)

    while (match := play_until(attempts.new_attempt(stage, person), is_decided)).state.outcome:
        pass
    tab.store.set(f"{attempts.PREFIX}{stage.key}/{person.id}", write_record(match))
    return match


def play(tab, stage):
    tab.game.features.journey()
    tab.press(f"stage-{stage.key}")
    tab.press("stage-start")
    tab.wait()


def win(tab, stage, person=LEA):
    match = about_to_win(tab, stage, person)
    play(tab, stage)
    tab.make(last_move(match))
    tab.wait(3600)
