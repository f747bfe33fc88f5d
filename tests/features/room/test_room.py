from huit.engine.match import tagged
from huit.engine.tags import Person, Tags
from huit.features.room import codes
from huit.features.room.room import Room
from huit.features.room.visit import Visit
from huit.play.setup import Setup, begin
from tests.network import FakeNetwork, Wifi
from tests.tab import Tab


def test_a_guest_is_seated_by_two_codes_and_sent_only_its_own_hand():
    wifi, tab, news = Wifi(), Tab(), []
    room = Room(FakeNetwork(wifi), tab.host, tab.session, tab.platform.new_timer(), lambda: None)
    room.start_seating()
    wifi.deliver()
    invitation, timer = codes.read_invitation(room.invitation), tab.platform.new_timer()
    visit = Visit(FakeNetwork(wifi), invitation, Person("a"), timer, news.append, print, print)
    wifi.deliver()
    room.take_reply(visit.reply)
    wifi.deliver()
    assert (visit.stage, news) == ("waiting", [])
    setup = Setup(people=(Person("b"), room.guests[0].person)).seated(("human", "human"))
    tab.session.replace(tagged(begin(setup, 1), Tags(remote=(1,))))
    tab.host.open()
    wifi.deliver()
    assert news[0]["changes"]["hands"] == [None, list(tab.session.match.state.hands[1])]
    assert (visit.stage, tab.device.scene.sight.away) == ("playing", ())
    visit.leave()
    wifi.deliver()
    assert tab.device.scene.sight.away == (1,)
