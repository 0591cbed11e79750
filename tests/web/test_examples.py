import json
import subprocess
import sys
from pathlib import Path

from foxgeese import Game

EXAMPLES = Path(__file__).parents[2] / "examples"


def lines_of(*command):
    return subprocess.run(
        command, stdout=subprocess.PIPE, text=True, check=True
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
