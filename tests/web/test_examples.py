import json
import subprocess
import sys
from pathlib import Path

import requests

from foxgeese import Game, Record

EXAMPLES = Path(__file__).parents[2] / "examples"


def lines_of(*command, typed=""):
    return subprocess.run(
        command, input=typed, stdout=subprocess.PIPE, text=True, check=True
    ).stdout.splitlines()


def test_the_curl_session(server, require):
    require("curl")
    lines = lines_of("sh", EXAMPLES / "session.sh", server.url)
    start, moved, answer, refusal = [json.loads(line) for line in lines if line[0] != "#"]
    assert "c3-c4" in start["legal_moves"]
    assert answer["move"] in moved["legal_moves"]
    assert refusal["reason"] == "goose-moves-back"


def test_the_python_client_plays_a_whole_game(server):
    *moves, result = lines_of(sys.executable, "-I", "-S", EXAMPLES / "client.py", f"{server.url}/")
    outcome = Game(moves=[line.split()[1] for line in moves]).outcome
    assert result == f"winner: {outcome.winner} {outcome.reason}"


def test_the_chat_shows_boards_and_ends_with_a_record(server):
    chat = sys.executable, "-I", "-S", EXAMPLES / "chat.py", server.url
    lines = lines_of(*chat, typed="hello\nA3 A4\n")
    assert any(line.startswith("Try again: cannot read the move 'hello'") for line in lines)
    record = Record.parse("\n".join(lines[lines.index('[Rules "traditional"]') :]))
    assert (record.game.moves[0], record.termination) == ("a3-a4", "resignation")
    assert f"The fox plays {' '.join(record.game.moves[1:])}" in lines
    assert record.game.position.diagram() in "\n".join(lines)
    picture = [line for line in lines if line.startswith("http")][-1]
    assert str(record.game.position) in requests.get(picture).text
