"""The list of rule sets, and each set's own page."""

from urllib.parse import urlencode

import pytest

from dom import to_html, to_text
from huit.engine.presets import CLASSIC, PRESETS
from huit.features.rulebook import draft, saved
from huit.features.rulebook.listing import play_label, table_limit
from huit.kit.house_rules.origins import origins, set_browser_languages
from huit.kit.names import rules_name, rules_names
from huit.play.links import rules_token
from huit.play.setup import Setup, begin, seats_dealt
from tests.fakes import FakeStorage
from tests.nodes import classes, controls, elements, of_class, only
from tests.tab import Tab

OURS = CLASSIC._replace(name="<b>Ours</b>", hand=6)
BIG_HANDS = CLASSIC._replace(deck=32, hand=8)
LINK = "?" + urlencode({"rules": rules_token(OURS)})


def names_listed(tab):
    return [to_text(row.children[0]) for row in elements(tab.find("panel"), "li")]


def tools(tab):
    return [name for name, _node in controls(of_class(tab.page, "rule-tools"))]


def test_the_list_has_saved_sets_then_presets_and_marks_the_one_in_force():
    tab = Tab(match=begin(Setup(rules=PRESETS["maumau"])))
    saved.save(tab.store, OURS)
    tab.choose_in_menu("Rules")
    listed = names_listed(tab)
    assert (listed[:3], len(listed)) == ([OURS.name, "Classic", "American"], 1 + len(origins()))
    marked = only(tab.find("panel"), aria_current="true")
    for said in ("Mau-Mau", "In force", "the jack picks the suit"):
        assert said in to_text(marked)
    assert "<b>" not in to_html(tab.page)


def test_the_list_opens_at_the_rules_in_force_unless_something_else_is_awaited():
    def scrolled_to():
        rows = elements(tab.find("panel"), "li")
        return [to_text(row.children[0]) for row in rows if "in-view" in row.attributes]

    tab = Tab(match=begin(Setup(rules=PRESETS["sepp"])), address="#rules")
    assert scrolled_to() == ["Tschau Sepp"]
    tab.press("Classic")
    tab.press("All rules")
    assert scrolled_to() == []
    draft.keep(tab.store, draft.Draft(OURS, None))
    tab.reload("#rules")
    assert scrolled_to() == []


def test_presets_are_grouped_by_country_with_each_variant_under_its_parent():
    groups = elements(Tab(address="#rules").find("panel"), "section")
    rows = {to_text(group.children[0]): list(elements(group, "li")) for group in groups}
    french = [(to_text(row.children[0]), "rule-variant" in classes(row)) for row in rows["France"]]
    assert french == [
        ("French style", False),
        ("Contre-carte", True),
        ("Family", False),
        ("Grand huit", False),
    ]
    assert "A variant of French style." in to_text(rows["France"][1])


@pytest.fixture
def browser_speaks():
    yield lambda tags: set_browser_languages(tags.split())
    set_browser_languages([])


@pytest.mark.parametrize(
    ("language", "tags", "first"),
    [
        ("fr", "", "french"),
        ("fr", "fr-BE fr en-US", "french"),
        ("fr", "en-US en", "french"),
        ("fr", "fr-CH fr", "sepp"),
        ("fr", "fr-CA", "countdown"),
        ("de", "de-CH", "sepp"),
        ("de", "de-AT de-CH", "maumau"),
        ("nl", "nl-BE", "pesten"),
        ("en", "en-GB en", "switch"),
        ("en", "pl en-US", "makao"),
        ("en", "cs-CZ", "prsi"),
        ("en", "it-CH", "sepp"),
        ("en", "ja en", "classic"),
        ("es", "es-419", "classic"),
    ],
)
def test_the_visitors_country_comes_first(browser_speaks, language, tags, first):
    browser_speaks(tags)
    tab = Tab(address="#rules", language=language)
    row = next(iter(elements(tab.find("panel"), "li")))
    assert row.children[0].attributes["id"] == f"rules-preset-{first}"


def unfolded(tab):
    folded = [to_text(row.children[0]) for row in elements(tab.find("other-countries"), "li")]
    return [name for name in names_listed(tab) if name not in folded]


def test_other_countries_are_folded_away_but_not_the_classic_game():
    tab = Tab(address="#rules", language="nl")
    assert unfolded(tab) == ["Pesten", rules_name(PRESETS["pesten-plus"]), rules_name(CLASSIC)]


