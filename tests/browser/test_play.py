"""The Play screen: whole games, their endings and the More sheet. tests/js has the logic."""

import pytest
from playwright.sync_api import expect

from foxgeese import Position
from tests.browser.device.games import feed_the_fox
from tests.browser.player import seat
from tests.browser.positions import (
    GAP_IN_THE_LINE,
    LAST_GOOSE,
    RECORD_MOVES,
    TRAP_IN_ONE,
    first,
)

WIN, LOSS, DRAW = [1, 0, 0], [0, 1, 0], [0, 0, 1]


def test_a_first_visit_is_the_geese_against_easy_and_asks_no_other_site(new_context, server):
    context = new_context(viewport={"width": 390, "height": 664})
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    page = context.new_page()
    page.goto(server.url)

    expect(page.locator("#status")).to_have_text("Your turn")
    expect(page.locator("#opponent")).to_have_text("Easy")
    expect(page.locator("[data-point]")).to_have_count(33)
    expect(page.locator("[data-piece=goose]")).to_have_count(13)
    expect(page.locator("[data-piece=fox]")).to_have_attribute("data-point", "d4")
    controls = page.locator(":is(a, button, input, select, summary):visible").all()
    assert len(controls) <= 11
    for control in controls:
        expect(control).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".notice")).to_have_count(0)
    assert [url for url in requests if not url.removeprefix("blob:").startswith(server.url)] == []
    assert (context.cookies(), page.url) == ([], f"{server.url}/")


def test_a_game_from_the_start_against_the_computer(visit_both):
    player = visit_both(settings={"opponent": "medium"})
    player.play("c3-c4")
    expect(player.note).to_have_text("")
    expect(player.speech).to_contain_text("Fox from d4")
    game = player.reload().play_out(feed_the_fox)

    assert game.moves[0] == "c3-c4"
    assert player.shows(game.position)
    expect(player["result"]).to_be_visible()
    result = {"geese": WIN, "fox": LOSS, None: DRAW}[game.outcome.winner]
    assert player.scores() == {"medium geese": result}


@pytest.mark.parametrize(
    ("side", "position", "move", "status", "reason", "result"),
    [
        ("geese", TRAP_IN_ONE, "d6-c6", "You win!", "trapped", WIN),
        ("geese", f"{LAST_GOOSE} g 0", "a3-a4", "The fox wins", "too many geese", LOSS),
        ("fox", f"{GAP_IN_THE_LINE} f 59", "d6-d7", "Draw", "no progress", DRAW),
    ],
    ids=["win", "loss", "draw"],
)
def test_an_ending_has_a_card_and_counts_once(visit, side, position, move, status, reason, result):
    player = visit(game={"position": position, "side": side, "opponent": "hard"})
    player.play(move)
    expect(player["result"].get_by_role("heading")).to_have_text(status)
    expect(player.note).to_contain_text(reason)

    expect(player.press("undo").status).to_have_text("Your turn")
    player.play(move)
    expect(player["standing"]).to_contain_text("has already counted")
    assert player.scores() == {f"hard {side}": result}


def test_a_win_offers_the_next_level_and_says_if_it_had_help(visit):
    player = visit(game={"position": TRAP_IN_ONE, "aided": False})
    player["hint"].click()
    player.answer("Show the move")
    expect(player.page.locator(".fg-marks .arrow")).to_have_count(1)
    player.play("d6-c6")
    expect(player["standing"]).to_contain_text("Won with help")
    assert [score["aided"] for score in player.stored("scores").values()] == [True]

    player.answer("Try Level 3")
    expect(player["opponent"]).to_have_text("Level 3")
    player.wait().play("c3-c4")
    assert player.saved()["roster"][1] == {"side": "fox", "seat": seat("3"), "since": 1}
    expect(player.back().status).to_have_text("You win!")
    player.answer("Again")
    expect(player.status).to_have_text("Your turn")
    assert (player.saved()["seats"]["fox"], player.game().moves) == (seat("easy"), [])


def test_two_players_reach_each_ending(visit):
    player = visit(game={"moves": RECORD_MOVES[:-2], "opponent": "human"})
    expect(player.status).to_have_text("Fox to move")
    player.play(*RECORD_MOVES[-2:])
    expect(player.reload().status).to_have_text("The geese win")

    player.new_game(opponent="person")
    player.play("c3-c4", "d4xb4", "a3-a4", "b4-c4", "d3-d4", "c4xe4", "f3-f4", "e4xg4")
    expect(player["captured"]).to_have_text("3 of 5 captured")
    player.play("a4-a5", "g4-f4", "e3-e4", "f4xd4", "d2-d3", "d4xd2")
    expect(player.status).to_have_text("The fox wins")

    player.new_game().play("a3-a4")
    player.more("offer-draw").close_sheet("confirm")
    expect(player.status).to_have_text("Draw")
    assert player.scores() == {"human": [1, 1, 1]}


def test_the_quiet_count_shows_when_a_draw_nears(visit):
    player = visit(game={"position": f"{GAP_IN_THE_LINE} g 39", "opponent": "human"})
    expect(player["quiet"]).to_be_hidden()
    player.play("d3-e3")
    expect(player["quiet"]).to_have_text("Quiet moves: 40 of 60")
    expect(player.speech).to_contain_text("Quiet moves: 40 of 60")


def test_undo_and_redo(visit):
    player = visit()
    expect(player["undo"]).to_be_disabled()
    player.play("c3-c4")
    played = player.game()
    assert player.press("undo").shows(Position.start())
    player.more("redo")
    expect(player["undo"]).to_be_enabled()
    assert player.wait().shows(played.position)
    assert player.game().moves == played.moves


def test_resigning_asks_first_and_a_second_enter_gives_nothing_up(visit):
    player = visit(settings={"side": "fox", "opponent": "medium"})
    player.play(first(player.game().position))
    player["more"].click()
    player["resign"].press("Enter")
    expect(player["confirm"]).to_be_visible()
    player.page.keyboard.press("Enter")
    assert not player.saved()["finished"]

    player.close_sheet("cancel").resign()
    expect(player.note).to_have_text("The fox resigned.")
    assert player.scores() == {"medium fox": LOSS}


def test_a_declined_draw_is_said(visit):
    # The fox attacks two geese, and one more capture wins.
    player = visit(game={"position": "3/3/7/2GFG2/7/GGG/GGG g 0", "rules": "min-geese=8"})
    player.more("offer-draw").close_sheet("confirm")
    expect(player.note).to_contain_text("declines")


def test_earlier_moves_are_looked_at_and_played_on_from_in_another_game(visit):
    player = visit(game={"moves": RECORD_MOVES[:6]}, viewport={"width": 390, "height": 664})
    before = player.saved()
    player["more"].click()
    player["sheet"].locator("[data-ply='3']").click()
    expect(player.status).to_have_text("Position 3 of 6")
    player["go-back"].click()
    player.page.keyboard.press("ArrowLeft")
    player["go-forward"].click()
    expect(player.status).to_have_text("Position 2 of 6")

    player.answer("Play from here").new_game(opponent="medium")
    branch = player.saved()
    assert (branch["moves"], branch["origin"]) == (RECORD_MOVES[:2], "branch")
    assert branch["seats"]["fox"] == seat("medium")
    assert player.stored("games")["saved"] == before
