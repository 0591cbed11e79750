"""The page reads and writes records as the library does."""

from collections import Counter

import pytest
from hypothesis import given, settings

from foxgeese import Position, Record
from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese.errors import BadRecordError
from tests.records.samples import CASES, DATA, ENDLESS, FROZEN_FIELDS, fields, records, saved
from tests.records.scribbles import in_every_encoding, scribble

READ_BYTES = "async (bytes) => readRecord(await decodeRecord(Uint8Array.from(bytes)), backend)"
READ_TEXT = "(text) => readRecord(text, backend)"
READ_LINK = "async (fragment) => readLink(fragment)"


@pytest.mark.parametrize("name", CASES)
def test_reads_the_shared_fixtures(device, name):
    answer = device.settle(READ_BYTES, list(saved(name)))
    if expected := CASES[name].get("error"):
        assert {key: answer["error"][key] for key in expected} == expected
    else:
        assert answer["reply"] == fields(Record.parse(saved(name)))


@settings(max_examples=60)
@given(record=records())
def test_records_and_links_round_trip(device, record):
    script = """async (record) => {
        const text = await writeRecord(record, backend);
        const link = new URL(writeLink(record), location.href).hash;
        return [text, await readRecord(text, backend), readLink(link)];
    }"""
    written = fields(record)
    text, read, linked = device.settle(script, written)["reply"]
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


def test_typed_records_fare_the_same_in_both_readers(device):
    texts = [scribble(seed) for seed in range(3000)]
    texts += [f"{text} a3-a4" for text in texts[:500]]  # some go on after their end
    script = "(texts) => Promise.all(texts.map((text) => settle(readRecord(text, backend))))"
    fates = Counter()
    for text, answer in zip(texts, device.settle(script, texts)["reply"], strict=True):
        assert as_the_library_has_it(answer) == read_in_the_library(text), text
        fates[answer.get("error", {}).get("code", "read")] += 1
    assert fates["read"] > len(texts) / 4
    assert fates.keys() >= {case["error"]["code"] for case in CASES.values() if "error" in case}


def test_names_come_whole_out_of_every_encoding(device):
    files = list(in_every_encoding())
    script = "(files) => Promise.all(files.map((bytes) => decodeRecord(Uint8Array.from(bytes))))"
    decoded = device.settle(script, [list(data) for _, data in files])["reply"]
    assert decoded == [text for text, _ in files]


def test_a_record_without_chains_takes_two_calls(device):
    script = """async (text) => {
        let calls = 0;
        await readRecord(text, { state: (request) => ++calls && backend.state(request) });
        return calls;
    }"""
    assert device.settle(script, (DATA / "game.fgn").read_text())["reply"] == 2


@pytest.mark.parametrize(
    "read", ["decodeRecord(new Uint8Array(n))", "readRecord('å'.repeat(n / 2), backend)"]
)
def test_over_the_limit_is_refused(device, read):
    assert (
        device.settle(f"async (n) => {read}", MAX_INPUT_BYTES + 2)["error"]["code"] == "too-large"
    )


@pytest.mark.parametrize("unit", ENDLESS)
def test_a_full_size_file_of_one_pattern_is_refused(device, unit):
    answer = device.settle(READ_TEXT, unit * (MAX_INPUT_BYTES // len(unit)))
    assert answer["error"]["name"] == "RecordError"


def test_the_first_format_of_links_still_opens(device):
    link = (DATA / "records" / "version-1.link").read_text().strip()
    assert device.settle(READ_LINK, link)["reply"] == FROZEN_FIELDS | {"tags": {}, "comments": {}}
    assert device.page.evaluate("writeLink", FROZEN_FIELDS) == link


@pytest.mark.parametrize(
    ("fragment", "code"),
    [
        ("#game=2&moves=c3c4", "newer-version"),
        ("#game=one", "bad-link"),
        ("#game=1&result=honk", "bad-link"),
        ("#game=1&termination=resignation", "bad-link"),
        ("#game=1&result=draw&termination=resignation", "bad-link"),
    ],
)
def test_a_damaged_link_is_refused(device, fragment, code):
    assert device.settle(READ_LINK, fragment)["error"]["code"] == code


@pytest.mark.parametrize(("written", "word"), [("d4d", "d4d"), ("%3Cb%3E", "<b>")])
def test_a_links_damaged_move_is_named(device, written, word):
    error = device.settle(READ_LINK, f"#game=1&moves=c3c4.{written}.a3a4")["error"]
    assert (error["code"], error["number"], error["word"]) == ("bad-link-move", 2, word)


@pytest.mark.parametrize("result", ["geese", "fox", "draw"])
def test_a_link_carries_a_result_without_a_termination(device, result):
    link = device.page.evaluate("writeLink", {"moves": ["c3-c4"], "result": result})
    assert link == f"#game=1&result={result}&moves=c3c4"
    read = device.settle(READ_LINK, link)["reply"]
    assert (read["result"], read["termination"]) == (result, None)


def test_a_link_survives_a_mail_program(device):
    read = device.settle(READ_LINK, "#game=1&rules=geese%3D15%2Cchains&moves=c3c4.")["reply"]
    assert (read["rules"], read["moves"]) == ("geese=15,chains", ["c3-c4"])


@pytest.mark.parametrize("fragment", ["", "#", "#rules", "#game", "#%"])
def test_other_fragments_are_not_games(device, fragment):
    assert device.settle(READ_LINK, fragment) == {"reply": None}