def test_a_replaced_preset_is_listed_only_while_it_is_played():
    tab = Tab(match=begin(Setup(rules=PRESETS["tschausepp"])), address="#rules")
    old = rules_name(PRESETS["tschausepp"])
    assert unfolded(tab) == ["Classic", "American", "Tschau Sepp", old]
    tab.press("rules-preset-tschausepp")
    assert "Switzerland" in tab.text("panel-body")
    assert old not in names_listed(Tab(address="#rules"))


def test_a_set_of_ones_own_is_summed_up_by_its_terms():
    ours = PRESETS["countdown"]._replace(name="Ours", wild_on_wild=False)
    tab = Tab(match=begin(Setup(rules=ours)), address="#rules")
    row = to_text(only(tab.find("panel"), aria_current="true"))
    for said in ("Queen of spades: Attack\xa0+5.", "52 cards", "no wild on a wild", "countdown"):
        assert said in row


def test_sets_that_are_in_force_or_received_are_listed_once_even_unsaved():
    tab = Tab(match=begin(Setup(rules=OURS)), address=LINK)
    tab.press("All rules")
    assert names_listed(tab).count(OURS.name) == 1
    saved.save(tab.store, OURS)
    tab.game.features.rules()
    assert names_listed(tab).count(OURS.name) == 1


def test_the_list_owns_up_to_a_set_that_it_cannot_open():
    tab = Tab(FakeStorage(**{"rules/000001": ""}), address="#rules")
    assert "cannot be opened: it is empty" in tab.text("panel-body")


def test_a_table_too_large_shrinks_and_the_button_says_so():
    assert [seats_dealt(BIG_HANDS, wanted) for wanted in (2, 3, 4)] == [2, 3, 3]
    assert (play_label(BIG_HANDS, 3), play_label(BIG_HANDS, 4)) == ("Play", "Play with 3")
    assert "Not for 4 or 8 players: 32 cards are too few" in to_text(table_limit(BIG_HANDS))
    assert "For 6 players at most: 104 cards" in to_text(
        table_limit(CLASSIC._replace(hand=15, two_packs=True))
    )
    assert table_limit(CLASSIC) is None


def test_a_sheet_offers_what_suits_its_set():
    assert tools(Tab(address="?rules=classic")) == ["Adapt", "Share"]
    tab = Tab(address=LINK)
    assert tools(tab) == ["Save", "Adapt", "Share"]
    tab.press("Save")
    assert tools(tab) == ["Edit", "Share", "Copy", "Delete"]


def test_a_shared_set_changes_the_friends_match_only_when_they_play_it():
    tab = Tab(address=LINK)
    tab.press("Share")
    ((_message, link),) = tab.platform.outbox.links
    friend = Tab(address=link)
    assert (friend.text("panel-title"), friend.session.match.rules) == (OURS.name, CLASSIC)
    friend.press("Play")
    assert (friend.dialog, friend.session.match.rules) == (None, OURS)


def test_a_deleted_set_can_be_had_back():
    tab = Tab(address=LINK)
    tab.press("Save")
    tab.press("Delete")
    assert saved.saved_sets(tab.store) == []
    tab.press("Undo")
    assert saved.saved_sets(tab.store) == [OURS]


def test_a_long_list_shows_the_newest_sets_and_the_one_in_force_until_more_are_asked_for():
    sets = [OURS._replace(name=f"Set {n}") for n in range(45)]
    tab = Tab(match=begin(Setup(rules=sets[0])))
    saved.merge(tab.store, sets)

    def listed():
        return [int(name[4:]) for name in names_listed(tab) if name.startswith("Set ")]

    tab.choose_in_menu("Rules")
    assert listed() == [*range(44, 34, -1), 0]
    tab.press("Show more")
    assert listed() == [*range(44, 4, -1), 0]
    assert to_text(only(tab.find("panel-body"), autofocus="")) == "Set 34"
    tab.press("Show more")
    assert listed() == [*range(44, -1, -1)]
    assert "Show more" not in tab.text("panel")


def test_many_namesakes_are_numbered_around_the_numbers_that_are_taken():
    names = ["Ours", "ours", "Ours 3", "Ours", "Ours"]
    sets = [OURS._replace(name=name, hand=hand) for hand, name in enumerate(names, start=1)]
    assert [*rules_names(sets).values()][-5:] == ["Ours", "ours 2", "Ours 3", "Ours 4", "Ours 5"]
