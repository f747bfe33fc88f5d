"""A challenge that says who it is from, and the score that is kept with them."""

import json
from itertools import permutations
from urllib.parse import urlencode

import pytest

from huit.engine.record import read_record
from huit.engine.tags import Person
from huit.features.challenge import signature
from huit.features.challenge.link import Challenge, read_challenge, write_challenge, write_signature
from huit.features.daily import deal as daily
from huit.features.statistics import friends
from huit.kit import household
from huit.play.result import Result
from huit.play.setup import Setup
from huit.shell.links import read_address
from tests import nodes
from tests.fakes import TODAY
from tests.features.challenge.friends import follow, play_otherwise, played_out, send
from tests.features.devices import Device
from tests.released import released
from tests.tab import Tab

LEA = Person("0123abcd", "Léa", "panda")
DEAL = "?deal=12&match=single"
SWITCH = "Add my name and face"
UNBEATABLE, BEATEN = Result(400, 0), Result(0, 400)


def challenge(deal=12, result=UNBEATABLE, sender=LEA):
    return Challenge(Setup(target=None), deal, result, f"{deal:08}", sender=sender)


def link_of(sent):
    return f"?{urlencode(write_challenge(sent))}#{write_signature(sent)}"


def link(*parts, **named):
    return link_of(challenge(*parts, **named))


def read(address):
    return read_challenge(*read_address(address))


def signing(name, address=DEAL):
    tab = Device(address=address, speed="instant")
    tab.play_out_round()
    tab.press("challenge")
    tab.press(SWITCH)
    tab.enter("Name", name)
    tab.press("Close")
    return tab


def take_up(tab, *addresses):
    for address in addresses:
        follow(tab, address)
        tab.play_out_round()
    return tab


def scores(tab):
    return [(friend.name, *counts) for friend, *counts in friends.scores(tab.store)]


def rows(tab):
    tab.choose_in_menu("Statistics")
    found = nodes.elements(nodes.elements(tab.find("friends"), "tbody"), "tr")
    return [[nodes.plain(cell) for cell in row.children] for row in found]


def test_a_link_is_anonymous_until_its_sender_agrees_and_again_once_they_do_not():
    tab = played_out(DEAL)
    household.keep(tab.store, LEA)
    assert "#" not in send(tab)
    for is_signed in (True, False):
        tab.press("challenge")
        tab.press(SWITCH)
        tab.reload()
        tab.wait()
        sender = read(send(tab)).sender
        assert (sender and sender[1:]) == (("Léa", "panda") if is_signed else None)
        assert ("Léa" in tab.platform.outbox.links[-1][0]) == is_signed


def test_one_persons_consent_is_not_the_next_ones():
    tab = signing("Léa")
    household.keep_as_alone(tab.store, Person("tom", "Tom", "frog"))
    assert "#" not in send(tab)


def test_a_name_that_is_taken_is_refused_in_the_dialog():
    tab = played_out(DEAL)
    household.keep(tab.store, Person("first", face="hedgehog"))
    household.keep(tab.store, Person("tom", "Tom", "frog"))
    tab.press("challenge")
    tab.press(SWITCH)
    assert nodes.having(tab.find("panel"), value="hedgehog")
    for typed in ("To", "Tom"):
        tab.enter("Name", typed)
    assert "Someone else is called Tom" in tab.text("panel")
    assert [person.name for person in household.people(tab.store)] == ["", "Tom"]


def test_the_friend_reads_who_it_is_from_until_the_end():
    tab = Tab(address=link(result=Result(40, 0)), language="fr")
    assert any("Léa a gagné 40 à 0" in text for text in tab.notices.values())
    tab.reload(language="fr")
    assert tab.text("to-beat") == "Léa a gagné 40 à 0"
    assert nodes.having(tab.find("to-beat"), data_portrait="panda")
    tab.play_out_round()
    assert "Léa" in tab.text("comparison")
    tab.press("challenge")
    assert tab.text("panel").startswith("Répondre à Léa")


@pytest.mark.parametrize("name", ["<img src=x>", "{score} {0} }{", "?deal=7 #room", "שלום", ""])
def test_any_name_stays_text(name):
    sender = signing(name)
    send(sender)
    tab = Tab(speed="instant")
    tab.game.links.paste(" ".join(sender.platform.outbox.links[-1]))
    tab.wait()
    assert tab.session.match.deal == 12
    assert (name or "Fox") in tab.text("to-beat")
    tab.play_out_round()
    assert (name or "Fox") in tab.text("comparison")
    assert rows(tab) == [[f"{name or 'Fox'} 1 tie", "0", "0"]]


def test_a_name_is_tidied_as_a_typed_one_is():
    sent = link(sender=LEA._replace(name="\u202eL\n\x00éa" + "a" * 500, face="x" * 99))
    assert read(sent).sender == Person(LEA.id, "L é" + "a" * 21, "fox")


def test_a_signature_that_is_cut_altered_or_from_another_link_is_left_out():
    query, signed = link().split("#")
    damaged = [link(13).split("#")[1]]
    for place, char in enumerate(signed):
        other = "4" if char == "3" else "3"
        damaged += [signed[:place], signed[:place] + other + signed[place + 1 :]]
    assert {read(f"{query}#{it}") for it in damaged} == {challenge(sender=None)}


