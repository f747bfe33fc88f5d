"""The table when the host, or some of the people, are at another device."""

from unittest.mock import Mock

import pytest

from huit.engine.moves import DRAW
from huit.features.child.prompts import prompt
from huit.features.help.text import help_text
from huit.kit.seating import told_apart
from huit.kit.settings import Settings
from huit.kit.speech import Speech
from huit.kit.storage import Store
from huit.play.scene import PACES
from huit.table import outcome
from huit.table.commentary import Commentary
from huit.table.controls import Controls
from huit.table.hand import Holding
from huit.table.picture import Extras, table
from tests import nodes
from tests.fakes import FakeStorage
from tests.play.test_host import ONE_EACH, Room, three_people
from tests.positions import tagged
from tests.tab import Tab

PEOPLE = [{"id": name.lower(), "name": name, "face": "fox"} for name in ("Ann", "Bob", "Cy")]
LAST_CARD = ["7D", "KD", "KS"]


def in_a_room(*hands, remote=(1, 2), **terms):
    return tagged(three_people(*hands, **terms), people=PEOPLE, remote=list(remote))


def room_of(*hands, **terms):
    return Room(in_a_room(*hands, **terms), **ONE_EACH)


def heard(room, name):
    """All that this device has said, and sounded."""
    speech, sounds, store = Speech(), [], Store(FakeStorage(tips="turn draw"), pytest.fail)
    commentary = Commentary(speech, store, Settings(store), sounds.extend, Mock(), Mock())
    for scene in room.shown[name]:
        commentary.follow(scene)
    return [nodes.plain(it) for it in speech.draw(is_covered=False).children], sounds


def drawn(device, **extras):
    scene, controls = device.scene, Controls(device, Mock(), Mock())
    holding = Holding(list(scene.sight.view.hand))
    return table(scene, ["Ann", "Bob", "Cy"], holding, None, controls, Extras(Mock(), **extras))


def test_a_card_lies_on_the_pile_before_the_answer_and_nothing_more_can_be_asked():
    room = room_of()
    ann = room.devices["ann"]
    ann.choose_card("7D")
    view = ann.scene.sight.view
    assert (ann.scene.phase, view.top, view.hand) == ("waiting", "7D", ("8S", "9H"))
    assert [it.card for it in room.shown["ann"][-1].foreseen] == ["7D"]
    ann.put_back()
    ann.choose_card("8S")
    ann.request(DRAW)
    room.clock.run(30)
    assert (len(room.wire), ann.scene.phase) == (1, "waiting")
    room.wait()
    assert room.moves == "7D"
    assert heard(room, "ann")[0].count("You play the 7 of diamonds.") == 1


def test_a_whole_view_in_place_of_the_answer_gives_the_card_back():
    room = room_of()
    ann = room.devices["ann"]
    ann.choose_card("7D")
    room.wire.clear()
    room.host.open()
    room.wait()
    assert (ann.scene.phase, ann.scene.sight.view.top, room.moves) == ("your-turn", "5D", "")
    assert "7D" in ann.scene.next_cards


def test_a_move_that_crosses_news_of_a_stand_in_is_still_made():
    room = room_of()
    room.host.leave("cy")
    room.wait()
    room.devices["ann"].choose_card("7D")
    room.host.stand_in(2)
    room.wait()
    assert room.moves == "7D"


def test_a_choice_outlasts_whoever_goes_or_comes_back():
    room = room_of()
    ann = room.devices["ann"]
    ann.choose_card("8S")
    for change, away, stand_ins in [
        (lambda: room.host.leave("cy"), (2,), ()),
        (lambda: room.host.stand_in(2), (2,), (2,)),
        (lambda: room.join("cy", (2,)), (), ()),
        (room.host.open, (), ()),
    ]:
        change()
        room.wait()
        scene = ann.scene
        assert (scene.wild, scene.sight.away, scene.sight.stand_ins) == ("8S", away, stand_ins)
    ann.choose_suit("H")
    room.wait()
    assert room.moves == "8S:H"
    assert [it for it in heard(room, "ann")[0] if "Cy" in it and "deals" not in it] == [
        "Cy is away.",
        "A computer is playing for Cy.",
        "Cy is back.",
    ]


