"""openapi.json is true, and can be browsed."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from pydantic import TypeAdapter

from foxgeese import Game, Position
from foxgeese._rules.refusal import _DETAILS
from foxgeese.web.api import _replies
from foxgeese.web.api._problems import PROBLEMS
from tests.web.calls import IMPATIENT, run_schemathesis

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text()
REPLIES = {
    "state": TypeAdapter(_replies.State),
    "move": TypeAdapter(_replies.State),
    "best-move": TypeAdapter(_replies.BestMove),
    "analysis": TypeAdapter(_replies.Analysis),
    "review": TypeAdapter(_replies.Review),
    "record": TypeAdapter(_replies.RecordText),
}


@pytest.fixture(scope="module")
def description(client):
    return client.get("/api/v1/openapi.json").json


@pytest.mark.parametrize("route", REPLIES)
def test_the_example_works_and_its_reply_has_exactly_the_described_fields(
    client, description, route
):
    body = description["paths"][f"/api/v1/{route}"]["post"]["requestBody"]
    name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    [example] = description["components"]["schemas"][name]["examples"]
    reply = client.post(f"/api/v1/{route}", json=example)
    assert reply.status_code == 200
    REPLIES[route].validate_json(reply.data, strict=True, extra="forbid")


def test_it_is_openapi_3_1_with_every_error(client, description):
    assert description["openapi"] == "3.1.0"
    text = client.get("/api/v1/openapi.json").text
    assert [code for code in PROBLEMS if f"`{code}`" not in text] == ["internal-error"]


def test_the_introduction_shows_how_positions_and_moves_are_written(description):
    text = description["info"]["description"]
    assert Position.start().diagram() in text
    assert f"`{Position.start()}`" in text
    moves = re.findall(r"`([a-g]\d[-x][a-g]\d)`", text)
    assert Game(moves=moves).moves == ["c3-c4", "d4xb4"]


def test_the_manual_has_every_error_and_field(description):
    schemas = description["components"]["schemas"]
    shapes = "State", "StateWithHistory", "BestMove", "Analysis", "MoveAnalysis", "Info"
    shapes += "RecordText", "RecordedGame"
    fields = {name for shape in shapes for name in schemas[shape]["properties"]}
    assert [name for name in [*PROBLEMS, *_DETAILS, *fields] if f"`{name}`" not in MANUAL] == []


def test_schemathesis_finds_no_failure_and_no_reply_outside_the_schema(start_server, tmp_path):
    server = start_server("--time-limit-ms", "30", "--prefix", "/games/fox", program=IMPATIENT)
    assert run_schemathesis(server, tmp_path, "--max-examples", "50") > 200


def test_the_docs_page_calls_the_api_and_no_other_site(start_server, chromium_path):
    server = start_server("--prefix", "/games/fox")
    addresses, complaints = [], []

    def browse():
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium_path).new_page()
            page.on("request", lambda request: addresses.append(request.url))
            page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
            page.goto(f"{server.url}/api/docs/")
            page.get_by_text("Play a move").click()
            page.get_by_role("button", name="Execute").click()
            reply = page.locator(".live-responses-table")
            expect(reply).to_contain_text("3/3/7/2GF3/GG1GGGG/GGG/GGG f 0", timeout=30_000)

    # A thread can hold one Playwright, and the page's tests may have started this thread's.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(browse).result()
    assert [url for url in addresses if not url.startswith((f"{server.url}/", "data:"))] == []
    assert complaints == []
