"""openapi.json and the manual tell the truth about a match that really exists."""

import re
from pathlib import Path
from typing import get_args

from foxgeese._matches.match import OBSTACLES
from foxgeese._matches.service import Action
from foxgeese.web.api._match_shapes import Match
from foxgeese.web.api._problems import MATCH_PROBLEMS
from tests.matches.players import Api
from tests.web.calls import IMPATIENT, get, run_schemathesis

MANUAL = Path(__file__).parents[2] / "docs" / "matches.md"


def test_every_code_field_and_action_is_described(server):
    description = get(server, "/api/v1/openapi.json").text
    assert [code for code in MATCH_PROBLEMS if f"`{code}`" not in description] == []
    words = [*MATCH_PROBLEMS, *OBSTACLES, *Match.__annotations__, *get_args(Action)]
    assert [word for word in words if f"`{word}`" not in MANUAL.read_text()] == []


def test_schemathesis_with_a_seat_finds_no_reply_outside_the_schema(start_server, tmp_path):
    """Left to itself it would guess no id, and meet nothing but 404."""
    server = start_server("--access-log", program=IMPATIENT)
    # A rematch has both players at revision 1, so the schema's example of a move is played.
    guest, host = Api(server).pair()
    guest.does("resign")
    guest.does("offer-rematch")
    host.id = host.does("accept")["next"]
    parameters = f'"path.id" = "{host.id}"\n"body.revision" = {host.match["revision"]}'
    (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{parameters}\n")
    before = len(server.output)
    options = ["--include-path-regex=matches/", "--phases=examples,fuzzing", "--max-examples=15"]
    run_schemathesis(server, tmp_path, *options, f"--header=Authorization: Bearer {host.token}")
    answered = re.findall(rf"{host.id}(\S*) 200", server.output[before:])
    assert set(answered) == {"", "/join", "/actions"}
