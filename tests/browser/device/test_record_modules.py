"""The page reads and writes records as the library does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foxgeese import Record
from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese.errors import BadRecordError
from tests.records.samples import CASES, DATA, FROZEN, FROZEN_FIELDS, fields, records, saved

READ_BYTES = "async (bytes) => readRecord(decodeRecord(Uint8Array.from(bytes)), backend)"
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


@settings(max_examples=300)
@given(
    at=st.integers(0, len(FROZEN)),
    lost=st.integers(0, 3),
    added=st.text('[]{}"“\\ \n\xa0.-–x×:;#*d41ıF', max_size=3),
)
def test_a_damaged_record_fares_the_same_in_both_readers(device, at, lost, added):
    text = FROZEN[:at] + added + FROZEN[at + lost :]
    answer = device.settle(READ_TEXT, text)
    if "error" in answer:
        with pytest.raises(BadRecordError) as caught:
            Record.parse(text)
        error = answer["error"]
        assert (error["code"], error["line"]) == (caught.value.reason, caught.value.line)
    else:
        assert answer["reply"] == fields(Record.parse(text))


def test_a_record_without_chains_takes_two_calls(device):
    script = """async (text) => {
        let calls = 0;
        await readRecord(text, { state: (request) => ++calls && backend.state(request) });
        return calls;
    }"""
    assert device.settle(script, (DATA / "game.fgn").read_text())["reply"] == 2


@pytest.mark.parametrize(
    "read", ["decodeRecord(new Uint8Array(n))", "readRecord('å'.repeat(n / 2))"]
)
def test_over_the_limit_is_refused_before_the_backend_is_asked(device, read):
    assert (
        device.settle(f"async (n) => {read}", MAX_INPUT_BYTES + 2)["error"]["code"] == "too-large"
    )


@pytest.mark.parametrize("unit", ["\r", "a", "a[", "[a", '[a "', "{", "c3", "\n ", "c3 -\n"])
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
        ("#game=1&moves=c3c4.d4d", "bad-link"),
        ("#game=1&moves=%3Cb%3E", "bad-link"),
        ("#game=1&result=draw&termination=resignation", "bad-link"),
    ],
)
def test_a_damaged_link_is_refused(device, fragment, code):
    assert device.settle(READ_LINK, fragment)["error"]["code"] == code


def test_a_link_survives_a_mail_program(device):
    read = device.settle(READ_LINK, "#game=1&rules=geese%3D15%2Cchains&moves=c3c4.")["reply"]
    assert (read["rules"], read["moves"]) == ("geese=15,chains", ["c3-c4"])


@pytest.mark.parametrize("fragment", ["", "#", "#rules", "#game", "#%"])
def test_other_fragments_are_not_games(device, fragment):
    assert device.settle(READ_LINK, fragment) == {"reply": None}
