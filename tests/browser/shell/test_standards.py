"""The browser's library gives what the other tests expect of theirs."""

import json
from datetime import date
from itertools import product

from huit.kit import standards
from huit.locale import LANGUAGES

LOCALES = [language.locale for language in LANGUAGES.values()]
MANGLED = "deal=4+2%C3%A9&&lang&x=%FF%z&=1&rules=a=b%29.&deal=é"
SHORT_DATES = [{}, {"year": "numeric"}, {"day": "numeric"}, {"day": "numeric", "year": "numeric"}]
SPANISH = ["e Inés", "e Íñigo", "e Hilda", "e isa", "y Hierro", "y Luis", "y H"]


def test_queries_dates_and_lists(game):
    def in_page(name, *given, **named):
        call = f"standards.library.{name}(*{given!r}, **{named!r})"
        code = f"import datetime, json; from huit.kit import standards; json.dumps({call})"
        run = "async code => (await huitBoot.python).runPython(code)"
        return json.loads(game.page.evaluate(run, code))

    game.open(deal=1)
    library = standards.library
    assert list(map(tuple, in_page("read_query", MANGLED))) == library.read_query(MANGLED)
    for locale, parts in product(LOCALES, SHORT_DATES):
        given, named = (date(2026, 3, 12), locale), {"month": "short", **parts}
        assert in_page("write_date", *given, **named) == library.write_date(*given, **named)
    for given in product([("a", "b"), ("a", "", "c, d")], LOCALES, ("conjunction", "disjunction")):
        assert in_page("separators", *given) == library.separators(*given)
    for word, name in map(str.split, SPANISH):
        found = in_page("separators", ("Irene", "Ana", name), "es-ES", "conjunction")
        assert found == [", ", f" {word} "], name
