import json
from random import Random

import pytest

from huit.engine.length import Rounds
from huit.engine.match import advance, rewind, tagged
from huit.engine.moves import parse_move
from huit.engine.presets import PRESETS
from huit.engine.record import read_record
from huit.engine.tags import Person, Tags
from huit.engine.view import view_of
from huit.features.room.guests import as_guest, seat_of
from huit.features.room.link import Link
from huit.play.setup import Setup, begin
from huit.play.status import contains
from tests.features.room.party import HOST, Party, Phone
from tests.positions import dealt

HANDS = ["7D 8S 9H", "KD 3C 4C", "KS 2H 3H"]


def at_anns_turn(third="human"):
    """She is a guest in seat 1, and may play KD."""
    party = Party("Ann", "Bob") if third == "human" else Party("Ann")
    party.seat(dealt(HANDS, "5D")._replace(seats=("human", "human", third)))
    party.wait()
    party.device.choose_card("7D")
    party.wait()
    return party, *party.phones


def names(guests):
    return [it.person.name for it in guests]


def open_lines(gadget):
    return [line for line in gadget.network.lines if not line.is_closed]


# Meeting


def test_a_waiting_guest_is_told_who_is_in_the_room():
    party = Party("Ann", "Bob")
    ann, bob = party.phones
    party.room.seat_hosts((HOST,))
    party.wait()
    assert (ann.visit.stage, ann.news, ann.visit.is_match_on) == ("waiting", [], False)
    assert [it.name for it in ann.visit.company] == ["Odile", "Ann", "Bob"]
    bob.visit.leave()
    party.wait()
    assert ann.visit.company == (as_guest(HOST), as_guest(ann.person)._replace(face="cat"))


def test_a_name_stays_text_on_one_short_line():
    party = Party("<b>Zoé</b>\n\u202e\ud800" + "x" * 30, "Bob")
    party.deal()
    assert party.phones[1].sight.people[1].name == "<b>Zoé</b> ?" + "x" * 12


def test_a_used_invitation_seats_no_one_else_and_says_so():
    party = Party()
    ann, bob = Phone(party, "Ann"), Phone(party, "Bob")
    link = party.room.invitation
    first, second = ann.scan(link), bob.scan(link)
    for _ in range(2):
        party.room.take_reply(first)
        party.wait()
    assert (party.room.trouble, party.room.invitation == link) == (None, False)
    ann.visit.leave()
    party.wait()
    party.room.take_reply(second)
    party.wait(50)
    assert "someone else has used" in str(party.room.trouble)
    assert (party.room.guests, bob.visit.stage, bob.visit.is_unanswered) == ([], "replying", True)


def test_unused_lines_are_bounded_and_closed():
    party = Party("Ann")
    late = Phone(party, "Bob").scan(party.room.invitation)
    for _ in range(20):
        party.room.start_seating()
        party.wait(1)
    assert len(open_lines(party)) == 1 + 8
    party.room.start_seating()
    party.room.stop_seating()  # before the camera has answered
    party.wait(590)
    assert (len(open_lines(party)), party.room.camera) == (1 + 8, "closed")
    party.wait(20)
    assert (len(open_lines(party)), party.room.invitation) == (1, None)
    party.room.take_reply(late)
    assert "old invitation" in str(party.room.trouble)


def test_a_full_table_refuses_a_stranger_but_not_a_guest_who_comes_back():
    party = Party("Ann")
    party.room.free_seats = 1
    assert party.room.is_full
    bob = party.admit(Phone(party, "Bob"))
    assert (bob.visit.stage, "full" in str(party.room.trouble)) == ("full", True)
    ann = party.admit(Phone(party, "Ann"))
    assert (ann.visit.stage, party.phones[0].visit.stage) == ("waiting", "closed")
    assert names(party.room.guests) == ["Ann"]


def test_another_release_is_refused_before_any_line_is_opened():
    party = Party()
    ann = Phone(party, "Ann")
    ann.network.release = "ffffffff"
    assert ann.scan(party.room.invitation) is None
    ann.visit.leave()
    assert (ann.visit.stage, ann.visit.is_cut_off, ann.network.lines) == (
        "other-release",
        False,
        [],
    )


