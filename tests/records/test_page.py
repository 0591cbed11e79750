"""The page reads and writes records as the library does."""

from collections import Counter

import pytest
from hypothesis import given, settings

from foxgeese import Position, Record
from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese.errors import BadRecordError
from tests.records.samples import CASES, ENDLESS, FROZEN_FIELDS, FROZEN_VERSIONS, fields, records
from tests.records.scribbles import scribble

READ = "(text) => readGame(text, backend)"


def check_case(name, answer):
    if expected := CASES[name].get("error"):
        assert {key: answer["error"][key] for key in expected} == expected
    else:
        assert answer["reply"] == fields(Record.parse(CASES[name]["text"]))


@pytest.mark.parametrize("name", [name for name in CASES if "encoding" not in CASES[name]])
def test_reads_the_shared_cases(node, name):
    check_case(name, node.settle(READ, CASES[name]["text"]))


@pytest.mark.parametrize("version", FROZEN_VERSIONS)
def test_every_version_of_the_format_opens(node, version):
    assert node.run(READ, FROZEN_VERSIONS[version]) == FROZEN_FIELDS


@pytest.mark.parametrize("version", FROZEN_VERSIONS)
def test_a_cut_record_fares_the_same_in_both_readers(node, version):
    for length in range(len(FROZEN_VERSIONS[version])):
        text = FROZEN_VERSIONS[version][:length]
        assert as_the_library_has_it(node.settle(READ, text)) == read_in_the_library(text), text


@settings(max_examples=60)
@given(record=records())
def test_records_and_links_round_trip(node, record):
    script = """async (record) => {
        const text = await writeRecord(record, backend);
        const link = new URL(writeLink(record), "https://example.org").hash;
        return [text, await readGame(text, backend), readLink(link)];
    }"""
    written = fields(record)
    text, read, linked = node.run(script, written)
    assert (text, read) == (str(record), written)
    for key in ("rules", "position", "moves"):
        assert linked[key] == written[key]
    ending = ("*", None) if record.game.outcome else (record.result, record.termination)
    assert (linked["result"], linked["termination"]) == ending


def read_in_the_library(text):
    try:
        return fields(Record.parse(text))
    except BadRecordError as error:
        return error.reason, error.line


def as_the_library_has_it(answer):
    if error := answer.get("error"):
        return error["code"], error["line"]
    read = answer["reply"]
    is_usual = read["position"] == str(Position.start(read["rules"]))
    return read | {"position": None} if is_usual else read


@pytest.mark.slow
def test_typed_records_fare_the_same_in_both_readers(node):
    texts = [scribble(seed) for seed in range(3000)]
    texts += [f"{text} a3-a4" for text in texts[:500]]  # some go on after their end
    script = "(texts) => Promise.all(texts.map((text) => settle(readGame(text, backend))))"
    fates = Counter()
    for text, answer in zip(texts, node.run(script, texts), strict=True):
        assert as_the_library_has_it(answer) == read_in_the_library(text), text
        fates[answer.get("error", {}).get("code", "read")] += 1
    assert fates["read"] > len(texts) / 4
    of_text = [case for case in CASES.values() if "error" in case and "encoding" not in case]
    assert fates.keys() >= {case["error"]["code"] for case in of_text}


@pytest.mark.parametrize("unit", [*ENDLESS, "#game=", "#game=.", "1. "])
def test_a_full_size_file_of_one_pattern_is_refused(node, unit):
    answer = node.settle(READ, unit * (MAX_INPUT_BYTES // len(unit)))
    assert answer["error"]["name"] == "RecordError"
