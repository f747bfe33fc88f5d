"""Big tables and the last terms in the statistics, the history, the shelf and files."""

import json

import pytest

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from huit.features.backup.file import write_match
from huit.features.statistics import recent
from huit.features.statistics.result import Table
from huit.features.statistics.summary import shares
from huit.kit.language import explain
from huit.kit.names import rules_name
from huit.play.result import figures_of
from tests import nodes
from tests.features.devices import Device
from tests.features.review.played import carelessly_played
from tests.positions import as_data, dealt, single


def two_rounds(preset, players=8):
    return carelessly_played(preset, Rounds(2), ("human", *["classic"] * (players - 1)))


def statistics(device):
    device.game.features.statistics()
    return device.text("panel")


@pytest.mark.parametrize(
    ("preset", "players"), [("grand-huit", 8), ("makao", 8), ("switch", 5), ("sepp", 3)]
)
def test_a_match_is_counted_listed_and_carried_whole(preset, players):
    match, tablet, other = two_rounds(preset, players), Device(), Device()
    tablet.take(Device().play(match, single(1)).export())
    assert recent.matches(tablet.store) == [match]
    assert list(tablet.summary.totals) == [Table("classic", players, preset)]
    assert tablet.counts == (match.winner == 0, match.winner != 0, 0)
    assert " – ".join(map(str, figures_of(match))) in statistics(tablet)
    assert f"{players} players" in tablet.text("panel")
    assert other.take(write_match(match)).match.rounds == match.rounds


def test_two_packs_promise_as_many_eights_as_one():
    match = two_rounds("makao")
    found = shares(Device().play(match).summary.totals)
    hands = [hand for log in match.rounds for hand in log.layout.hands]
    assert sum(it.dealt for it in found.values()) == " ".join(sum(hands, ())).count("8")
    due = pytest.approx(len(match.rounds) * 5 * 8 / 104)
    assert [it.expected for it in found.values()] == [due] * 8


def test_the_eights_go_by_the_chair_at_any_table():
    small = two_rounds("classic", 2)._replace(id="small")
    statistics(device := Device().play(small, two_rounds("classic")))
    *_, every, this = nodes.elements(device.find("panel"), "tbody")
    names = [nodes.plain(it.children[4].children[0]) for it in (every, this)]
    assert names == ["Opposite", device.core.commentary.names(device.device.scene)[4]]


def test_presets_that_share_a_name_have_a_row_each():
    presets = ("blackjack", "switch", "tschausepp", "sepp")
    device = Device().play(*(two_rounds(preset, 2) for preset in presets))
    statistics(device)
    by_rules = next(it for it in nodes.elements(device.page, "table") if "Rules" in nodes.plain(it))
    rows = next(nodes.elements(by_rules, "tbody")).children
    assert sorted(nodes.plain(row.children[0]) for row in rows) == sorted(
        rules_name(PRESETS[preset]) for preset in presets
    )


def test_eight_people_each_have_a_row_and_the_best_places_win():
    match = two_rounds("makao")._replace(seats=("human",) * 8)
    phone, tablet = Device().play(match), Device()
    name = phone.core.commentary.names(phone.device.scene)[match.winner]
    tablet.take(phone.export())
    statistics(tablet)
    rows = next(nodes.elements(tablet.find("household"), "tbody")).children
    cells = [[nodes.plain(cell) for cell in row.children] for row in rows]
    assert cells[0] == [name, "1", "1"]
    assert [row[1:] for row in cells[1:]] == [["1", "0"]] * 7


def test_a_tie_after_the_last_round_is_no_result_yet():
    played = (carelessly_played("makao", Rounds(2), deal=deal) for deal in range(1, 20))
    match = next(it for it in played if len(it.rounds) > 2)
    device = Device().play(match._replace(rounds=match.rounds[:2]))
    assert device.counts == (0, 0, 0)
    assert (device.play(match).summary.total.finished, device.summary.total.rounds) == (1, 3)


def test_a_match_put_aside_gives_its_length_and_every_score():
    match = two_rounds("makao")
    match = match._replace(rounds=match.rounds[:1])
    device = Device().play(match, single(1))
    device.game.features.put_aside()
    for said in ("2 rounds", "8 players", " – ".join(map(str, match.scores))):
        assert said in device.text("panel")


def test_the_history_goes_back_to_a_starter_that_counts():
    device = Device(match=dealt(["5D 6S", "7D 9C"], "2D", rules="makao"))
    device.choose_in_menu("History")
    deal, attack = nodes.elements(nodes.of_class(device.page, "history"), "li")
    assert "2 of diamonds" in nodes.plain(deal)
    assert "2 cards" in nodes.plain(attack)


@pytest.mark.parametrize("is_backup", [False, True])
@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("places", [1, 0, 2], "“places” is [1, 0, 2], but the moves give [0, 1, 2]"),
        ("places", "0 1 2", "“places”"),
        ("moves", "JD=2 6D", "move 1 (JD=2)"),
        ("moves", "JD 6D", "move 1 (JD)"),
    ],
)
def test_damaged_places_or_demands_are_refused_and_lose_nothing(is_backup, key, value, cause):
    match = dealt(["JD", "6D", "7C"], "9D", rules="makao", moves="JD=6 6D")
    data = json.loads(Device().play(match).export()) if is_backup else as_data(match)
    (data["match"] if is_backup else data)["rounds"][0][key] = value
    device = Device().play(two_rounds("sepp", 3))
    before = device.stored
    with pytest.raises(Refusal) as refused:
        device.take(json.dumps(data))
    assert cause in explain(refused.value)
    assert device.stored == before
