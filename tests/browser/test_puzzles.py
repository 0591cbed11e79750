"""Puzzles on the real board. tests/puzzles has the collection, the rating and the streak."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from foxgeese import Game
from tests.browser.drills import asks, solve
from tests.browser.player import PHONE


@pytest.fixture
def ask_api(server):
    return lambda player, path: player.page.request.get(
        f"{server.url}/api/v1/puzzles/{path}"
    ).json()


@pytest.fixture
def on_board(ask_api):
    def read(player):
        puzzle = ask_api(player, player.page.url.partition("#puzzle=")[2])
        assert player.shows(Game(position=puzzle["position"]).position)
        return puzzle

    return read


def choose(player, button):
    player["learn-open"].click()
    player[button].click()
    expect(player["learn"]).to_be_hidden()
    return asks(player)


def play_line(player, puzzle):
    player.play(*puzzle["line"][::2])
    expect(player.status).to_have_text("Well done!")


def test_a_run_follows_the_rating_and_a_miss_comes_back(visit_both, on_board):
    player = choose(visit_both(), "puzzle-run")
    first = on_board(player)
    play_line(player, first)
    expect(player.note).to_have_text(re.compile(r"Your rating: \d+ \(\+\d+\)"))

    player.answer("Next puzzle")
    second = on_board(player)
    assert second["id"] != first["id"]
    moves = Game(position=second["position"]).position.legal_moves
    player.play(next(move for move in moves if move != second["line"][0]))
    expect(player["note-action"]).to_have_text("Try again")
    player.reload()  # it does not wipe the slate
    play_line(asks(player), second)
    expect(player.note).not_to_contain_text("(+")

    player.answer("Next puzzle")
    third = on_board(player)
    solve(player)
    choose(player, "puzzle-missed")
    assert on_board(player) == third
    play_line(player, third)
    player["learn-open"].click()
    expect(player["puzzle-missed"]).to_be_hidden()


def test_a_theme_gives_its_own_puzzles(visit, on_board):
    player = visit(**PHONE)
    player["learn-open"].click()
    player["learn"].get_by_text("Practise a theme").click()
    player["themes"].get_by_role("button", name="Double threat").click()
    for _ in range(2):
        puzzle = on_board(asks(player))
        assert "double-threat" in puzzle["themes"]
        play_line(player, puzzle)
        player.answer("Next puzzle")


def test_the_daily_puzzle_goes_by_the_players_calendar(visit, ask_api, on_board):
    player = visit(timezone_id="Pacific/Auckland")
    clock = player.page.clock
    clock.set_fixed_time(datetime(2027, 1, 31, 10, 59, tzinfo=UTC))  # a minute to midnight
    puzzle = on_board(choose(player, "puzzle-daily"))
    assert puzzle == ask_api(player, "daily?date=2027-01-31")
    clock.set_fixed_time(datetime(2027, 1, 31, 11, 1, tzinfo=UTC))
    play_line(player, puzzle)
    expect(player.note).to_contain_text("1 day in a row")

    puzzle = on_board(choose(player, "puzzle-daily"))
    assert puzzle == ask_api(player, "daily?date=2027-02-01")
    solve(player)
    expect(player.note).to_contain_text("2 days in a row")


def test_a_shared_link_opens_the_same_puzzle(visit, on_board):
    player = choose(visit(permissions=["clipboard-read", "clipboard-write"]), "puzzle-run")
    puzzle = on_board(player)
    play_line(player, puzzle)
    player.answer("Share")
    expect(player.notices).to_contain_text("copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert on_board(asks(visit("", url=link))) == puzzle


def test_without_the_collection_it_says_so_and_tries_again(visit):
    player = visit()
    player.page.route("**/collection.tsv", lambda route: route.abort(), times=1)
    player["learn-open"].click()
    player["puzzle-daily"].click()
    expect(player["learn-trouble"]).to_contain_text("could not be fetched")
    player["puzzle-daily"].click()
    expect(player.status).to_have_text("Today’s puzzle")
