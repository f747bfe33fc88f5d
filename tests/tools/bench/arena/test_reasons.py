"""The kinds of reason are the facts of the rules, and those that the benchmark found to win."""

from typing import get_args

import pytest

from huit.features.help.strategy import Gain
from huit.players.reasons import HABITS, ReasonKind
from tools.bench.arena import reasons
from tools.bench.arena.reasons import MEASURED, Worth

FACTS = {"only-move", "goes-out", "steps-down", "catches", "calls"}


def test_every_kind_but_the_facts_of_the_rules_has_earned_its_place():
    assert list(MEASURED) == list(HABITS)
    assert set(get_args(ReasonKind)) == {*FACTS, *MEASURED, "best-odds"}
    assert all(reasons.earns_place(kind, worth) for kind, worth in MEASURED.items())


def test_the_table_has_the_figures_of_the_last_full_run():
    assert reasons.seal(MEASURED) == reasons.SEAL, "run build.py bench --only reasons --full"


@pytest.mark.parametrize(
    ("kind", "won", "lead", "has_place"),
    [
        ("keeps-wild", 3, -1, True),
        ("keeps-wild", 2, 9, False),
        ("keeps-wild", 9, -3, False),
        ("sheds-points", 0, 3, True),
        ("sheds-points", 9, 2, False),
    ],
)
def test_a_kind_must_gain_beyond_its_interval_and_lose_nothing(kind, won, lead, has_place):
    assert reasons.earns_place(kind, Worth(100, Gain(won, 2), Gain(lead, 2))) == has_place


def test_forking_a_round_gives_what_playing_it_twice_would():
    def result(index, kinds):
        match, seat = reasons.dealt(index)
        *_, (end, _) = reasons.course(match, seat, kinds)
        return reasons.result(end, seat)

    for index in range(8):
        found, (won, lead) = reasons.differences(index, HABITS), result(index, HABITS)
        for kind in HABITS:
            other_won, other_lead = result(index, HABITS.keys() - {kind})
            assert found.get(kind, (0, 0)) == (won - other_won, lead - other_lead)
