"""Time stays in step with the text, however it is punctuated."""

import time

import pytest

from penname.formats.reading import read_bytes
from penname.inspection import identifying_content
from penname.prose import prose_of

UNITS = ["word ", "a", " ", "a-", "1 ", "*", "e\u0301", "а", "a\u200b", "[" + "a" * 200]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize("unit", UNITS, ids=range(len(UNITS)))
def test_one_thing_repeated(unit, name):
    data = f"x {unit * (30_000 // len(unit))} y".encode()
    started = time.process_time()
    document = read_bytes(data, name)
    identifying_content(document, prose_of(document), [])
    assert time.process_time() - started < 3  # a quadratic pass would take far longer
