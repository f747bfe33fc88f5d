"""Each side is sent damaged copies of the other's real messages, and its whole page is drawn."""

import copy
import json
from itertools import count
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from dom.html import to_html
from huit.engine.legal import first_moves
from huit.engine.match import advance, new_match, tagged
from huit.engine.presets import PRESETS
from huit.engine.record import match_to_data
from huit.engine.tags import Person, Tags
from huit.features.room.checks import checked_facts, checked_record
from huit.features.room.guests import as_guest
from huit.play.channel import changes
from huit.play.sight import facts_for
from huit.table.hand import Holding
from huit.table.picture import table
from tests.features.room.party import Party
from tests.features.room.test_room import at_anns_turn
from tests.shell.home import Home
from tests.strategies import custom_rules

ODD = [None, True, False, -1, 0, 1, 2, 3, 7, 9, 14, 10**6, 10**30, 1.5, 1.0, [], {}, [[]], [0], [1]]
WORDS = "7D 8S XR JS 2C ZZ H 7 K <b> \ud800 open deal move skip undo shut human easy points cards"
KINDS = "play call forgot catch draw take receive reshuffle pass attack cancel shield skip-pending"
KINDS += " wait reverse again step-down refill stay demand lapse place out blocked"
VALUES = [*ODD, "", *WORDS.split(), *KINDS.split()]
GARBAGE = [
    "",
    "[]",
    "null",
    "{",
    "[" * 900,
    '{"n":1e999}',
    '{"n":' + "9" * 5000 + "}",
    "x" * 70_000,
]


def places(data):
    """Each list or object in it, with each of its keys."""
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


def damaged(message, chance):
    message = copy.deepcopy(message)
    changes = message.get("changes") or message
    key = chance.choice(list(changes))
    inside = list(places(changes[key])) if isinstance(changes[key], list | dict) else []
    holder, key = chance.choice(chance.choice([inside or [(changes, key)], [*places(message)]]))
    like = [it for it in VALUES if type(it) is type(holder[key])] or VALUES
    if chance.random() < 0.1:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(chance.choice(like if chance.random() < 0.7 else VALUES))
    return message


def draw_all(tab):
    """As the scene comes, and once it has settled."""
    for _ in range(2):
        scene, core = tab.device.scene, tab.core
        regions, extras = tab.game.surroundings(scene)
        holding = Holding(list(scene.sight.view.hand), room=(1000, 200))
        picture = table(scene, core.commentary.names(scene), holding, None, core.controls, extras)
        to_html([picture, *regions]).encode()
        tab.wait(3)


@pytest.fixture(params=["makao", "maumau-club", "countdown"])
def played(request):
    party = Party("Ann")
    party.deal(computers=2, rules=PRESETS[request.param], target=None)
    party.play_out()
    return party


def whole(facts):
    return json.loads(json.dumps({"cause": "open", "changes": changes({}, facts)}))


def test_whatever_news_a_guest_lets_through_its_page_can_draw(played):
    (ann,), chance, numbers = played.phones, Random(2), count(100)
    _host, tab = Home().table("Ann")
    sight, visit = tab.device.scene.sight, tab.network.lines[-1].listener
    guest, facts, steps = sight.people[sight.holder], {}, []
    for news in json.loads(json.dumps(ann.news).replace(as_guest(ann.person).id, guest.id)):
        before, facts = facts, checked_facts(facts, news, guest)
        steps.append((before, news, facts))
    drawn = refused = 0
    while drawn < 60:
        before, news, after = chance.choice(steps) if chance.random() < 0.7 else steps[-1]
        news = damaged(chance.choice([news, whole(after)]), chance)
        try:
            checked_facts(before, news, guest)
        except ValueError:
            refused += 1
            continue
        for heard in whole(before or after), news:
            tab.device.stop()
            shown = len(tab.shown)
            visit.on_text(json.dumps({"n": next(numbers), **heard}))
            assert len(tab.shown) > shown or heard is news
        draw_all(tab)
        drawn += 1
    assert refused > drawn


def check_honest_news(rules, size, deal):
    people, chance, facts = tuple(Person(str(n)) for n in range(size)), Random(deal), {}
    match = tagged(new_match(rules, ("human",) * size, None, deal), Tags(people, remote=(1,)))
    for step in range(300):
        common = {"step": step, "allows_help": False, "is_over": match.winner is not None}
        told = facts_for(match, (1,), facts) | common | {"away": (), "stand_ins": ()}
        text = json.dumps({"cause": "move" if facts else "open", "changes": changes(facts, told)})
        facts = checked_facts(facts, json.loads(text), people[1])
        assert facts == told
        if match.state.outcome:
            return
        match, _events = advance(match, chance.choice(first_moves(match.state)))


@pytest.mark.parametrize("preset", PRESETS)
def test_honest_news_is_never_refused_under_a_preset(preset):
    for size in 2, 8:
        check_honest_news(PRESETS[preset], size, 3)


@settings(max_examples=25)
@given(custom_rules(), st.integers(2, 8), st.integers(0, 1000))
def test_honest_news_is_never_refused_under_house_rules(rules, size, deal):
    assume(not rules.table_obstacle(size))
    check_honest_news(rules, size, deal)


def test_a_record_is_taken_only_if_it_has_ended_and_seats_the_guest():
    party, ann, _bob = at_anns_turn()
    guest, unfinished = as_guest(ann.person), match_to_data(party.match)
    party.play_out()
    good = match_to_data(party.match)
    noted = good | {"daily": "2026-12-25", "note": 1}
    kept = checked_record(json.dumps(noted), guest)
    assert (kept.rounds, kept.tags.daily, kept.extra) == (party.match.rounds, None, {})
    for bad in unfinished, good | {"remote": [2]}, good | {"id": None}, good | {"id": "x" * 99}, {}:
        with pytest.raises(ValueError, match=r"no honest host|format"):
            checked_record(json.dumps(bad), guest)


def test_damaged_messages_either_way_crash_nobody_and_lose_no_honest_one():
    party, ann, bob = at_anns_turn()
    chance, to_ann = Random(1), ann.line.peer
    while party.match.winner is None:
        before, moves = party.match, len(ann.news)
        for _ in range(30):
            bob.say(chance.choice([*GARBAGE, damaged(json.loads(bob.line.sent[0]), chance)]))
            bob.say(damaged({"ask": "move", "step": bob.step, "seat": 1, "move": "QQ"}, chance))
            bob.say(damaged({"part": "{}", "at": 0, "of": 2}, chance))
            bob.say(damaged({"records": 0, "again": False}, chance))
        n = max(json.loads(it).get("n", 0) for it in to_ann.sent)
        kept = list(to_ann.sent)
        for text in GARBAGE:
            to_ann.send(text)
        for cause in "open", "move", "undo", "shut", None, []:
            to_ann.send(json.dumps({"n": n + 1, "cause": cause, "changes": {"turn": 9}}))
        to_ann.send(json.dumps({"record": "{}", "nth": 0}))
        to_ann.sent[:] = kept
        party.wifi.deliver()
        assert (party.match, len(ann.news)) == (before, moves)
        for gadget in party, ann, bob:
            gadget.act()
        party.wait(2)
    assert [it["cause"] for it in ann.news].count("open") == 1
    assert ann.records[0].rounds == bob.records[0].rounds == party.match.rounds
