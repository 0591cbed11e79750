"""`move`, `analyse`, `perft` and what all commands share."""

import json
import os
import pty
import signal
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from foxgeese import Engine, Position, __version__
from foxgeese._cli import COMMANDS, _options, foxgeese
from foxgeese._cli._input import input_lines
from foxgeese._definitions import MAX_INPUT_BYTES
from tests.cli.commands import run
from tests.web.calls import post
from tools.server import FOXGEESE, PATIENCE_S

START = str(Position.start())
TRAP_IN_ONE = "FGG/1G1/2G4/7/GGGGGGG/3/3 g 59"
FINISHED = "FGG/G2/2G4/7/GGGGGGG/3/3 f 60"


def start(*arguments, stderr=subprocess.PIPE):
    return subprocess.Popen(
        [*FOXGEESE, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        bufsize=1,
        # A job that a shell put in the background would inherit an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def until_it_computes(process):
    """Nothing but the CPU time that it uses shows that a silent search has begun."""
    stat = Path(f"/proc/{process.pid}/stat")
    if not stat.exists():
        pytest.skip("this system has no /proc")

    def ticks():
        return int(stat.read_text().rpartition(")")[2].split()[11])

    before = ticks()
    while ticks() < before + 10:
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.01)


def test_help_and_version():
    status, text, _ = run("--help")
    assert status == 0
    assert [name for name in COMMANDS if f"\n  {name} " not in text] == []
    assert run("--version") == (0, f"foxgeese {__version__}\n", "")


def test_move_prints_the_move_alone():
    assert run("move", TRAP_IN_ONE) == (0, "d6-c6\n", "")


def test_move_in_json_is_the_apis_reply(server):
    options = {"rules": "diagonals", "level": "medium", "nodes": 3000, "seed": 7}
    flags = [f"--{name}={value}" for name, value in options.items()]
    printed = json.loads(run("move", "--json", *flags)[1])
    assert printed | {"time_ms": 0} == post(server, "best-move", **options).json() | {"time_ms": 0}


def test_analyse_shows_the_best_lines_of_each_depth_and_then_every_move():
    status, text, _ = run("analyse", TRAP_IN_ONE, "--depth=2")
    lines = [line.split() for line in text.splitlines()]
    assert status == 0
    assert lines[0][:2] == ["depth", "1,"]
    assert lines[1] == ["win", "in", "1", "29999", "d6-c6"]
    assert lines[4][:2] == ["depth", "2,"]
    assert lines[8] == ["every", "move,", "at", "depth", "2"]
    assert len(lines[9:]) == len(Position.parse(TRAP_IN_ONE).legal_moves)
    assert "  win?  " in run("analyse", "--rules=geese=15", "--depth=1")[1]


def test_analyse_in_json_is_the_apis_reply_at_each_depth(server):
    text = run("analyse", "--json", "--depth=3", "--rules=traditional")[1]
    replies = [post(server, "analysis", rules="traditional", depth=n).json() for n in (1, 2, 3)]
    printed = [json.loads(line) | {"time_ms": 0} for line in text.splitlines()]
    assert printed == [reply | {"time_ms": 0} for reply in replies]


@pytest.mark.parametrize("command", ["move", "analyse"])
def test_threads_and_table_size_reach_the_engine(command, monkeypatch):
    made = []
    monkeypatch.setattr(_options, "Engine", lambda *_, **more: made.append(more) or Engine(**more))
    flags = ["--engine=c", "--depth=2", "--threads=2", "--hash-mb=3"]
    assert CliRunner().invoke(foxgeese, [command, *flags]).exit_code == 0
    assert made == [{"threads": 2, "hash_mb": 3}]
    status, _, error = run(command, "--threads=0")
    assert (status, "--threads" in error, "from 1 to 256" in error) == (2, True, True)


def test_analyse_refuses_a_finished_game():
    status, text, error = run("analyse", FINISHED)
    assert (status, text) == (2, "")
    assert error.startswith("foxgeese: the game is over")


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["c", "python"])
@pytest.mark.parametrize("command", ["move", "analyse"])
def test_ctrl_c_prints_the_best_so_far(command, engine):
    position = Position.start("traditional")
    with start(command, "-", "--depth=64", "--rules=traditional", "--engine", engine) as process:
        try:
            print("bad", position, position, sep="\n", file=process.stdin)
            assert process.stdout.readline().startswith("error: ")
            until_it_computes(process)
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE_S) == -signal.SIGINT
            text = process.stdout.read()
        finally:
            process.kill()
    if command == "move":
        assert text.strip() in position.legal_moves
    else:
        rows = text.partition("every move")[2].splitlines()[1:]
        assert sorted(row.split()[2] for row in rows) == position.legal_moves


def test_perft():
    assert run("perft", "5") == (0, "6230\n", "")
    assert run("perft", "0", FINISHED) == (0, "1\n", "")


