"""A language is named in one place, and is free to order and inflect its words."""

import datetime as dt
import re

import pytest

from dom import to_text
from huit.engine.events import Event
from huit.kit import dates, language
from huit.kit.card_names import a_rank, card_name, rank_index, suit_chip
from huit.kit.language import any_of
from huit.locale import LANGUAGES
from huit.table.narration import narrate
from tools.project import ROOT

# What is in one language for every visitor, or is no language at all.
NOT_A_CHOICE = [
    r'lang="fr"\)|lang="fr">Huit américain',  # the brand
    r'id="failure-detail" lang="en"',  # the browser's and Python's own errors
    r'"french"|French style',  # a rule set
    r"French keyboard",
    r'match" \+ "es"',  # an English plural
    r"written in English|An English sentence|speaks English only",  # the source, the command line
]


def test_only_the_registration_names_a_language():
    codes, names = "|".join(LANGUAGES), "|".join(each.name for each in LANGUAGES.values())
    named = re.compile(rf"""["'/=-]({codes})\b(?! )|\b({names}|French)\b""")
    patterns = ["index.html", "static/manifest.json", "static/**/*.css", "static/js/*"]
    patterns += ["py/huit/**/*.py", "py/tools/*.py", "py/tools/build/**/*.py"]
    found = [
        f"{path.relative_to(ROOT)}: {line}"
        for pattern in patterns
        for path in ROOT.glob(pattern)
        if path.parent.name not in ("locale", "weights")
        for line in path.read_text(encoding="utf-8").splitlines()
        if named.search(re.sub("|".join(NOT_A_CHOICE), "", line))
    ]
    assert found == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_month_has_its_own_word(code):
    language.set_language(code)
    assert len({dates.month(dt.date(2026, month, 1)) for month in range(1, 13)}) == 12


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_day_stays_on_the_line_of_its_month(code):
    language.set_language(code)
    written = dates.day_and_month(dt.date(2026, 3, 12))
    assert re.fullmatch(r"12\.?\xa0[^ ]+", written)


def test_german_has_its_cases_and_its_compounds():
    language.set_language("de")
    events = (Event("play", 1, "JH"), Event("receive", 0, "QH"), Event("receive", 0, "7H"))
    played, received = map(to_text, narrate(events, ["Du", "Nord"], you=0))
    assert "den Herz-Buben" in played
    assert "die Herz-Dame und die Herz-7" in received
    assert card_name("JH") == "Herz-Bube"
    choices = any_of([suit_chip("H"), a_rank("Q"), a_rank("J")])
    assert to_text(choices) == "Herz, eine Dame oder einen Buben"
    assert dates.day_and_month(dt.date(2026, 3, 1)) == "1.\xa0März"


@pytest.mark.parametrize(
    ("code", "letters"),
    [("fr", "VDR1"), ("en", "JQKA"), ("de", "BDKA"), ("nl", "BVHA"), ("es", "JQKA")],
)
def test_the_corners_have_the_local_letters(code, letters):
    language.set_language(code)
    assert "".join(map(rank_index, "JQKA")) == letters