def test_either_side_says_when_it_has_no_network_and_the_host_waits_for_one():
    party = Party()
    ann = Phone(party, "Ann")
    ann.network.is_online = party.network.is_online = False
    assert (ann.scan(party.room.invitation), ann.visit.stage) == (None, "no-network")
    party.reload()
    party.wait()
    assert (party.room.invitation, "no network" in str(party.room.trouble)) == (None, True)
    party.network.is_online = True
    party.wait()
    assert (bool(party.room.invitation), party.room.trouble) == (True, None)


def test_a_phone_that_cannot_be_reached_is_reported_until_it_is():
    party = Party()
    ann = Phone(party, "Ann")
    reply = ann.scan(party.room.invitation)
    ann.line.is_cut = True
    party.room.take_reply(reply)
    assert party.room.is_connecting
    party.wait(13)
    assert (party.room.is_connecting, "reached" in str(party.room.trouble)) == (False, True)
    ann.line.is_cut = False
    party.wait()
    assert (ann.visit.stage, party.room.trouble) == ("waiting", None)


@pytest.mark.parametrize("is_host_first", [True, False])
def test_bye_arrives_before_the_line_closes_even_if_the_first_is_lost(is_host_first):
    party, ann, _bob = at_anns_turn()
    ann.line.is_cut = True
    party.room.close() if is_host_first else ann.visit.leave()
    ann.line.is_cut = False
    party.wait(4)
    assert (ann.visit.stage, ann.visit.is_lost, open_lines(ann)) == ("closed", False, [])
    assert "Ann" not in names(party.room.guests)
    assert 1 in party.sight.away
    if is_host_first:
        assert (open_lines(party), party.clock.pending) == ([], {})


# What a guest may do, and know


@pytest.mark.parametrize(
    "change",
    [{"seat": 2}, {"step": 1}, {"move": "3C"}, {"ask": "undo"}, {"ask": "helped"}, {"ask": "deal"}],
    ids=str,
)
def test_a_request_that_is_not_a_guests_to_make_changes_nothing_and_loses_nothing(change):
    party, ann, bob = at_anns_turn()
    good = {"ask": "move", "step": ann.step, "seat": 1, "move": "KD"}
    before = dict(party.storage.texts)
    ann.say(good | change)
    bob.say(good)
    party.wait()
    assert party.storage.texts == before
    ann.device.choose_card("KD")
    party.wifi.deliver()
    assert party.moves == "7D KD"


def test_a_request_that_is_too_large_changes_nothing():
    party, ann, _bob = at_anns_turn()
    text = json.dumps({"ask": "move", "step": ann.step, "seat": 1, "move": "KD", "x": "x" * 1000})
    ann.say(text)
    for at in range(0, len(text), 500):
        ann.say({"part": text[at : at + 500], "at": at, "of": len(text)})
    party.wait()
    assert party.moves == "7D"


def test_a_flood_is_not_read_and_delays_an_honest_move_by_one_beat():
    party, ann, _bob = at_anns_turn()
    before = len(ann.news)
    for _ in range(1000):
        ann.say({"records": 0, "again": True})
    ann.device.choose_card("KD")
    party.wifi.deliver()
    assert (party.moves, len(ann.news)) == ("7D", before + 1)
    party.wait(2)
    assert party.moves == "7D KD"


def test_a_long_message_goes_in_parts_that_any_browser_takes():
    _party, ann, _bob = at_anns_turn()
    heard, message, before = [], {"record": '"é\\' * 30_000}, len(ann.line.sent)
    Link(ann.line, 0, print, print).send(message)
    link = Link(None, 10**6, heard.append, print)
    for text in ann.line.sent[before:]:
        assert len(text) < 16_384
        link.receive(text)
    assert [it for it in heard if it] == [message]


def test_a_guest_is_sent_its_own_hand_and_the_deal_only_at_the_end():
    party = Party("Ann", "Bob")
    party.deal(target=Rounds(2), deal=(deal := 987_654_321_012))
    ann = party.phones[0]
    assert ann.news[0]["changes"]["hands"] == [None, list(party.match.state.hands[1]), None]
    party.play_out()
    first = next(n for n, text in enumerate(ann.received) if str(deal) in text)
    assert read_record(json.loads(ann.received[first])["record"]).winner is not None