def test_quick_moves_are_shown_one_by_one_and_soon_caught_up_with():
    room = room_of(["9C 9S 9H", "KD 3C 4C", "KS 2H 3H"], stock="2S 3S 4S")
    room.settings["ann"].update({"speed": "instant"})
    room.settings["bob"].update({"speed": "slow"})
    room.shown["bob"].clear()
    for _ in range(3):
        room.devices["ann"].request(DRAW)
        room.deliver()
    assert sum(bool(it.events) for it in room.shown["bob"]) == 1
    room.clock.run(PACES["slow"].travel + 0.2)
    assert [len(it.events) for it in room.shown["bob"] if it.events] == [1, 1, 1]


def test_the_moves_missed_in_a_cut_are_said():
    room = room_of()
    cy = room.devices["cy"]
    room.host.leave("cy")
    for name, card in (("ann", "7D"), ("bob", "KD")):
        room.devices[name].choose_card(card)
        room.wait()
    room.host.join("cy", cy.hear, lambda _match: (2,))
    room.wait()
    said, sounds = heard(room, "cy")
    assert said[-3:] == [
        "Ann plays the 7 of diamonds.",
        "Bob plays the king of diamonds.",
        "Your turn.",
    ]
    assert sounds[-1] == "turn"


@pytest.mark.parametrize("speed", ["instant", "slow"])
def test_a_rounds_end_stays_when_someone_else_deals_at_once(speed):
    room = room_of(LAST_CARD)
    ann, bob, cy = room.devices.values()
    for name, pace in (("ann", "instant"), ("bob", speed), ("cy", speed)):
        room.settings[name].update({"speed": pace})
    ann.choose_card("7D")
    room.deliver()
    ann.deal_next()
    room.deliver()
    room.clock.run(5)
    assert (ann.scene.sight.round_number, bob.scene.phase) == (2, "round-over")
    bob.deal_next()
    assert (bob.scene.sight.round_number, cy.scene.phase) == (2, "round-over")
    room.wait()
    assert (cy.scene.sight.round_number, len(room.session.match.rounds)) == (2, 2)
    assert any("Bob: 0 points" in it for it in heard(room, "cy")[0])


def test_only_the_winner_is_cheered_and_told_so():
    room = room_of(LAST_CARD, target=None)
    room.devices["ann"].choose_card("7D")
    room.wait()
    for name, title, sound, aloud in [
        ("ann", "You win the match!", "match-won", "Hooray! You won the match!"),
        ("bob", "Ann wins the match", "match-lost", "Well done, Ann!"),
    ]:
        (said, sounds), scene = heard(room, name), room.devices[name].scene
        assert (said[-2], sounds[-1], prompt(scene, ["Ann", "Bob", "Cy"])) == (title, sound, aloud)
        assert outcome.is_victory(scene.sight) == (name == "ann")


def test_the_table_says_for_whom_it_waits_and_gives_only_the_host_a_button():
    room, show_room = room_of(), Mock()
    ann = room.devices["ann"]
    ann.choose_card("7D")
    room.wait()
    assert "Bob is playing…" in nodes.plain(drawn(ann))
    assert not nodes.having(drawn(ann, show_room=show_room), id="show-room")
    room.host.leave("bob")
    room.wait()
    assert heard(room, "cy")[0][-2:] == ["Bob is away.", "The match is waiting."]
    assert "Bob is away.The match is waiting." in nodes.plain(nodes.only(drawn(ann), id="talk"))
    assert "away" in nodes.plain(nodes.only(drawn(ann), data_testid="seat-1"))
    assert not nodes.having(drawn(room.devices["cy"]), id="show-room")
    nodes.press(nodes.only(drawn(ann, show_room=show_room), id="show-room"))
    show_room.assert_called_once()


def test_nothing_offers_a_hint_or_an_undo():
    tab = Tab(match=in_a_room())
    tab.wait()
    said = tab.said
    for command in ("hint", "undo"):
        tab.type_key(command)
    assert (tab.said, "hidden" in tab.find("hint").attributes) == (said, True)
    for allows_help in (True, False):
        text = nodes.plain(help_text(tab.session.match.rules, None, allows_help=allows_help))
        offers = ("The bulb", "Ask for a hint", "Undo my move", "undo a move")
        assert [it in text for it in offers] == [allows_help] * 4


def test_a_table_with_no_seat_shows_every_count_and_no_card():
    tab = Tab(match=in_a_room(remote=(0, 1, 2)))
    tab.wait()
    for seat in range(3):
        assert nodes.plain(tab.find(f"seat-{seat}")).endswith("3 cards")
    assert not tab.find("hand").children
    assert "hidden" in tab.find("draw").attributes


def test_namesakes_never_take_the_name_of_a_third():
    assert told_apart(["Léa", "léa", "Léa 1"]) == ["Léa 2", "léa 3", "Léa 1"]
