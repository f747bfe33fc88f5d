"""The languages. Each has its line here, and its catalogues in a folder named by its code."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str  # in that language
    locale: str  # whose dates and plural rule it follows
    plurals: str = ""  # gettext's Plural-Forms, where Babel's rule has forms that no game needs
    unbreakable: str = ""  # a pattern for the spaces that its typography does not break
    country: str = "US"  # whose rules its speakers are offered first, if their region has none


SOURCE = "en"  # the language of the code, which needs no catalogue, and that of a stranger

LANGUAGES = {
    "fr": Language(
        "Français", "fr-FR", "nplurals=2; plural=(n > 1);", " (?=[!?:;%»])|(?<=«) ", "FR"
    ),
    "en": Language("English", "en-GB"),
    "de": Language("Deutsch", "de-DE", unbreakable=" (?=%)", country="DE"),
    "nl": Language("Nederlands", "nl-NL", country="NL"),
    "es": Language("Español", "es-ES", "nplurals=2; plural=(n != 1);", " (?=%)"),
}
FIRST = next(iter(LANGUAGES))  # the page comes in it, until the visitor's own is known