def test_nothing_private_to_the_hosts_device_is_sent():
    party = Party("Ann", "Bob")
    match = begin(Setup(target=None).seated(("human",) * 3), 5)
    match = match._replace(rounds=(match.rounds[0]._replace(extra={"note": "private"}),))
    party.room.seat_hosts((HOST,))
    party.wait()
    party.seat(tagged(match._replace(extra={"diary": "private"}), Tags(daily="private")))
    party.play_out()
    ann, _bob = party.phones
    for secret in ("private", "id-of-", "unasked"):
        assert secret not in "".join(ann.received + ann.line.sent)
    assert ann.records[0].tags == Tags(ann.sight.people, remote=(1, 2))


def test_no_id_that_a_guest_is_told_claims_a_seat():
    party, ann, bob = at_anns_turn()
    ann.visit.leave()
    for person in bob.sight.people:
        thief = Phone(party, "Eve")
        thief.person = Person("x" * 16)
        party.wifi.carry = lambda _arrival: None  # its own greeting is lost
        party.admit(thief)
        party.wifi.carry = party.wifi.pending.append
        thief.say({"hello": person._asdict()})
        party.wifi.deliver()
        assert (thief.visit.stage, thief.news) == ("waiting", [])


def test_a_guest_may_have_the_id_of_someone_at_the_host_as_after_a_shared_backup():
    party = Party()
    party.phones.append(ann := Phone(party, "Ann"))
    ann.person = HOST
    party.admit(ann)
    party.deal()
    party.play_out()
    assert seat_of(as_guest(HOST), ann.records[0]) == 1


@pytest.mark.parametrize("preset", ["grand-huit", "makao"])
def test_a_move_takes_under_a_kilobyte_at_eight_seats(preset):
    party = Party(*"ABCDEFG")
    party.deal(rules=PRESETS[preset], target=Rounds(2))
    party.play_out()
    for phone in party.phones:
        moves = [it for it in phone.received if json.loads(it).get("cause") in ("move", "deal")]
        assert len(moves) == sum(len(log.moves) + 1 for log in party.match.rounds) - 1
        assert max(len(text.encode()) for text in moves) < 1000


# Phones lock and people leave


def test_the_match_waits_for_someone_away_whose_move_is_then_made_once():
    party, ann, bob = at_anns_turn()
    ann.line.is_cut = True
    ann.device.choose_card("KD")
    party.wait(30)
    assert (party.sight.away, bob.sight.away, ann.visit.is_cut_off) == ((1,), (1,), True)
    assert party.moves == "7D"
    ann.line.is_cut = False
    party.wait()
    assert (party.sight.away, bob.sight.away, ann.visit.is_cut_off) == ((), (), False)
    assert (party.moves, ann.sight.view) == ("7D KD", view_of(party.match, 1))


def test_a_closed_line_is_known_at_once():
    party, ann, bob = at_anns_turn()
    ann.line.close()
    party.wifi.deliver()
    assert bob.sight.away == (1,)
    bob.line.peer.close()
    party.wifi.deliver()
    assert (bob.visit.is_cut_off, bob.visit.is_lost) == (True, True)


@pytest.mark.parametrize("way_back", ["the line", "a scan", "a scan after the host's reload"])
def test_a_guest_who_missed_the_end_gets_the_record_though_the_next_match_has_begun(way_back):
    party, ann, bob = at_anns_turn()
    ann.line.is_cut = True
    party.wait(10)
    party.host.stand_in(1)
    party.play_out()
    ended = party.match
    party.deal(phones=[bob])
    if "reload" in way_back:
        party.reload(earlier=ended)
    if way_back == "the line":
        ann.line.is_cut = False
    else:
        party.admit(ann)
    party.wait(5)
    assert [it.rounds for it in ann.records] == [ended.rounds]
    assert (ann.visit.stage, ann.visit.is_match_on) == ("waiting", True)


