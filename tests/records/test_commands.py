import json
import shlex
import subprocess
import sys

import pytest

from foxgeese import Record
from foxgeese._state import describe
from tests.cli.commands import run
from tests.records.samples import DATA, FROZEN, saved

# With one quiet ply left the geese can trap the fox. A sideways move draws.
MISSED_TRAP = '[Position "3/3/1GG4/1FGG3/GG2GGG/2G/GGG g 59"] d4-e4'


def test_replay_shows_the_board_and_the_ending():
    status, output, _ = run("replay", "-", stdin=FROZEN.encode("utf-16"))
    assert status == 0
    assert Record.parse(FROZEN).game.position.diagram() in output
    assert "Fox: İpek <b>\n" in output
    assert output.endswith("The fox won (resignation).\n")


def test_replay_escapes_letters_that_the_output_cannot_hold(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "foxgeese", "replay", "-"]
    output = subprocess.check_output(command, input='[Fox "İpek"]'.encode())
    assert output.splitlines()[1] == rb"Fox: \u0130pek"


@pytest.mark.parametrize("name", ["علی\u200cرضا", "👩\u200d👩\u200d👧", "🏴\U000e0067\U000e007f"])
def test_replay_shows_a_name_whole(name):
    assert f"Fox: {name}\n" in run("replay", "-", stdin=f'[Fox "{name}"]'.encode())[1]


def test_replay_escapes_what_would_turn_the_terminals_text_round():
    assert "Fox: a\\u202eb\n" in run("replay", "-", stdin='[Fox "a\u202eb"]'.encode())[1]


def test_replay_shows_a_plies_tag_beside_its_own_count():
    _, output, _ = run("replay", "-", stdin=b'[Plies "40 an hour"] a3-a4')
    assert output.splitlines()[1:3] == ["Plies: 40 an hour", "Plies: 1"]


@pytest.mark.slow
@pytest.mark.parametrize("closed", [">&-", "2>&-", "<&- >&- 2>&-"])
@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("replay game.fgn", 0),
        ("review game.fgn --depth 1", 0),
        ("move --engine python --depth 1", 0),
        ("solve --verify", 2),
    ],
)
def test_commands_bear_a_closed_stream(arguments, status, closed):
    command = f"{shlex.quote(sys.executable)} -m foxgeese {arguments} {closed}"
    done = subprocess.run(command, shell=True, cwd=DATA, capture_output=True, check=False)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)


def test_replay_prints_the_final_state_as_json():
    final = Record.parse((DATA / "game.fgn").read_bytes()).game.position
    status, output, _ = run("replay", DATA / "game.fgn", "--json")
    assert (status, json.loads(output)) == (0, json.loads(json.dumps(describe(final))))


def test_the_rules_option_serves_a_record_that_names_none():
    _, output, _ = run("replay", "-", "--json", "--rules", "geese=15", stdin=b"a4-a5")
    assert json.loads(output)["rules"] == "geese=15"


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["replay", "-"], saved("illegal-seventh-move"), "line 4, move 4, 'c4-c3'"),
        (["review", "-"], b" " * 300_000, "at most 256 KiB"),
        (["replay", "missing.fgn"], b"", "missing.fgn"),
    ],
    ids=["illegal move", "too large", "no file"],
)
def test_bad_input_gets_one_line_and_status_2(arguments, stdin, cause):
    status, output, errors = run(*arguments, stdin=stdin)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_review_marks_the_move_that_threw_a_win_away():
    text = MISSED_TRAP.encode()
    status, output, _ = run("review", "-", "--depth", "4", stdin=text)
    assert status == 0
    assert output.startswith("1. d4-e4 turned a win for the geese into a draw")
    assert "\n    Blunder: The geese could have trapped the fox.\n" in output
    assert output.endswith("\n    Better was a3-a4.\n")


def test_review_as_json_has_a_line_for_every_move():
    _, output, _ = run("review", DATA / "game.fgn", "--json", "--nodes", "2000")
    lines = [json.loads(line) for line in output.splitlines()]
    game = Record.parse((DATA / "game.fgn").read_bytes()).game
    assert [line["move"] for line in lines] == game.moves
    last = {"index": 24, "number": 13, "side": "geese", "value": "win", "better": None}
    assert lines[-1].items() >= last.items()
