"""The links that this device has sent."""

from huit.features.challenge import sent as sent_challenges
from tests.released import released


def test_a_device_knows_the_links_that_it_sent_lately(tab):
    fixture = released("sent-challenges-v1.json")
    tab.store.set(sent_challenges.KEY, fixture)
    assert sent_challenges.was_sent(tab.store, "0123abcd")
    for number in range(sent_challenges.MOST_KEPT):
        sent_challenges.remember(tab.store, str(number))
    assert sent_challenges.was_sent(tab.store, "0")
    assert not sent_challenges.was_sent(tab.store, "0123abcd")


def test_a_damaged_list_of_sent_links_is_kept(tab):
    tab.store.set(sent_challenges.KEY, "{damaged")
    sent_challenges.remember(tab.store, "mark")
    assert sent_challenges.was_sent(tab.store, "mark")
    assert [tab.store.get(name) for name in tab.store.names("unreadable/")] == ["{damaged"]
