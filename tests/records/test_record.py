import pytest
from hypothesis import given

from foxgeese import Game, Outcome, Record
from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese._records.scanner import _Scanner
from foxgeese.errors import BadFieldError, BadRecordError
from tests.records.samples import (
    CASES,
    DATA,
    ENDLESS,
    FROZEN,
    FROZEN_FIELDS,
    FROZEN_VERSIONS,
    fields,
    records,
    saved,
)
from tests.records.scribbles import in_every_encoding, scribble


@pytest.mark.parametrize("name", [name for name in CASES if "error" not in CASES[name]])
def test_reads_a_record_as_people_save_and_type_it(name):
    case, read = CASES[name], fields(Record.parse(saved(name)))
    expected = case.get("reads") or fields(Record.parse(saved(case["same_as"])))
    assert {key: read[key] for key in expected} == expected


@pytest.mark.parametrize("name", [name for name in CASES if "error" in CASES[name]])
def test_a_wrong_record_names_the_line_and_the_move(name):
    expected = CASES[name]["error"]
    with pytest.raises(BadRecordError) as caught:
        Record.parse(saved(name))
    error = caught.value
    assert (error.reason, error.line) == (expected["code"], expected.get("line"))
    assert getattr(error.__cause__, "reason", None) == expected.get("reason")
    for key, phrase in {"line": "line {}", "number": "move {},", "word": "'{}'"}.items():
        assert key not in expected or phrase.format(expected[key]) in str(error)


def test_writes_the_sample_game_between_its_version_and_its_result():
    text = (DATA / "game.fgn").read_text()
    record = Record.parse(text)
    assert record.game.outcome == Outcome("geese", "fox-trapped")
    assert str(record) == f'[FGN "2"]\n{text.rstrip()} geese\n'


@pytest.mark.parametrize("version", FROZEN_VERSIONS)
def test_every_version_of_the_format_opens(version):
    record = Record.parse(FROZEN_VERSIONS[version])
    assert fields(record) == FROZEN_FIELDS
    assert str(record) == FROZEN


@pytest.mark.parametrize(
    "record",
    [
        Record.parse(FROZEN),
        Record(Game(), result="draw"),
        Record(Game("chains", FROZEN_FIELDS["position"], ["d6xd4", "d4xd2"]), comments={2: "fox"}),
    ],
    ids=["resigned", "no moves", "a chain"],
)
def test_a_written_record_is_refused_wherever_it_is_cut(record):
    text = str(record).rstrip()
    for length in range(len(text)):
        with pytest.raises(BadRecordError):
            Record.parse(text[:length])


def test_a_written_file_never_passes_for_a_wrong_encoding():
    record = Record(Game(), tags={"Fox": "Ay\ufffde"})
    assert Record.parse(str(record).encode()).tags == {"Fox": "Ay?e"}


@given(records())
def test_a_written_record_reads_back_the_same(record):
    again = Record.parse(str(record).encode())
    assert fields(again) == fields(record)
    assert str(again) == str(record)


def test_a_typed_record_is_refused_with_its_line_or_can_be_written_again():
    read, refusals = [], []
    for seed in range(1500):
        try:
            read.append(Record.parse(scribble(seed)))
        except BadRecordError as error:
            refusals.append(error)
    assert min(len(read), len(refusals)) > 400
    for record in read:
        again = Record.parse(str(record))
        assert fields(again) | {"comments": None} == fields(record) | {"comments": None}
        assert " ".join(again.comments.values()) == " ".join(record.comments.values())
    for error in refusals:
        assert error.reason in ("no-game", "newer-version") or f"line {error.line}" in str(error)


def test_names_come_whole_out_of_every_encoding():
    for text, data in in_every_encoding():
        assert fields(Record.parse(data)) == fields(Record.parse(text)), data


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(BadRecordError, match="not UTF-8 text"):
        Record.parse(b"\x81\x8d\x90")


