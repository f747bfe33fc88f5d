"""Journeys from another device."""

import json

import pytest

from huit.engine.refusal import Refusal
from huit.features.journey import progress
from huit.kit import household
from tests.fakes import FakeStorage
from tests.features.journey.traveller import FIRST, LEA, MAMAN, SECOND, THIRD, Traveller
from tests.positions import finished
from tests.released import released

TWO = ["ladybird", "snail"]


@pytest.mark.parametrize("won_here", [(), (FIRST,), (FIRST, SECOND, THIRD)], ids=len)
@pytest.mark.parametrize("people", [(), (LEA,)], ids=("nameless", "named"))
def test_on_a_new_device_the_lone_player_finds_their_own(people, won_here):
    old, new = Traveller().at_home_with(*people).win(FIRST, SECOND), Traveller().win(*won_here)
    backup = old.export()
    new.take(backup)
    assert new.stamps() == ([*TWO, "turtle"] if THIRD in won_here else TWO)
    assert [it[1:] for it in new.journey.travellers] == [old.journey.traveller[1:]]
    assert new.take(backup).verdict == "nothing-new"


def test_two_devices_add_up_stamps_and_stars_whatever_the_names_become():
    phone, tablet = Traveller().win(FIRST, SECOND), Traveller()
    tablet.journey.play(FIRST)
    tablet.end(is_goal_met=True)
    tablet.take(phone.export())
    for device, name in ((phone, "Léa"), (tablet, "Lili")):
        device.at_home_with(device.journey.traveller._replace(name=name))
    phone.take(tablet.win(THIRD).export())
    assert len(phone.journey.travellers) == 1
    assert (phone.stamps(), list(phone.journey.progress.stars)) == ([*TWO, "turtle"], ["ladybird"])


def test_a_namesake_gets_their_journey_and_nobody_else_does():
    tablet = Traveller().at_home_with(MAMAN, LEA)
    attempt = (phone := Traveller().at_home_with(LEA._replace(id="x")).win(FIRST)).begin(SECOND)
    tablet.take(phone.export())
    assert (tablet.stamps(MAMAN), tablet.stamps(LEA)) == ([], ["ladybird"])
    assert (tablet.journey.traveller, len(tablet.journey.travellers)) == (MAMAN, 2)
    tablet.journey.choose(LEA)
    tablet.journey.play(SECOND)
    assert tablet.session.match.rounds == attempt.rounds
    tablet.end()
    assert tablet.stamps(LEA) == TWO


def test_two_lone_players_with_other_names_stay_two():
    hers = Traveller().at_home_with(MAMAN).win(FIRST)
    hers.take(Traveller().at_home_with(LEA).win(FIRST, SECOND).export())
    assert (hers.journey.traveller, hers.stamps(), hers.stamps(LEA)) == (MAMAN, ["ladybird"], TWO)


@pytest.mark.parametrize("won_here", [(), (FIRST,)], ids=len)
def test_a_households_backup_opens_the_map_on_its_traveller(won_here):
    old = Traveller().at_home_with(MAMAN, LEA)
    old.journey.choose(LEA)
    new = Traveller().win(*won_here)
    new.take(old.win(FIRST, SECOND).export())
    assert (new.journey.traveller, new.stamps(), new.stamps(MAMAN)) == (LEA, TWO, [])


def test_an_older_backup_takes_nothing_back_and_revives_no_try():
    tab = Traveller().win(FIRST)
    tab.begin(SECOND)
    older = tab.export()
    further = tab.go_on()
    tab.take(older)
    tab.journey.play(SECOND)
    assert tab.session.match == further
    tab.core.matches.amend(finished(further))
    tab.win(SECOND).take(older)
    assert (tab.stamps(), tab.journey.is_begun(SECOND)) == (TWO, False)


def test_a_try_goes_on_from_the_other_device_and_ends_on_both():
    phone, tablet = Traveller(), Traveller()
    phone.begin(FIRST)
    tablet.take(phone.export())
    further = tablet.begin(FIRST)
    phone.take(tablet.export())
    phone.journey.play(FIRST)
    assert phone.session.match == further
    tablet.core.matches.amend(finished(further))
    phone.take(tablet.export())
    assert not phone.journey.is_begun(FIRST)


def test_of_two_different_tries_the_devices_own_stays():
    phone, tablet = Traveller(), Traveller()
    own = phone.begin(FIRST)
    tablet.begin(FIRST)
    phone.take(tablet.export())
    phone.journey.play(FIRST)
    assert phone.session.match == own


@pytest.mark.parametrize("name", ["backup-v1.json", "backup-v1-household.json"])
def test_a_backup_from_before_the_journey_leaves_it_whole(name):
    tab = Traveller().win(FIRST)
    tab.take(released(name))
    assert tab.stamps() == ["ladybird"]


def test_the_released_format_travels_whole():
    old, new = Traveller(FakeStorage(**json.loads(released("journey-v1.json")))), Traveller()
    new.take(old.export())
    assert progress.load(new.store) == progress.load(old.store)
    assert household.people(new.store) == [MAMAN, LEA]
    assert new.journey.is_begun(SECOND)


def test_a_backup_with_damaged_progress_changes_nothing():
    backup, tab = json.loads(Traveller().win(FIRST, SECOND).export()), Traveller().win(FIRST)
    backup["stored"][progress.KEY] = backup["stored"][progress.KEY].replace("stamps", "stumps")
    before = tab.stored
    with pytest.raises(Refusal):
        tab.take(json.dumps(backup))
    assert tab.stored == before
