"""The storage fills and empties at random, while matches are played and swapped."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from huit.kit.storage import PREFIX
from huit.play import replaced
from tests.positions import one_move_on, single
from tests.tab import Tab

ACTS = ["move", "new match", "take back oldest", "take back newest", "full", "nearly full", "room"]


def act(tab, name, deal):
    session, names = tab.session, tab.store.names(replaced.REPLACED)
    if name == "move" and not session.match.state.outcome:
        session.update(one_move_on(session.match))
    elif name == "new match":
        session.replace(one_move_on(single(deal)))
    elif name.startswith("take back") and names:
        session.take_back(names[0 if name.endswith("oldest") else -1])
    elif name in (rooms := {"full": 0, "nearly full": 100, "room": 10**6}):
        tab.storage.room = tab.storage.used + rooms[name]


playable_in = cache(replaced.playable_in)  # most texts stay as they are from one act to the next


def lasting_ids(tab):
    return {m.id for text in tab.storage.texts.values() if (m := playable_in(text))}


@settings(max_examples=150)
@given(st.lists(st.sampled_from(ACTS), min_size=6, max_size=10))
def test_no_saved_match_is_lost_and_all_is_saved_once_there_is_room(names):
    tab = Tab(match=one_move_on(single(0)))
    for deal, name in enumerate(["new match", "full", *names], start=1):
        before = lasting_ids(tab)
        act(tab, name, deal)
        assert before <= lasting_ids(tab)
    tab.storage.room = 10**6
    tab.session.update(tab.session.match)
    held = {PREFIX + name: tab.store.get(name) for name in tab.store.names("")}
    assert tab.storage.texts == held
    assert "storage" not in tab.notices


def test_the_warning_stays_until_saving_works_again():
    tab = Tab(match=single(5))
    tab.storage.room = 0
    tab.session.update(one_move_on(tab.session.match))
    tab.wait(600)
    assert "storage" in tab.notices
    tab.storage.room = 10**6
    tab.session.update(tab.session.match)
    assert "storage" not in tab.notices