def test_new_scans_give_the_same_seats_back_in_any_order_and_no_old_request_is_applied():
    party, ann, bob = at_anns_turn()
    ann.line.is_cut = True
    ann.device.choose_card("KD")
    step = ann.step
    party.reload()
    party.seat(dealt(["7D 8S 9C", "KD 3C 5C", HANDS[2]], "5D")._replace(seats=("human",) * 3))
    party.wait()
    party.device.choose_card("7D")  # another position, with the same step and the same move
    party.wait()
    assert party.sight.away == (1, 2)
    bob = party.admit(Phone(party, "Bob"))
    reply = ann.scan(party.room.invitation)
    ann.visit.ask({"ask": "move", "step": step, "seat": 1, "move": "KD"})  # from the old table
    party.room.take_reply(reply)
    party.wait()
    assert (party.moves, ann.step, ann.sight.holder, bob.sight.holder) == ("7D", step, 1, 2)


def test_a_newcomer_waits_for_the_next_match_unless_handed_an_away_seat():
    party, ann, bob = at_anns_turn()
    new = party.admit(Phone(party, "Annie"))
    (guest,) = party.room.newcomers
    party.room.hand_seat(1, guest)  # she is still there
    party.wait()
    assert (new.visit.stage, new.visit.is_match_on, new.news) == ("waiting", True, [])
    ann.line.is_cut = True
    party.wait(10)
    assert party.room.away_seats == {1: as_guest(ann.person)}
    party.host.stand_in(1)
    party.room.hand_seat(1, guest)
    party.wifi.deliver()
    assert (new.sight.holder, bob.sight.away, bob.sight.stand_ins) == (1, (), ())
    ann.line.is_cut = False
    party.phones = [new, bob]
    party.play_out()
    assert (ann.visit.stage, ann.records) == ("closed", [])
    heir = as_guest(new.person)._replace(face="cat")
    assert new.records[0].tags.people[1] == bob.sight.people[1] == heir


def test_a_computer_stands_in_until_the_guest_is_back():
    party, ann, bob = at_anns_turn()
    party.host.stand_in(1)  # she is still there
    ann.line.is_cut = True
    party.wait(15)
    assert party.moves == "7D"
    party.host.stand_in(1)
    party.wait()
    assert (party.moves, bob.sight.stand_ins) == ("7D KD", (1,))
    ann.line.is_cut = False
    party.wait()
    assert (bob.sight.stand_ins, ann.sight.view) == ((), view_of(party.match, 1))


def test_a_stand_in_for_one_guest_does_not_lose_the_move_of_another():
    party, ann, bob = at_anns_turn()
    bob.visit.leave()
    party.wait()
    ann.device.choose_card("KD")
    party.host.stand_in(2)
    party.wifi.deliver()
    assert party.moves == "7D KD"


def test_a_hidden_tab_counts_as_away():
    party, ann, bob = at_anns_turn()
    ann.is_hidden = True
    party.wait(10)
    assert (bob.sight.away, ann.visit.is_cut_off) == ((1,), False)
    ann.is_hidden = False
    party.wait(2)
    assert bob.sight.away == ()


def test_a_computer_does_not_wait_for_ever_on_a_guest_that_is_never_ready():
    party, ann = at_anns_turn(third="classic")
    ann.device.choose_card("KD")
    party.wifi.deliver()
    ann.device.stop()
    party.wait(6)
    assert party.moves == "7D KD"
    party.wait(4)
    assert (party.moves, party.sight.away) == ("7D KD KS", ())


def test_a_guest_skips_to_the_rounds_end_and_deals_the_next():
    party = Party("Ann")
    match = dealt(["9D 9S", "9C 9H", "5S 6H", "5C 7H"], "5D", rules="makao")
    party.seat(match._replace(seats=("human", "human", "easy", "easy"), target=Rounds(2)))
    (ann,) = party.phones
    for gadget, move in (party, "9D+9S"), (ann, "9C+9H"):
        party.wait()
        gadget.device.request(parse_move(move))
    party.wifi.deliver()
    ann.device.skip()
    party.wait()
    assert (ann.news[-1]["cause"], ann.device.scene.phase) == ("skip", "round-over")
    ann.device.deal_next()
    party.device.deal_next()
    party.wifi.deliver()
    assert (len(party.match.rounds), party.moves) == (2, "")