@pytest.mark.parametrize(("name", "encoding"), [("Åse", "mac_roman"), ("佐々木", "shift_jis")])
def test_a_record_in_another_encoding_is_refused_for_that(name, encoding):
    with pytest.raises(BadRecordError, match=r"line 1: .* save the file as UTF-8"):
        Record.parse(f'[Geese "{name}"] c3-c4'.encode(encoding))


@pytest.mark.parametrize(("case", "tag"), [("chess-variant", "Variant"), ("chess-fen", "FEN")])
def test_an_unusable_value_names_its_tag(case, tag):
    with pytest.raises(BadRecordError, match=f"line 2: in the tag '{tag}'"):
        Record.parse(saved(case))


def test_the_size_limit_counts_bytes():
    assert Record.parse("c3-c4".ljust(MAX_INPUT_BYTES)).game.moves == ["c3-c4"]
    for source in ("c3-c4".ljust(MAX_INPUT_BYTES + 1), "å" * (MAX_INPUT_BYTES // 2 + 1)):
        with pytest.raises(BadRecordError, match="at most 256 KiB"):
            Record.parse(source)


@pytest.mark.slow
@pytest.mark.parametrize("unit", ENDLESS)
def test_a_full_size_file_of_one_pattern_is_refused(unit):
    with pytest.raises(BadRecordError):
        Record.parse(unit * (MAX_INPUT_BYTES // len(unit)))


def test_names_and_comments_cannot_break_out():
    record = Record(Game(moves=["c3-c4"]), tags={"Fox": 'x"]\n[Result "fox'}, comments={1: "a\nb"})
    again = Record.parse(str(record))
    assert (again.tags, again.result) == ({"Fox": 'x"] [Result "fox'}, "*")
    assert again.comments == {1: "a b"}


def test_a_comment_inside_a_chain_follows_its_word():
    game = Game("chains", FROZEN_FIELDS["position"], ["d6xd4", "d4xd2"])
    assert str(Record(game, comments={1: "One,", 2: "two."})).endswith("d6xd4xd2 {One, two.} *\n")


def test_the_result_follows_a_game_that_is_played_on():
    finished = Record.parse((DATA / "game.fgn").read_bytes()).game
    record = Record(Game(moves=finished.moves[:-1]))
    record.game.play(finished.moves[-1])
    assert '[Result "geese"]' in str(record)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"tags": {"Two words": ""}}, "Two words"),
        ({"tags": {"result": "fox"}}, "result"),
        ({"tags": {"Fox": "A", "fox": "B"}}, "twice"),
        ({"comments": {0: "} c3-c4 {"}}, "brace"),
        ({"comments": {1: "later"}}, "move 1"),
        ({"result": "1-0"}, "1-0"),
        ({"termination": "resignation"}, "resignation"),
    ],
)
def test_refuses_to_write_what_would_not_read_back(wrong, cause):
    with pytest.raises(BadFieldError, match=cause):
        str(Record(Game(), **wrong))


@pytest.mark.parametrize("word", ["timeout", "time forfeit", "Time Forfeit"])
def test_a_loss_on_time_is_read_and_written(word):
    record = Record.parse(f'[Termination "{word}"]\n1. a3-a4 d4-d5 0-1')
    assert (record.result, record.termination) == ("fox", "timeout")
    assert '[Termination "timeout"]' in str(record)
    with pytest.raises(BadRecordError, match="timeout"):
        Record.parse(f'[Termination "{word}"]\n1. a3-a4 d4-d5 1/2-1/2')


@pytest.mark.parametrize("unit", ["a:b {}", "$1 ", ". ", "$1; ", "+- "])
def test_a_long_line_is_not_read_again_for_each_word(monkeypatch, unit):
    lengths, match = [], _Scanner._match

    def counted(scanner, pattern):
        found = match(scanner, pattern)
        lengths.append(len(found[0]) if found else 0)
        return found

    monkeypatch.setattr(_Scanner, "_match", counted)
    text = unit * 1000 + "c3c4"
    assert Record.parse(text).game.moves == ["c3-c4"]
    assert sum(lengths) < 3 * len(text)