@pytest.mark.parametrize("engine", ["c", "python"])
def test_perft_in_json(engine):
    started = time.perf_counter()
    printed = json.loads(run("perft", "3", START, "--json", "--engine", engine)[1])
    assert 0 < printed.pop("seconds") < time.perf_counter() - started
    assert printed == {"leaves": 172, "engine": engine}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["move", "--colour"], "--colour"),
        (["move", "3/3 g 0"], "7 ranks"),
        (["move", "\x1b[2J\nx"], "position"),
        (["move", FINISHED], "over"),
        (["move", "--rules", "chess"], "chess"),
        (["move", "--level", "expert"], "--level"),
        (["move", "--level", "perfect"], "foxgeese solve"),
        (["move", "--depth", "65"], "--depth"),
        (["move", "--nodes", "1_0"], "--nodes"),
        (["move", "--time-ms", "٥"], "--time-ms"),
        (["move", "--seed", str(2**64)], "--seed"),
        (["perft"], "DEPTH"),
        (["perft", "deep"], "DEPTH"),
        (["serve", "--port", "http"], "--port"),
        (["export", ""], "DIR is empty"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, output, errors = run(*arguments)
    assert (status, output) == (2, "")
    [line] = errors.splitlines()
    assert cause in line
    assert line.isprintable()


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-8", "\r"), ("utf-16-le", "\r\n")]
)
def test_each_line_of_input_is_answered_before_the_next_is_read(encoding, end):
    with start("move", "-") as process:
        for mark in ("\ufeff", ""):
            process.stdin.buffer.write(f"{mark}{TRAP_IN_ONE}{end}".encode(encoding))
            process.stdin.flush()
            assert process.stdout.readline() == "d6-c6\n"
    assert process.returncode == 0


@pytest.mark.parametrize(
    "saved",
    [
        f"{START}\r\n{TRAP_IN_ONE}\r\n".encode("utf-16"),
        f"\ufeff{START}\n{TRAP_IN_ONE}".encode("utf-16-be"),
        f"{START}\r{TRAP_IN_ONE}\r\x1a",
        f"# Openings\n```\n> {START}\n>\n; an ending\n\t{TRAP_IN_ONE} \n```",
        f"\u200b{START}\u2028{TRAP_IN_ONE}".replace(" ", "\xa0"),
        f"“{START.lower()}”\n{TRAP_IN_ONE.upper()}",
        f"startpos\n{TRAP_IN_ONE}",
    ],
)
def test_a_list_of_positions_takes_the_text_that_a_record_takes(saved):
    counts = [len(Position.parse(text).legal_moves) for text in (START, TRAP_IN_ONE)]
    assert run("perft", "1", "-", stdin=saved) == (0, "{}\n{}\n".format(*counts), "")


@pytest.mark.parametrize(("encoding", "line"), [("cp1254", 2), ("utf-16-le", 1)])
def test_a_list_in_another_encoding_is_refused_for_that(encoding, line):
    status, _, errors = run("move", "-", stdin=f"{TRAP_IN_ONE}\n# Işık".encode(encoding))
    assert status == 2
    assert errors == f"foxgeese: line {line}: this is not UTF-8 text: save the file as UTF-8\n"


def test_lines_are_the_same_however_the_bytes_arrive(monkeypatch):
    data = iter("å\r\n\r\n🦊\rb".encode("utf-16"))
    stdin = SimpleNamespace(buffer=SimpleNamespace(read1=lambda: bytes(islice(data, 1))))
    monkeypatch.setattr(sys, "stdin", stdin)
    assert list(input_lines()) == ["å", "", "🦊", "b"]


def test_a_bad_line_gets_an_error_line_and_the_rest_are_answered():
    good = TRAP_IN_ONE.encode()
    lines = [b"\xef\xbb\xbf" + good, b"\xff\0", b"", FINISHED.encode(), b"G" * 3 * MAX_INPUT_BYTES]
    status, output, errors = run("move", "-", "--json", stdin=b"\r\n".join([*lines, good]))
    answers = [json.loads(line) for line in output.splitlines()]
    assert [answer.get("move") or (answer["code"], answer["line"]) for answer in answers] == [
        "d6-c6",
        ("bad-position", 2),
        ("game-over", 4),
        ("bad-position", 5),
        "d6-c6",
    ]
    assert status == 2
    assert errors.startswith("foxgeese: line 2: ")


@pytest.mark.parametrize("command", [["perft", "40"], ["move", "--depth", "64"]])
def test_ctrl_c_ends_a_long_call_into_c(command):
    with start(*command, "-", "--rules", "traditional") as process:
        try:
            print("bad", Position.start("traditional"), sep="\n", file=process.stdin)
            assert process.stdout.readline().startswith("error: ")
            until_it_computes(process)
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE_S) == -signal.SIGINT
            assert process.stderr.read() == ""
        finally:
            process.kill()


def test_ctrl_c_brings_back_the_cursor_that_a_progress_bar_hid():
    terminal, its_end = pty.openpty()
    record = Path(__file__).parents[1] / "data" / "game.fgn"
    with start(
        "review", record, "--time-ms", "60000", "--engine=python", stderr=its_end
    ) as process:
        try:
            os.close(its_end)
            assert b"\x1b[?25l" in os.read(terminal, 1000)
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE_S) == -signal.SIGINT
            assert os.read(terminal, 1000).rstrip().endswith(b"\x1b[?25h")
        finally:
            process.kill()
            os.close(terminal)


@pytest.mark.parametrize(("command", "status", "lines"), [("move", 0, 0), ("replay", 2, 1)])
def test_a_closed_input_is_an_empty_one(command, status, lines):
    done = subprocess.run(
        [*FOXGEESE, command, "-"], capture_output=True, preexec_fn=lambda: os.close(0)
    )
    assert (done.returncode, len(done.stderr.splitlines())) == (status, lines)


def test_a_closed_pipe_ends_a_command_quietly():
    with start("perft", "1", "-") as process:
        process.stdout.close()
        print(START, file=process.stdin)
        assert process.wait(PATIENCE_S) == 1
        assert process.stderr.read() == ""


@pytest.mark.parametrize("words", [["move", "--depth=1"], ["--help"]])
def test_only_the_server_waits_for_its_libraries_to_load(words):
    script = f"""
import sys
from foxgeese._cli import foxgeese
foxgeese.main({words}, standalone_mode=False)
sys.exit(" ".join({{"flask", "pydantic"}} & sys.modules.keys()) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
