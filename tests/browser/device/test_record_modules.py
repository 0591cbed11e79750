"""A file's bytes become text through FileReader, which only a browser has."""

import pytest

from tests.records.samples import CASES, saved
from tests.records.scribbles import in_every_encoding
from tests.records.test_page import check_case

READ = "(bytes) => readGame(new Blob([Uint8Array.from(bytes)]), backend)"


@pytest.mark.parametrize("name", [name for name in CASES if "encoding" in CASES[name]])
def test_reads_the_shared_cases_of_encodings(device, name):
    check_case(name, device.settle(READ, list(saved(name))))


def test_names_come_whole_out_of_every_encoding(device):
    script = f"""(files) => Promise.all(
        files.map(async ([text, bytes]) => [await readGame(text, backend), await ({READ})(bytes)])
    )"""
    files = [[text, list(data)] for text, data in in_every_encoding()]
    from_text, from_file = zip(*device.settle(script, files)["reply"], strict=True)
    assert from_file == from_text
