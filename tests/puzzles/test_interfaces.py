"""The command and the routes give the collection as it is."""

import json
import subprocess
import sys
from dataclasses import asdict
from datetime import UTC, datetime

import pytest
import requests

from foxgeese._puzzles import puzzles

FIELDS = ["id", "rating", "themes", "position", "goal", "line"]


def listed(*flags):
    command = [sys.executable, "-m", "foxgeese", "puzzles", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


@pytest.fixture
def get(server):
    return lambda path: requests.get(f"{server.url}/api/v1/{path}", timeout=30)


def test_the_command_prints_them_all():
    printed = [json.loads(line) for line in listed("--json")]
    assert printed == [asdict(puzzle) for puzzle in puzzles().values()]
    assert list(printed[0]) == FIELDS


def test_the_plain_list_keeps_the_answers_back():
    for line, puzzle in zip(listed(), puzzles().values(), strict=True):
        assert line.split()[:3] == [puzzle.id, str(puzzle.rating), puzzle.goal]
        assert puzzle.position in line
        assert puzzle.line[0] not in line


def test_a_puzzle_by_its_id(get):
    for id_ in ("1", str(len(puzzles()))):
        assert get(f"puzzles/{id_}").json() == asdict(puzzles()[id_])


@pytest.mark.parametrize("id_", ["0", "01", "-1", "999999", "fox", "<b>", "١", "9" * 3000])
def test_an_unknown_id_is_told_which_there_are(get, id_):
    reply = get(f"puzzles/{id_}")
    assert (reply.status_code, reply.json()["code"]) == (404, "not-found")
    assert reply.json()["detail"].endswith(f"ids are 1 to {len(puzzles())}")
    assert len(reply.text) < 400


def test_without_a_date_it_is_today_in_utc(get):
    before = datetime.now(UTC).date()
    reply = get("puzzles/daily").json()
    days = before, datetime.now(UTC).date()
    assert reply in [get(f"puzzles/daily?date={day}").json() for day in days]


@pytest.mark.parametrize(
    "date",
    [
        "",
        "2027-02-30",
        "2027-1-31",
        "31/01/2027",
        "20270131",
        "2027-W04-7",
        "2027-01-31T00:00",
        "0",
    ],
)
def test_a_date_is_a_real_day_written_in_one_way(get, date):
    problem = get(f"puzzles/daily?date={date}").json()
    assert (problem["status"], problem["code"]) == (422, "bad-field")
    assert problem["detail"].startswith("date should be a real day, written as 2027-01-31")


@pytest.mark.parametrize(
    ("query", "cause"),
    [("day=2027-01-31", "is not a field"), ("date=2027-01-31&date=2027-02-01", "more than once")],
)
def test_a_query_is_never_misread(get, query, cause):
    problem = get(f"puzzles/daily?{query}").json()
    assert problem["code"] == "bad-field"
    assert cause in problem["detail"]


def test_openapi_describes_both_routes(get):
    description = get("openapi.json").json()
    assert description["components"]["schemas"]["Puzzle"]["required"] == FIELDS
    for path, parameter in (("daily", "date"), ("{id}", "id")):
        route = description["paths"][f"/api/v1/puzzles/{path}"]["get"]
        assert [each["name"] for each in route["parameters"]] == [parameter]
        assert "#/components/schemas/Puzzle" in json.dumps(route["responses"]["200"])
