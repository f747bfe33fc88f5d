"""However long a match lasts, its save can be read."""

import pytest

from huit.engine import record
from huit.engine.match import advance, next_round
from huit.engine.presets import CLASSIC
from huit.engine.round import legal_moves
from huit.engine.rules import Role, Rules, roles
from huit.play import replaced
from huit.play.setup import Setup, begin
from tests.positions import single
from tests.tab import Tab

ONE_POINT = {rank: Role(points=1) for rank in CLASSIC.ranks}
MANY_ROUNDS = Setup(target=2_000, rules=Rules(roles(ONE_POINT), hand=1))
ACES_LAST = {rank: Role(points=1, can_finish=rank == "A") for rank in CLASSIC.ranks}
MANY_MOVES = Setup(target=500, rules=Rules(roles(ACES_LAST), draws=None))


def step(match):
    if match.state.outcome:
        return next_round(match)
    return advance(match, legal_moves(match.state)[0])[0]


@pytest.mark.parametrize(
    ("setup", "rounds", "moves"), [(MANY_ROUNDS, 1_001, 0), (MANY_MOVES, 0, 50_001)]
)
def test_a_very_long_match_is_resumed(setup, rounds, moves):
    match, made = begin(setup, 1), 0
    while len(match.rounds) < rounds or made < moves + len(match.rounds):
        match, made = step(match), made + 1
    tab = Tab(match=match)
    assert (tab.session.match == match, tab.notices) == (True, {})


@pytest.mark.parametrize(
    ("setup", "limit", "value"),
    [(MANY_ROUNDS, "MAX_ROUNDS", 10), (Setup(target=5_000), "MAX_MOVES", 200)],
)
def test_a_limit_is_announced_before_it_is_passed_and_the_save_stays_readable(
    monkeypatch, setup, limit, value
):
    monkeypatch.setattr(record, limit, value)
    tab = Tab(match=begin(setup, 7))
    while "is too long" not in tab.notices.get("length", ""):
        assert record.read_record(tab.saved) == tab.session.match
        tab.session.update(step(tab.session.match))
    tab.wait()
    assert "is too long" in tab.notices["length"]
    near, past = (line for line in tab.said if "too long" in line)
    assert ("will soon be" in near, "is too long" in past) == (True, True)
    match, saved = tab.session.match, record.read_record(tab.saved)
    assert saved.rounds == match.rounds[:-1]
    assert replaced.stored_match(tab.store, tab.session.replace(single(1))) == saved