def test_a_frozen_host_loses_nothing_and_blames_nobody():
    party, ann, _bob = at_anns_turn()
    held = []
    party.wifi.carry = held.append
    asleep = {it: party.clock.pending.pop(it) for it in party.timers if it in party.clock.pending}
    ann.device.choose_card("KD")
    party.wait(300)
    assert ann.visit.is_cut_off
    party.wifi.carry = party.wifi.pending.append
    party.wifi.pending.extend(held)
    party.clock.pending |= {it: (party.clock.time, call) for it, (_due, call) in asleep.items()}
    party.wait()
    assert (party.moves, ann.visit.is_cut_off) == ("7D KD", False)
    assert not any(scene.sight.away for scene in party.shown)


def test_guests_wait_while_another_tab_has_the_match_and_go_on_when_it_is_taken_back():
    party, ann, _bob = at_anns_turn()
    other = party.new_session()
    ann.device.choose_card("KD")
    party.wait(10)
    assert (ann.visit.is_cut_off, other.saved("game")) == (True, party.match)
    party.session.take_over()
    party.host.open()
    party.wait()
    assert (party.moves, ann.device.scene.phase) == ("7D", "your-turn")
    party.play_out()
    assert ann.records[0].rounds == party.match.rounds


class Storm:
    """Drops, delays, reorders and repeats."""

    def __init__(self, chance):
        self.chance, self.held = chance, []

    def carry(self, arrival):
        self.held += [arrival] * self.chance.choice([0, 1, 1, 1, 1, 2])

    def let_through(self, share):
        self.chance.shuffle(self.held)
        due = [self.held.pop() for _ in list(self.held) if self.chance.random() < share]
        for arrival in due:
            arrival()


def befall(party, chance, has_stand_ins):
    seat = chance.randint(1, len(party.phones))
    phone, event = party.phones[seat - 1], chance.randrange(200)
    if event < 3:
        phone.line.is_cut = True
    elif event < 20:
        phone.line.is_cut = False
    elif event == 20:
        party.reload()
    elif event == 21:
        phone.crash()
        party.phones[seat - 1] = party.admit(Phone(party, phone.person.name))
    elif event < 26 and has_stand_ins:
        party.host.stand_in(seat)
    elif event > 170 and (phone.visit.is_cut_off or phone.visit.is_unanswered):
        phone.visit.leave()
        party.admit(phone)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_befalls_the_lines_every_device_ends_with_the_hosts_result_and_record(seed):
    chance = Random(seed)
    party, storm = Party(*"ABC"[: 1 + seed % 3]), Storm(chance)
    rules = PRESETS[chance.choice([name for name, it in PRESETS.items() if not it.countdown])]
    party.deal(computers=seed % 2, rules=rules, target=Rounds(2), deal=seed)
    party.wifi.carry, asked, before = storm.carry, set(), party.match
    while party.match.winner is None:
        befall(party, chance, has_stand_ins=seed % 4 == 0)
        for gadget in (party, *party.phones):
            if (scene := getattr(gadget.device, "scene", None)) and scene.legal:
                asked.add((scene.sight.round_number, len(scene.sight.view.history)))
            gadget.act()
        storm.let_through(chance.choice([0.2, 0.9, 1]))
        party.wait(0.5)
        assert contains(party.match, before)
        before = party.match
        assert party.clock.time < 20_000
    party.wifi.carry = party.wifi.pending.append
    storm.let_through(1)
    for phone in party.phones:
        phone.line.is_cut = False
    party.wait(12)
    for phone in party.phones:
        if phone.visit.is_cut_off or phone.visit.stage != "playing":
            phone.visit.leave()
            party.admit(phone)
    party.wait()
    for seat, phone in enumerate(party.phones, 1):
        assert (phone.device.scene.phase, phone.sight.view) == (
            "match-over",
            view_of(party.match, seat),
        )
        assert (phone.records[-1].id, phone.records[-1].rounds) == (before.id, before.rounds)
    if seed % 4:  # with no stand-in, a person's move answers the very position that they saw
        assert set(decisions(party.match)) <= asked


def decisions(match):
    for number, log in enumerate(match.rounds, 1):
        state = rewind(match, number - 1, 0)
        for move in log.moves:
            if match.seats[state.state.turn] == "human":
                yield number, len(state.rounds[-1].events)
            state, _events = advance(state, move)