def test_a_signature_survives_what_messaging_apps_do():
    for received in (link() + ").", link().replace("#from=", "%23from%3D"), link() + "?fbclid=x"):
        assert read(received) == challenge()


def test_both_sides_count_a_challenge_once_whatever_goes_back_and_forth():
    lea, tom = signing("Léa"), signing("Tom", "?deal=1&match=single")
    sent = send(lea)
    for _twice in range(2):
        follow(tom, sent)
    assert scores(tom) == []
    play_otherwise(tom)
    answer = send(tom)
    follow(lea, answer)
    ((_tom, won, level, lost),) = counted = scores(lea)
    assert (won + lost, level) == (1, 0)
    for tab in (lea, tom):
        take_up(tab, sent, answer, "?deal=2&match=single", answer, sent, DEAL, sent, answer)
    assert scores(lea) == counted
    assert scores(tom) == [("Léa", lost, 0, won)]


def test_cards_that_were_played_before_the_link_came_count_by_their_first_try():
    tab = take_up(Tab(), DEAL, "?deal=2&match=single", link(result=BEATEN))
    assert scores(tab) == [("Léa", 1, 0, 0)]


def test_the_deal_of_the_day_counts_with_each_friend():
    sent = Challenge(daily.SETUP, daily.deal_of(TODAY), UNBEATABLE, "0" * 8, sender=LEA)
    tab = Tab(address=link_of(sent))
    follow(tab, link_of(sent._replace(result=BEATEN, sender=Person("89abcdef", "Tom"))))
    tab.play_out_round()
    while tab.phase == "round-over":
        tab.press("next-round")
        tab.play_out_round()
    assert tab.session.is_beside
    assert scores(tab) == [("Léa", 0, 0, 1), ("Tom", 1, 0, 0)]


@pytest.mark.parametrize(
    "sent", [link(sender=None), link(result=None), link(result=UNBEATABLE.as_replay())]
)
def test_only_a_signed_first_result_counts(sent):
    assert scores(take_up(Tab(), sent)) == []


def test_a_second_try_does_not_count():
    tab = take_up(Tab(), DEAL + "&level=easy", link())
    assert tab.session.match.winner is not None
    assert scores(tab) == []


def test_nobody_is_their_own_friend_on_their_other_device():
    lea, tablet = signing("Léa"), signing("Tom", "?deal=1&match=single")
    tablet.take(lea.export())
    assert scores(take_up(tablet, send(lea))) == []


def test_a_friend_is_the_same_on_a_new_device():
    old, new = signing("Léa"), Device()
    new.take(old.export())
    assert signature.sender(new.store) == read(send(old)).sender


def test_a_backup_does_not_take_back_a_refusal():
    tab = signing("Léa")
    backup = tab.export()
    tab.press("challenge")
    tab.press(SWITCH)
    tab.take(backup)
    assert signature.sender(tab.store) is None


def test_a_friend_keeps_their_score_under_a_new_name_and_a_namesake_has_their_own():
    renamed, namesake = LEA._replace(name="Lili"), Person("89abcdef", "Lili")
    links = link(1), link(2, BEATEN, renamed), link(3, sender=namesake), link(1)
    tab = take_up(Tab(), *links)
    tab.reload()
    assert rows(tab) == [["Lili", "1", "1"], ["Lili (2)", "0", "1"]]


def test_backups_merge_to_one_score_in_any_order():
    backups = [
        Device(address=link(1)).export(),
        take_up(Device(), link(1), link(2, BEATEN)).export(),
        take_up(Device(), link(2, BEATEN), link(3)).export(),
    ]
    for order in permutations(backups):
        device = Device()
        for backup in (*order, order[0]):
            device.take(backup)
        assert scores(device) == [("Léa", 1, 0, 2)]


def test_a_damaged_score_is_put_aside_and_the_challenge_goes_on():
    tab, damaged = Tab(), released("friends-v1.json").replace("won", "won and lost")
    tab.store.set(friends.KEY, damaged)
    assert scores(take_up(tab, link())) == [("Léa", 0, 0, 1)]
    assert any("won and lost" in text for text in tab.stored.values())


def test_the_first_signed_links_open_and_are_written_so():
    sent = [challenge(), challenge(7, None, Person("89abcdef"))]
    lines = released("challenge-links-v4-signed.txt").split()
    assert list(map(read, lines)) == sent
    assert list(map(link_of, sent)) == lines


def test_what_version_1_stored_opens():
    tab = Tab(match=read_record(released("game-v3-signed-challenge.json")))
    tab.store.set(friends.KEY, released("friends-v1.json"))
    tab.store.set(signature.KEY, signers := released("challenge-signers-v1.json"))
    household.keep(tab.store, Person(*json.loads(signers)["people"], "Tom"))
    assert signature.sender(tab.store).name == "Tom"
    assert tab.text("to-beat") == "Léa won 400–0"
    assert scores(tab) == [("Léa", 1, 0, 0)]
    tab.play_out_round()
    assert scores(tab) == [("Léa", 1, 0, 1)]
