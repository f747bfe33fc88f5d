"""The engine's refusals, in the person's language."""

import pytest

from huit.engine.record import read_record, write_record
from huit.engine.refusal import Refusal
from huit.kit.language import explain, set_language
from tests.nodes import plain
from tests.positions import dealt


def test_a_refusal_is_translated_with_its_causes():
    set_language("fr")
    text = write_record(dealt(["7D 9S", "2C 3C"], "5D", moves="7D")).replace('"7D"', '"KD"')
    with pytest.raises(Refusal) as refused:
        read_record(text)
    assert (
        plain(explain(refused.value)) == "manche 1 : coup 1 (KD) : la place 0 n’a pas la carte KD"
    )
