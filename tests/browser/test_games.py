"""Whole games and their endings, with undo, reload and the scoreboards, on both backends."""

import pytest
from playwright.sync_api import expect

from foxgeese import Position
from tests.browser.device.games import feed_the_fox
from tests.browser.player import entries, saved_score
from tests.browser.positions import (
    FOX_BEHIND,
    GAP_IN_THE_LINE,
    LAST_GOOSE,
    RECORD_MOVES,
    TRAP_IN_ONE,
    TRAP_IN_TWO,
    best,
    first,
)

WIN, LOSS, DRAW = [1, 0, 0], [0, 1, 0], [0, 0, 1]


def shuffle(position):
    return "d3-e3" if "d3" in position.geese else "e3-d3"


def test_a_first_visit_is_the_geese_against_easy_and_asks_no_other_site(new_context, server):
    context = new_context()
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    page = context.new_page()
    page.goto(server.url)

    expect(page.locator("#status")).to_have_text("Your turn")
    expect(page.locator("[data-point]")).to_have_count(33)
    expect(page.locator("[data-piece=goose]")).to_have_count(13)
    expect(page.locator("[data-piece=fox]")).to_have_attribute("data-point", "d4")
    expect(page.get_by_role("radio", name="Geese")).to_be_checked()
    assert page.get_by_label("Opponent").locator("option").all_text_contents() == [
        "Easy",
        "Medium",
        "Hard",
        "Two players",
        "A friend",
        *(f"Level {number}" for number in (1, 3, 4, 6, 7, 8, 9)),
    ]
    expect(page.get_by_label("Opponent")).to_have_value("easy")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".notice")).to_have_count(0)
    assert [url for url in requests if not url.removeprefix("blob:").startswith(server.url)] == []
    assert context.cookies() == []


def test_a_game_from_the_start_against_the_computer(visit_both):
    player = visit_both(settings={"opponent": "medium"})
    player.play("c3-c4")
    player.reload()
    game = player.play_out(feed_the_fox)

    assert game.moves[0] == "c3-c4"
    assert player.shows(game.position)
    result = {"geese": WIN, "fox": LOSS, None: DRAW}[game.outcome.winner]
    assert player.scores() == {"medium geese": result}


@pytest.mark.parametrize(
    ("side", "position", "choose", "status", "reason", "result"),
    [
        ("geese", TRAP_IN_TWO, best, "You win!", "trapped", WIN),
        ("geese", f"{LAST_GOOSE} g 0", first, "The fox wins", "too many geese", LOSS),
        ("geese", f"{GAP_IN_THE_LINE} g 56", shuffle, "Draw", "no progress", DRAW),
        ("fox", f"{LAST_GOOSE} f 0", best, "You win!", "too many geese", WIN),
        ("fox", TRAP_IN_TWO, first, "The geese win", "trapped", LOSS),
        ("fox", f"{GAP_IN_THE_LINE} f 59", first, "Draw", "no progress", DRAW),
    ],
    ids=["geese win", "geese lose", "geese draw", "fox wins", "fox loses", "fox draws"],
)
def test_each_ending_from_each_side(visit_both, side, position, choose, status, reason, result):
    player = visit_both(game={"position": position, "side": side, "opponent": "hard"})
    ended = player.play_out(choose)
    expect(player.status).to_have_text(status)
    expect(player.note).to_contain_text(reason)

    player.press("undo")
    expect(player.status).to_have_text("Your turn")
    expect(player["standing"]).to_contain_text("has already counted")
    assert player.game().position.turn == side
    assert player.play_out(choose).outcome == ended.outcome
    assert player.scores() == {f"hard {side}": result}


def test_two_players_reach_each_ending(visit_both):
    player = visit_both()
    player["opponent"].select_option("Two players")
    player.wait()
    expect(player.status).to_have_text("Geese to move")
    player.play(*RECORD_MOVES[:3])
    expect(player.status).to_have_text("Fox to move")
    player.press("undo")
    assert player.game().moves == RECORD_MOVES[:2]
    player.play(*RECORD_MOVES[2:])
    expect(player.status).to_have_text("The geese win")

    expect(player.reload().status).to_have_text("The geese win")
    player.press("new-game")
    player.play("c3-c4", "d4xb4", "a3-a4", "b4-c4", "d3-d4", "c4xe4", "f3-f4", "e4xg4")
    expect(player["captured"]).to_have_text("3 of 5 captured")
    player.play("a4-a5", "g4-f4", "e3-e4", "f4xd4", "d2-d3", "d4xd2")
    expect(player.status).to_have_text("The fox wins")

    player.press("new-game")
    player.play("a3-a4")
    player.tool("moves")
    player.press("offer-draw").answer("Accept")
    expect(player.status).to_have_text("Draw")
    assert player.scores() == {"human": [1, 1, 1]}


