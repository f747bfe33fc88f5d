"""Tables of five to eight seats, in real matches, on every screen."""

import pytest
from playwright.sync_api import expect

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.record import write_record
from huit.engine.view import view_of
from huit.play.result import Result
from huit.play.setup import Setup, begin
from tests.browser.geometry import CRAMPED, ROOMY, each_screen, faults, faults_here
from tests.positions import challenged, finished, play_until, tagged

# What the eye finds at each opponent's seat: text that is uncovered and large enough to read.
SEEN = """() => [...document.querySelectorAll(".opponents .seat")].map(seat => {
    const legible = (part, least) => {
        if (!part) return null;
        const { x, y, width, height } = part.getBoundingClientRect();
        const isOnTop = [0.2, 0.5, 0.8].every(
            along => part.contains(document.elementFromPoint(x + width * along, y + height / 2)));
        return isOnTop && parseFloat(getComputedStyle(part).fontSize) >= least ? part : null;
    };
    const count = legible(seat.querySelector(".count"), 13);
    return {
        count: count && Number(count.textContent),
        isLast: !!count && getComputedStyle(count).backgroundColor === "rgb(184, 50, 26)",
        place: Number(legible(seat.querySelector(".medal"), 12)?.dataset.place ?? 0),
        isNext: !!legible(seat.querySelector(".next-up"), 9.5),
    };
})"""
RINGS = """() => [...document.querySelectorAll(".badge")].map(
    badge => getComputedStyle(badge, "::before").outlineStyle)"""
CHAIRS = """() => [...document.querySelectorAll(".chair .badge")]
    .filter(badge => badge.checkVisibility())
    .map(badge => badge.getBoundingClientRect().toJSON())"""


def match_of(players, rules, target=Rounds(3)):  # noqa: B008 (a tuple)
    return begin(Setup(players, target, rules=PRESETS[rules]), 1)


def is_tense(match):
    """The person is to play, another has one card and, under playing on, two are out."""
    state = match.state
    has_places = len(state.gone_out) >= 2 or not match.rules.playing_on
    return not state.outcome and state.turn == 0 and has_places and 1 in map(len, state.hands[1:])


@pytest.mark.parametrize(
    ("players", "rules", "size"),
    [
        (5, "sepp", "normal"),
        (6, "grand-huit", "large"),
        (7, "countdown", "normal"),
        (8, "makao", "normal"),
    ],
)
def test_the_turn_who_is_next_every_count_and_every_place_show(game, players, rules, size):
    match = play_until(match_of(players, rules, None if rules == "countdown" else 500), is_tense)
    view = view_of(match, 0)
    page = game.open(match, {"print": size}, lang="fr").page
    others = range(1, players)
    expected = [
        {
            "count": view.counts[seat] or None,
            "isLast": view.counts[seat] == 1,
            "place": view.gone_out.index(seat) + 1 if seat in view.gone_out else 0,
            "isNext": seat == view.seat_after(0),
        }
        for seat in others
    ]
    rings = [*("dashed" if it["isNext"] else "none" for it in expected), "solid"]
    counts = [game.hook(f"seat-{seat}").get_attribute("data-count") for seat in others]
    assert counts == [str(count) for count in view.counts[1:]]
    assert page.evaluate(RINGS) == rings
    for screen in each_screen(page):
        assert (screen, faults_here(page), page.evaluate(SEEN)) == (screen, [], expected)
    page.set_viewport_size({"width": 568, "height": 320})  # where the others' scores do not fit
    assert page.locator("#toolbar").get_by_role("button", name="Scores").is_visible()


@pytest.mark.parametrize(("players", "rules"), [(5, "classic"), (8, "classic"), (8, "makao")])
def test_every_seat_shows_at_the_end_of_a_round(game, players, rules):
    game.open(play_until(match_of(players, rules), lambda it: it.state.outcome), lang="fr")
    assert game.page.locator(".seat:visible").count() == players
    *wide_enough, narrowest = CRAMPED
    assert faults(game.page, screens=[*wide_enough, *ROOMY]) == {}
    # There, hands of six take two lines, and eight rows give way by scrolling.
    next(each_screen(game.page, [narrowest]))
    expect(game.hook("next-round")).to_be_in_viewport(ratio=1)
    game.resize("small")
    game.page.click("#chair-0-badge")
    expect(game.hook("scoreboard")).to_be_visible()
    cells = game.hook("scoreboard").locator("td, th")
    assert (
        cells.evaluate_all("all => all.filter(it => it.scrollWidth > it.clientWidth).length") == 0
    )


@pytest.mark.parametrize(
    ("players", "rules", "target", "to_beat"),
    [
        (8, "makao", Rounds(2), None),
        (8, "makao", None, None),
        (6, "classic", 100, Result(128, 104, helped=True)),
    ],
)
def test_every_seat_is_ranked_at_the_end_of_a_match(game, players, rules, target, to_beat):
    match = finished(match_of(players, rules, target))
    game.open(challenged(match, to_beat) if to_beat else match, lang="fr")
    assert game.page.locator(".finisher:visible").count() == players
    assert faults(game.page) == {}


@pytest.mark.parametrize("is_open", [False, True])
def test_eight_people_share_the_device(game, is_open):
    match = match_of(8, "classic")._replace(seats=("human",) * 8)
    match = play_until(match, lambda it: len(it.rounds[-1].moves) > 12)
    game.store(game=write_record(tagged(match, open_hands=is_open)))
    game.page.goto(f"{game.site}?speed=instant&lang=fr")
    game.wait("your-turn" if is_open else "hand-over")
    assert game.page.locator(".open-cards").count() == 7 * is_open
    assert faults(game.page) == {}


@pytest.mark.parametrize("players", [5, 8])
def test_the_chairs_of_a_link_stay_where_they_are_when_python_starts(game, players):
    interpreter = game.open_without_python(deal=1, players=players)
    before = game.page.evaluate(CHAIRS)
    interpreter.continue_()
    game.wait()
    assert len(before) == players - 1
    assert game.page.evaluate(CHAIRS) == before


@pytest.mark.parametrize("players", [3, 8])
def test_a_table_with_no_seat_shows_every_seat_on_every_screen(game, players):
    match = play_until(match_of(players, "classic"), lambda it: it.state.turn == 0)
    guests = [{"id": f"p{n}", "name": "Jean-Pierre", "face": "fox"} for n in range(1, players)]
    match = match._replace(seats=("classic", *["human"] * len(guests)))
    game.store(
        game=write_record(tagged(match, people=[None, *guests], remote=[*range(1, players)]))
    )
    game.page.goto(f"{game.site}?speed=fast&lang=fr")  # the card of seat 0 flies from its fan
    expect(game.hook("show-room")).to_be_visible()
    expect(game.hook("seat-0").locator(".count")).to_have_text(str(len(game.match.state.hands[0])))
    expect(game.hook("hand")).to_be_hidden()
    is_still = "() => document.getAnimations().every(it => it.playState !== 'running')"
    game.page.wait_for_function(is_still)
    assert faults(game.page) == {}
