"""The French catalogue: one .po file for each topic, merged into one .mo."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from tools.build.messages import Message, used_messages
from tools.files import write_atomically
from tools.project import PACKAGE, BuildError

TOPICS = PACKAGE / "locale" / "fr"
COMPILED = PACKAGE / "locale" / "fr.mo"

_UNBREAKABLE_SPACE = re.compile(r" (?=[!?:;%»])|(?<=«) ")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
# The .mo header must carry a date. The real one would make every build different.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


class Translation(NamedTuple):
    forms: tuple[str, ...]
    file: str


def read_translations(folder: Path = TOPICS) -> dict[Message, Translation]:
    """The filled entries of every topic. Two topics may share a message only if they agree."""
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
            catalogue = read_po(io.StringIO(block), abort_invalid=True)
        except PoFileError as error:
            raise BuildError(f"{path.name}: cannot read the entry {block.strip()!r}.") from error
        for entry in catalogue:
            english, french = _as_tuple(entry.id), _as_tuple(entry.string or "")
            if english[0] and all(french):
                plural = english[1] if len(english) > 1 else None
                yield Message(english[0], plural, entry.context), french


def _as_tuple(forms: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms)


def compile_translations(translations: Mapping[Message, Translation]) -> bytes:
    catalogue = Catalog(locale="fr", creation_date=_NO_DATE, revision_date=_NO_DATE, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for message, translation in translations.items():
        forms = tuple(_UNBREAKABLE_SPACE.sub("\N{NO-BREAK SPACE}", f) for f in translation.forms)
        if message.plural is None:
            catalogue.add(message.text, forms[0], context=message.context)
        else:
            catalogue.add((message.text, message.plural), forms, context=message.context)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


def compile_catalogue() -> bytes:
    """Bring fr.mo up to date, and return it."""
    compiled = compile_translations(read_translations())
    if not COMPILED.exists() or COMPILED.read_bytes() != compiled:
        write_atomically(COMPILED, compiled)
    return compiled


def problems(used: Mapping[Message, str], translations: Mapping[Message, Translation]) -> list[str]:
    """Messages with no French, as entries to fill in; then unused and ill-fitting entries."""
    found = [_blank_entry(m, file) for m, file in used.items() if m not in translations]
    for message, (forms, file) in translations.items():
        if message not in used:
            found.append(f"# {file}: unused: {message.text!r}")
        elif not _placeholders_fit(message, forms):
            found.append(f"# {file}: the placeholders differ: {message.text!r}")
    return found


def _placeholders_fit(message: Message, forms: tuple[str, ...]) -> bool:
    def names(text: str) -> set[str]:
        return set(_PLACEHOLDER.findall(text))

    if message.plural is None:
        return names(forms[0]) == names(message.text)
    # A singular may spell its number out ("une carte") in one language and not in the other.
    one, many = names(message.text), names(message.plural)
    return names(forms[1]) == many and one & many <= names(forms[0]) <= one | many


def _blank_entry(message: Message, file: str) -> str:
    fields = {"msgctxt": message.context, "msgid": message.text, "msgid_plural": message.plural}
    fields |= {"msgstr[0]": "", "msgstr[1]": ""} if message.plural else {"msgstr": ""}
    lines = [f"{k} {json.dumps(v, ensure_ascii=False)}" for k, v in fields.items() if v is not None]
    return "\n".join([f"#: {file}", *lines, ""])


def report() -> int:
    """`build.py messages`: print what a translator has left to do."""
    found = problems(used_messages(), read_translations())
    print("\n".join(found) or "Every message has its French.")
    return 1 if found else 0
