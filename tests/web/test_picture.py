"""board.svg is the page's own board, and is safe to embed and to keep."""

import io
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from xml.etree import ElementTree

import pygame
import pytest

from foxgeese import Game, Position
from foxgeese._picture import PARTS_FILE, draw
from foxgeese._state import describe
from tests.samples import MIXED_RULES, RULE_SETS, random_game
from tests.web.calls import get
from tools.picture import board_page, trace

ROUTE = "/api/v1/board.svg"
GAMES = [
    Game(moves=["a3-a4"]),
    Game("geese=17,diagonals", moves=["c3-c4", "d4-e4", "c4-d4"]),
    Game(position="FGG/1G1/2G4/7/GGGGGGG/3/3 g 59", moves=["d6-c6"]),
    Game(position="3/3/7/2GF3/GG1GGGG/G1G/3 f 0", moves=["d4xb4"]),
    Game("fox-places,fox-diagonals,breakthrough", moves=["@c5", "c3-c4"]),
]


def pixels(content, name):
    return pygame.surfarray.array3d(pygame.image.load(io.BytesIO(content), name)).astype(int)


def differing(one, other):
    """The number of pixels whose colours are plainly not the same."""
    return int((abs(one - other).max(axis=2) > 48).sum())


@pytest.fixture(scope="module")
def in_browser(server, chromium_path):
    """A fresh tracing, and for each game a screenshot of the page's board and one of the <img>."""

    def browse():
        with board_page(chromium_path) as page:
            traced, boards, images = trace(page), [], []
            for game in GAMES:
                last, state = game.moves[-1], describe(game.position)
                view = {key: state[key] for key in ("pieces", "lines", "threatened")}
                view |= {
                    "hasFoxDiagonals": game.rules.fox_diagonals,
                    "hasGoal": game.rules.breakthrough,
                }
                view["winner"] = game.outcome and game.outcome.winner
                view["lastMove"] = {"from": last[:2], "to": last[3:]}
                page.reload()
                page.evaluate("async (view) => (await import('./trace.js')).show(view)", view)
                boards.append(page.locator(".fg-board").screenshot())
            elsewhere = page.context.browser.new_page()
            for game in GAMES:
                query = {"rules": game.rules, "position": game.position, "last": game.moves[-1]}
                elsewhere.set_content(f'<img src="{server.url}{ROUTE}?{urlencode(query)}">')
                images.append(elsewhere.locator("img").screenshot())
            return traced, *([pixels(png, "a.png") for png in each] for each in (boards, images))

    # A thread can hold one Playwright, and the page's tests may have started this thread's.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(browse).result()


def test_the_parts_are_what_the_page_now_draws(in_browser):
    assert PARTS_FILE.read_text() == in_browser[0], "Run `make picture` and commit it."


def test_in_an_img_it_looks_like_the_page(in_browser):
    _, boards, images = in_browser
    # Only the dashes of the rings fall differently. A goose that faced the wrong way would show.
    assert max(map(differing, boards, images)) < 600
    assert differing(boards[0], images[1]) > 10_000


def test_a_rasteriser_without_css_draws_it_alike(in_browser):
    """SDL's also leaves out the coordinates and the dots."""
    for game, board in zip(GAMES, in_browser[1], strict=True):
        drawn = pixels(draw(game.position, game.moves[-1]).encode(), "a.svg")
        assert differing(drawn, board) < board[..., 0].size / 100


@pytest.mark.parametrize("rules", [*RULE_SETS, *MIXED_RULES])
def test_it_is_only_shapes_with_every_piece(rules):
    for position in random_game(rules, seed=1)[::-7]:
        nodes = list(ElementTree.fromstring(draw(position)).iter())
        tags = {node.tag.partition("}")[2] for node in nodes}
        assert tags == {"svg", "title", "rect", "g", "path", "circle", "text"}
        values = " ".join(f"{k}={v}" for node in nodes for k, v in node.attrib.items())
        assert [word for word in ("href", "url(", "var(", "style=", " on") if word in values] == []
        kinds = [node.get("class", "").partition(" ")[0] for node in nodes]
        assert (kinds.count("goose"), kinds.count("fox")) == (len(position.geese), 1)


def test_it_can_be_kept_and_checked_again(server):
    reply = get(server, ROUTE)
    assert reply.text == draw(Position.start())
    assert reply.headers["Content-Type"] == "image/svg+xml; charset=utf-8"
    assert reply.headers["Cache-Control"] == "public, max-age=86400"
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    known = {"If-None-Match": reply.headers["ETag"]}
    assert get(server, ROUTE, headers=known).status_code == 304
    assert get(server, f"{ROUTE}?rules=geese=15", headers=known).status_code == 200


def test_an_empty_parameter_is_absent(client):
    assert client.get(f"{ROUTE}?rules=&position=&last=").text == draw(Position.start())


def test_a_placing_marks_its_point_alone():
    drawn = draw(Game("fox-places", moves=["@c5"]).position, "@c5")
    assert '<g class="last-to" transform="translate(-100 -100)">' in drawn
    assert "last-from" not in drawn


def test_a_stop_marks_the_fox():
    assert '<g class="last-to" transform="translate(0 0)">' in draw(Position.start(), "stop")


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("rules=<script>", "bad-rules"),
        ("position=3/3/7", "bad-position"),
        ("last=a1-a2", "bad-move"),
        ('last="><script>', "bad-move"),
        ("positon=3/3/7/3F3/GGGGGGG/GGG/GGG+g", "bad-field"),
        ("moves=c3-c4", "bad-field"),
        ("rules=chains&rules=diagonals", "bad-field"),
    ],
)
def test_a_bad_address_gets_a_problem_that_no_cache_keeps(client, query, code):
    reply = client.get(f"{ROUTE}?{query}")
    assert (reply.status_code, reply.json["code"]) == (422, code)
    assert "Cache-Control" not in reply.headers
