"""The French catalogue is complete, and its compiler does what translators rely on."""

import gettext
import io

import pytest

from tools.build.catalogue import compile_translations, problems, read_translations
from tools.build.messages import Message, python_messages, used_messages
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


def load(translations):
    return gettext.GNUTranslations(io.BytesIO(compile_translations(translations)))


def test_every_message_has_its_french_and_every_entry_is_used():
    found = problems(used_messages(), read_translations())
    assert not found, "\n" + "\n".join(found)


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


def test_missing_unused_and_ill_fitting_entries_are_reported(read):
    used = dict.fromkeys([Message("Empty"), Message("Hello {name}")], "a.py")
    topic = entry("Empty", "") + entry("Hello {name}", "Salut {nom}") + entry("Old", "Vieux")
    assert problems(used, read(topic=topic)) == [
        '#: a.py\nmsgid "Empty"\nmsgstr ""\n',
        "# topic.po: the placeholders differ: 'Hello {name}'",
        "# topic.po: unused: 'Old'",
    ]


def test_messages_are_found_in_every_kind_of_call():
    source = """
f"{_('a')}"; i18n.N_("b"); Refusal("c {x}", x=1); NewerVersion("d")
ngettext("e", "es", n); pgettext("menu", "f"); _(variable); print("g")
"""
    plain = {Message(text) for text in ("a", "b", "c {x}", "d")}
    assert set(python_messages(source)) == {*plain, Message("e", "es"), Message("f", None, "menu")}
