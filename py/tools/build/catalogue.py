"""The catalogues: each language's folder of .po files, checked and merged into one .mo."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import babel
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from huit.locale import LANGUAGES, SOURCE
from tools.build.messages import Message, home, used_messages
from tools.files import cached, digest, write_atomically
from tools.project import PACKAGE, BuildError

FOLDERS = {code: PACKAGE / "locale" / code for code in LANGUAGES if code != SOURCE}

_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
# The .mo header must carry a date. The real one would make every build different.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


class Translation(NamedTuple):
    forms: tuple[str, ...]
    file: str


def read_translations(folder: Path) -> dict[Message, Translation]:
    """The filled entries of every file. Two files may share a message only if they agree."""
    translations: dict[Message, Translation] = {}
    for path in sorted(folder.glob("*.po")):
        for message, forms in _entries(path):
            first = translations.setdefault(message, Translation(forms, path.name))
            if first.forms != forms:
                raise BuildError(
                    f"{message.text!r} is {' / '.join(first.forms)!r} in {first.file}"
                    f" but {' / '.join(forms)!r} in {path.name}."
                )
    return translations


def _entries(path: Path) -> Iterator[tuple[Message, tuple[str, ...]]]:
    # One entry at a time: given a whole file, Babel would silently merge two for the same message.
    for block in re.split(r"\n\s*\n", path.read_text(encoding="utf-8")):
        try:
            catalogue = read_po(io.StringIO(_plurals(block) + block), abort_invalid=True)
        except PoFileError as error:
            raise BuildError(f"{path.name}: cannot read the entry {block.strip()!r}.") from error
        for entry in catalogue:
            source, forms = _as_tuple(entry.id), _as_tuple(entry.string or "")
            if source[0] and all(forms):
                plural = source[1] if len(source) > 1 else None
                yield Message(source[0], plural, entry.context), forms


def _plurals(entry: str) -> str:
    """A header for as many forms as the entry has. Without one, Babel insists on two."""
    return f'msgid ""\nmsgstr "Plural-Forms: nplurals={entry.count("msgstr[")}; plural=0;"\n\n'


def _as_tuple(forms: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms)


def _empty_catalogue(code: str) -> Catalog:
    """It knows the language's plural rule."""
    locale = LANGUAGES[code].locale.replace("-", "_")
    catalogue = Catalog(locale, creation_date=_NO_DATE, revision_date=_NO_DATE, fuzzy=False)
    if plurals := LANGUAGES[code].plurals:
        catalogue.mime_headers = [("Plural-Forms", plurals)]
    return catalogue


def compile_translations(code: str, translations: Mapping[Message, Translation]) -> bytes:
    catalogue = _empty_catalogue(code)
    for message, (forms, _file) in translations.items():
        typeset = forms
        if unbreakable := LANGUAGES[code].unbreakable:
            typeset = tuple(re.sub(unbreakable, "\N{NO-BREAK SPACE}", form) for form in forms)
        if message.plural is None:
            catalogue.add(message.text, typeset[0], context=message.context)
        else:
            catalogue.add((message.text, message.plural), typeset, context=message.context)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


def compile_catalogue() -> list[Path]:
    """Bring every language's .mo up to date."""
    paths = {code: folder.with_suffix(".mo") for code, folder in FOLDERS.items()}
    for code, path in paths.items():
        compiled = _compiled(code)
        if not path.exists() or path.read_bytes() != compiled:
            write_atomically(path, compiled)
    return list(paths.values())


def _compiled(code: str) -> bytes:
    def make(folder: Path) -> None:
        translations = read_translations(FOLDERS[code])
        (folder / "compiled").write_bytes(compile_translations(code, translations))

    recipe = Path(__file__), babel.__version__, repr(LANGUAGES[code])
    key = digest(*recipe, *sorted(FOLDERS[code].glob("*.po")))
    return (cached("catalogue", key, make) / "compiled").read_bytes()


def problems(
    code: str, used: Mapping[Message, list[str]], translations: Mapping[Message, Translation]
) -> list[str]:
    """Missing messages, as entries to fill in; then unused, misplaced and ill-fitting entries."""
    plurals = _empty_catalogue(code).num_plurals
    found = sorted(
        f"# {code}/{home(users)}\n#: {' '.join(users)}\n{_blank_entry(message, plurals)}"
        for message, users in used.items()
        if message not in translations
    )
    for message, (forms, file) in translations.items():
        if message not in used:
            fault = "unused"
        elif file != home(used[message]):
            fault = f"belongs in {home(used[message])}"
        elif message.plural and len(forms) != plurals:
            fault = f"needs {plurals} forms"
        elif not _marks_fit(message, forms):
            fault = "the placeholders or the brackets differ"
        else:
            continue
        found.append(f"# {code}/{file}: {fault}: {message.text!r}")
    return found


def _marks_fit(message: Message, forms: tuple[str, ...]) -> bool:
    def names(text: str) -> set[str]:
        return set(_PLACEHOLDER.findall(text))

    def brackets(text: str) -> list[str]:
        return re.findall(r"[][]", text)

    # A singular may spell its number out ("one card") in one language and not in another.
    one, many = names(message.text), names(message.plural or message.text)
    return names(forms[-1]) == many and all(
        one & many <= names(form) <= one | many and brackets(form) == brackets(message.text)
        for form in forms
    )


def _blank_entry(message: Message, plurals: int) -> str:
    fields = {"msgctxt": message.context, "msgid": message.text, "msgid_plural": message.plural}
    fields |= {f"msgstr[{n}]": "" for n in range(plurals)} if message.plural else {"msgstr": ""}
    return "".join(
        f"{k} {json.dumps(v, ensure_ascii=False)}\n" for k, v in fields.items() if v is not None
    )


def report() -> int:
    """`build.py messages`: print what the translators have left to do."""
    used = used_messages()
    found = [
        problem
        for code, folder in FOLDERS.items()
        for problem in problems(code, used, read_translations(folder))
    ]
    print("\n".join(found) or "Every message is translated.")
    return 1 if found else 0
