"""The catalogues are complete, and their compiler does what translators rely on."""

import gettext
import io

import pytest

from huit.locale import LANGUAGES, Language
from tools.build.catalogue import compile_translations, problems, read_translations, report
from tools.build.messages import Message, home, python_messages
from tools.project import BuildError

CARDS = """
msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} carte"
msgstr[1] "{n} cartes"
"""


def entry(english, french):
    return f'msgid "{english}"\nmsgstr "{french}"\n\n'


@pytest.fixture
def read(tmp_path):
    def read_topics(**topics):
        for name, text in topics.items():
            (tmp_path / f"{name}.po").write_text(text, encoding="utf-8")
        return read_translations(tmp_path)

    return read_topics


def load(translations, code="fr"):
    return gettext.GNUTranslations(io.BytesIO(compile_translations(code, translations)))


def test_every_message_is_translated_and_every_entry_is_used():
    assert report() == 0


def test_a_language_has_as_many_plural_forms_as_it_needs(read, monkeypatch):
    monkeypatch.setitem(LANGUAGES, "pl", Language("Polski", "pl-PL"))
    used = {Message("{n} card", "{n} cards"): ["index.html"]}
    assert 'msgstr[2] ""' in problems("pl", used, {})[0]
    assert problems("pl", used, read(shell=CARDS)) == ["# pl/shell.po: needs 3 forms: '{n} card'"]
    three = read(shell=CARDS + 'msgstr[2] "{n} kart !"')
    assert problems("pl", used, three) == []
    forms = [load(three, "pl").ngettext("{n} card", "{n} cards", n) for n in (1, 22, 25)]
    assert forms == ["{n} carte", "{n} cartes", "{n} kart !"]


def test_zero_is_singular_in_french(read):
    french = load(read(cards=CARDS))
    forms = [french.ngettext("{n} card", "{n} cards", n) for n in (0, 1, 2, 1_000_000)]
    assert forms == ["{n} carte", "{n} carte", "{n} cartes", "{n} cartes"]


def test_punctuation_stays_with_its_word(read):
    french = load(read(topic=entry("x", "Dites « carte » : 5 % ; oui ! Non ? a b")))
    expected = "Dites «~carte~»~: 5~%~; oui~! Non~? a b".replace("~", "\N{NO-BREAK SPACE}")
    assert french.gettext("x") == expected


def test_topics_may_repeat_an_entry_but_not_disagree(read):
    assert len(read(help=entry("Draw", "Piocher"), table=entry("Draw", "Piocher"))) == 1
    with pytest.raises(BuildError, match=r"help\.po.*table\.po"):
        read(table=entry("Draw", "Tirer"))


def test_one_topic_may_not_disagree_with_itself(read):
    with pytest.raises(BuildError, match=r"Piocher.*Tirer"):
        read(help=entry("Draw", "Piocher") + entry("Draw", "Tirer"))


def test_missing_unused_misplaced_and_ill_fitting_entries_are_reported(read):
    used = {Message(text): ["py/huit/kit/a.py"] for text in ("Empty", "Hello {name}", "Astray")}
    kit = entry("Empty", "") + entry("Hello {name}", "Salut {nom}") + entry("Old", "Vieux")
    assert problems("fr", used, read(kit=kit, table=entry("Astray", "Perdu"))) == [
        '# fr/kit.po\n#: py/huit/kit/a.py\nmsgid "Empty"\nmsgstr ""\n',
        "# fr/kit.po: the placeholders or the brackets differ: 'Hello {name}'",
        "# fr/kit.po: unused: 'Old'",
        "# fr/table.po: belongs in kit.po: 'Astray'",
    ]


@pytest.mark.parametrize("french", ["l’as", "l’[as", "[l’][as]", "l’]as["])
def test_a_name_keeps_its_one_pair_of_brackets(read, french):
    used = {Message("the [ace]"): ["index.html"]}
    assert "brackets differ" in problems("fr", used, read(shell=entry("the [ace]", french)))[0]


@pytest.mark.parametrize(
    ("users", "file"),
    [
        ("features/daily features/daily/dialog", "daily.po"),
        ("shell features/daily table", "table.po"),
        ("features/daily shell", "shell.po"),
        ("features/daily features/review", "kit.po"),
        ("kit/house_rules table", "house_rules.po"),
        ("kit/house_rules kit", "kit.po"),
    ],
)
def test_a_feature_keeps_only_the_messages_that_are_its_own(users, file):
    assert home(f"py/huit/{folder}/a.py" for folder in users.split()) == file


def test_messages_are_found_in_every_kind_of_call():
    source = """
f"{_('a')}"; i18n.N_("b"); Refusal("c {x}", x=1); NewerVersion("d")
ngettext("e", "es", n); pgettext("menu", "f"); _(variable); print("g")
"""
    plain = {Message(text) for text in ("a", "b", "c {x}", "d")}
    assert set(python_messages(source)) == {*plain, Message("e", "es"), Message("f", None, "menu")}