def test_the_quiet_count_shows_when_a_draw_nears(visit):
    player = visit(game={"position": f"{GAP_IN_THE_LINE} g 39", "opponent": "human"})
    expect(player["quiet"]).to_be_hidden()
    player.play("d3-e3")
    expect(player["quiet"]).to_have_text("Quiet moves: 40 of 60")
    expect(player.speech).to_contain_text("Quiet moves: 40 of 60")


def test_a_stalled_game_can_be_ended_as_a_draw(visit_both):
    player = visit_both(game={"position": FOX_BEHIND, "moves": ["c5-c6", "d1-c1"]})
    player.page.get_by_role("button", name="End as a draw").click()
    expect(player.status).to_have_text("Draw")
    assert player.scores() == {"easy geese": DRAW}


def test_undo_takes_back_the_move_and_the_reply_and_redo_returns_them(visit):
    player = visit()
    expect(player["undo"]).to_be_disabled()
    player.play("c3-c4")
    played = player.game()
    player.press("undo")
    assert player.shows(Position.start())

    player.tool("moves")
    player.press("redo")
    assert player.game().moves == played.moves
    assert player.shows(played.position)
    player.press("undo").play("e3-e4")
    expect(player["redo"]).to_be_disabled()


def test_undo_is_off_when_only_the_computer_has_moved(visit):
    player = visit()
    player.choose("side", "fox")
    player.wait()
    assert len(player.game().moves) == 1
    expect(player.status).to_have_text("Your turn")
    expect(player["undo"]).to_be_disabled()


def test_a_level_chosen_before_the_first_move_is_the_one_that_counts(visit):
    player = visit(settings={"side": "fox"})
    player["opponent"].select_option("Medium")
    player.wait().play(first(player.game().position))
    player.tool("moves")
    player.press("resign").answer("Yes, resign")
    expect(player.note).to_have_text("The fox resigned.")
    assert player.scores() == {"medium fox": LOSS}


def test_enter_pressed_twice_on_resign_gives_nothing_up(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    player.tool("moves")
    player["resign"].press("Enter")
    expect(player["note-action"]).to_be_visible()
    player.page.keyboard.press("Enter")
    expect(player["note-action"]).to_be_hidden()
    expect(player.status).to_have_text("Your turn")


@pytest.mark.parametrize("opponent", ["hard", "human"])
def test_changing_opponent_under_way_gains_nothing(visit, opponent):
    player = visit(game={"moves": RECORD_MOVES[:-1]})
    player["opponent"].select_option(opponent)
    player.play(RECORD_MOVES[-1])
    assert player.game().outcome.winner == "geese"
    assert player.scores() == {"easy geese": WIN}


def test_the_computer_takes_a_draw_only_when_it_sees_no_win(visit_both):
    # The fox attacks two geese, and one more capture wins.
    player = visit_both(game={"position": "3/3/7/2GFG2/7/GGG/GGG g 0", "rules": "min-geese=8"})
    player.tool("moves")
    player.press("offer-draw").answer("Yes, offer it")
    expect(player.note).to_contain_text("declines")

    player.press("new-game").press("offer-draw").answer("Yes, offer it")
    expect(player.status).to_have_text("Draw")
    expect(player.note).to_contain_text("agreed")


def test_scores_are_reset_for_one_rule_set_and_can_be_restored(visit):
    scores = {
        "a": saved_score("easy", "fox", "fox"),
        "b": saved_score("hard", "geese", None, "chains"),
    }
    player = visit(game={"position": TRAP_IN_ONE}, stored=entries("score", scores))
    player.play("d6-c6")
    assert player.scores("classic") == {"easy geese": WIN, "easy fox": WIN}
    player.page.locator("[data-rules=classic]").get_by_role("button", name="Reset").click()
    assert player.scores() == player.scores("chains") == {"hard geese": DRAW}

    player.page.get_by_role("button", name="Restore").click()
    assert player.scores("classic") == {"easy geese": WIN, "easy fox": WIN}
