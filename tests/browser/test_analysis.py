"""Trying moves, and the engine's live view of them."""

import re

from playwright.sync_api import expect

from foxgeese import Game, Position
from tests.browser.player import Player, stored_games
from tests.browser.positions import RECORD_MOVES, TRAP_IN_ONE, TRAP_IN_TWO, WON


def depth(player):
    return int(re.search(r"Depth (\d+)", player["outlook-text"].inner_text())[1])


def test_analysis_values_every_move_and_marks_estimates(visit_both):
    player = visit_both(game={"position": TRAP_IN_ONE})
    moves = Position.parse(TRAP_IN_ONE).legal_moves
    player.tool("analysis")
    rows = player["verdicts"].get_by_role("button")
    expect(rows).to_have_count(len(moves))
    expect(player.page.locator(".fg-marks .verdict")).to_have_count(len(moves))
    assert sorted(rows.evaluate_all("(rows) => rows.map((row) => row.dataset.move)")) == moves
    expect(rows.first).to_have_text("+d6–c6Win · in 1 moveIt traps the fox.")
    expect(player["outlook-text"]).to_contain_text("The geese win")
    rows.first.click()
    expect(player.note).to_contain_text("The fox is trapped")

    player.press("new-game").tool("analysis")
    expect(rows).to_have_count(6)
    expect(rows.filter(has_text=re.compile("Likely a"))).to_have_count(6)
    expect(player.page.locator(".verdict.estimate")).to_have_count(6)
    expect(player["analysis-summary"]).to_contain_text("estimates")
    player.page.locator("[data-opens=analysis]").click()
    expect(player.page.locator(".verdict")).to_have_count(0)


def test_tried_moves_are_a_tree_and_no_game_goes(visit):
    others = stored_games(*({"id": f"{n}", "moves": ["a3-a4", "d4-d5"]} for n in range(12)))
    player = visit(game=WON, stored=others)
    before = player.stored("game")
    player.tool("analysis")
    line = Game(moves=["g3-g4"])
    while len(line.moves) < 12:
        line.play(line.legal_moves[-1])
    player.press("go-first").play(*line.moves)
    expect(player.status).to_have_text("Trying a line")
    expect(player["tried-moves"].get_by_role("button")).to_have_count(12)

    player["tried-leave"].click()
    player.wait().play("e3-e4")
    player.press("undo")
    expect(player["verdicts"].locator("[data-move=a3-a4]")).to_contain_text("Played in the game")
    expect(player["verdicts"].locator("[data-move=e3-e4]")).to_contain_text("Tried")
    player.play("g3-g4")
    assert player.press("go-last").shows(line.position)
    assert player.stored("game") == before

    player.close_tool()
    assert player.shows(Game(moves=RECORD_MOVES).position)


def test_a_move_tried_in_the_live_position_is_played_only_on_request(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    player.tool("analysis")
    player.wait().play("g3-g4")
    assert player.game().moves == RECORD_MOVES[:2]
    player.answer("Play from here")
    assert (player.saved()["id"], player.game().moves[2]) == ("saved", "g3-g4")


def test_a_mode_that_cannot_be_loaded_says_so_and_leaves_the_game(new_context, server):
    context = new_context()
    context.route("**/analysis-*.js", lambda route: route.fulfill(status=503))
    player = Player(context.new_page()).open(server.url)
    player.page.locator("[data-opens=analysis]").click()
    expect(player.notices).to_contain_text("could not be loaded")
    player.play("c3-c4")

    context.unroute("**/analysis-*.js")
    with player.page.expect_navigation():
        player.notices.get_by_role("button", name="Reload").click()
    player.wait().tool("analysis")
    assert len(player.game().moves) == 2


def test_go_deeper_deepens_live_and_stop_keeps_what_was_found(visit_both):
    player = visit_both(game={"moves": RECORD_MOVES[:6]})
    control = player["analysis-control"]
    player.tool("analysis")
    expect(control).to_have_text("Go deeper")
    first = depth(player)
    control.click()
    expect(control).to_have_text("Stop")
    expect(player["outlook-text"]).not_to_have_text(re.compile(f"Depth {first}$"))
    control.evaluate("(button) => button.innerText === 'Stop' && button.click()")
    expect(control).to_have_text("Go deeper")
    reached = depth(player)
    assert reached > first
    player.press("go-back").press("go-forward")
    expect(control).to_have_text("Go deeper")
    assert depth(player) >= reached
    expect(player["verdicts"].get_by_role("button")).to_have_count(len(player.game().legal_moves))


def test_a_tapped_line_is_stepped_through(visit_both):
    player = visit_both(game={"position": TRAP_IN_TWO})
    player.tool("analysis")
    best = player["verdicts"].get_by_role("button").first
    expect(best).to_contain_text("in 2 moves")
    best.click()
    expect(player["tried-moves"].get_by_role("button")).to_have_count(3)
    expect(player["outlook-text"]).to_contain_text("The geese win")
    player.press("go-forward").press("go-forward")
    expect(player.note).to_contain_text("The fox is trapped")
    assert player.game().moves == []


def test_leaving_the_panel_ends_the_search(visit):
    player = visit()
    player.tool("analysis")
    expect(player["analysis-control"]).to_have_text("Go deeper")
    with player.page.expect_response("**/analysis"):
        player["analysis-control"].click()
    with player.page.expect_event("requestfailed"):
        player.close_tool()
