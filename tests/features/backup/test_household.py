"""Three devices play, reload and swap files at random. A plain dictionary says what they know."""

from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from huit.features.backup.file import write_match
from huit.features.statistics import counting, history
from huit.features.statistics.counting import count
from huit.features.statistics.result import add_up, result_of, totals_of
from huit.play import replaced
from tests.features.devices import Device
from tests.positions import finished, one_move_on, single

DEVICES = st.integers(0, 2)


class WatchedDevice(Device):
    def __init__(self):
        self.known = {}  # the most final result of each match, by its id
        super().__init__()

    def hear_of(self, match):
        if not match.tags.guest:
            self.learn({match.id: result_of(match, now=0)})

    def learn(self, results):
        for name, result in results.items():
            self.known[name] = max(result, self.known.get(name, result), key=lambda r: r.finality)


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = [WatchedDevice() for _ in range(3)]
        self.files = []  # each with what its device knew
        self.withdrawn = set()  # taken back, then put aside by an import: abandoned no longer
        self.deals = iter(range(10_000))
        self.spy = patch.object(counting, "count", self.count)
        self.spy.start()
        for device in self.devices:
            device.play(single(next(self.deals)))

    def count(self, store, match):
        count(store, match)
        next(device for device in self.devices if device.store is store).hear_of(match)

    @rule(who=DEVICES, how_far=st.sampled_from([one_move_on, finished]), times=st.integers(1, 3))
    def play_new_matches(self, who, how_far, times):
        self.devices[who].play(*(how_far(single(next(self.deals))) for _ in range(times)))

    @rule(who=DEVICES, how_far=st.sampled_from([one_move_on, finished]))
    def play_on(self, who, how_far):
        session = self.devices[who].session
        if session.match.winner is None:
            session.update(how_far(session.match))

    @rule(who=DEVICES)
    def reload(self, who):
        self.devices[who].reload()

    @rule(who=DEVICES, pick=st.integers(0, 9))
    def take_back(self, who, pick):
        device = self.devices[who]
        if names := device.store.names(replaced.REPLACED):
            device.session.take_back(names[pick % len(names)])

    @rule(who=DEVICES, has_id=st.booleans())
    def export_match(self, who, has_id):
        match = self.devices[who].session.match
        self.files.append((write_match(match if has_id else match._replace(id=None)), {}))

    @rule(who=DEVICES)
    def export_everything(self, who):
        self.files.append((self.devices[who].export(), dict(self.devices[who].known)))

    @precondition(lambda self: self.files)
    @rule(who=DEVICES, pick=st.integers(0, 99))
    def import_any_file(self, who, pick):
        text, known = self.files[pick % len(self.files)]
        self.devices[who].learn(known)
        self.take(self.devices[who], text)

    def take(self, device, text):
        present = device.session.match.id
        device.take(text)
        if present in device.known and device.session.match.id != present:
            self.withdrawn.add(present)

    @rule(source=DEVICES, target_device=DEVICES)
    def carry_across(self, source, target_device):
        self.export_everything(source)
        self.import_any_file(target_device, -1)

    @rule(who=DEVICES)
    def look(self, who):
        device = self.devices[who]
        in_play = device.session.match.id
        known = [r for name, r in device.known.items() if r.is_finished or name != in_play]
        expected, total = add_up(totals_of(known).values()), device.summary.total
        withdrawn = sum(not r.is_finished and n in self.withdrawn for n, r in device.known.items())
        assert total.finished == expected.finished
        assert 0 <= expected.abandoned - total.abandoned <= withdrawn
        assert total == expected or withdrawn

    def teardown(self):
        self.spy.stop()
        for who in range(3):
            self.look(who)


def test_each_match_counts_once_with_its_final_result(monkeypatch):
    monkeypatch.setattr(history, "PAGE_LENGTH", 3)
    quick = settings(max_examples=30, stateful_step_count=30)
    run_state_machine_as_test(Household, settings=quick)
