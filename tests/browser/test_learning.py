"""Hints, analysis, review and the move list, on both backends."""

from playwright.sync_api import expect

from foxgeese import Game, Position
from tests.browser.player import Player, stored_games
from tests.browser.positions import LAST_GOOSE, RECORD_MOVES, TRAP_IN_ONE, TRAP_IN_TWO

# The geese can trap the fox at once. They shuffle instead, on the last quiet ply, and draw.
MISSED_WIN = {
    "position": TRAP_IN_ONE.replace(" 0", " 59"),
    "moves": ["d6-e6"],
    "opponent": "medium",
    "result": {"winner": None, "reason": "quiet-limit"},
}
WON = {"moves": RECORD_MOVES, "result": {"winner": "geese", "reason": "fox-trapped"}}


def test_a_hint_is_an_arrow_with_a_reason(visit_both):
    player = visit_both(game={"position": TRAP_IN_TWO})
    player["hint"].click()
    expect(player.note).to_contain_text("It traps the fox within 2 moves.")
    player.play(player.page.locator(".fg-marks .arrow").get_attribute("data-move"))
    expect(player.page.locator(".fg-marks .arrow")).to_have_count(0)

    player["hint"].click()
    expect(player.note).to_contain_text("It traps the fox.")
    player.play(player.page.locator(".fg-marks .arrow").get_attribute("data-move"))
    expect(player.status).to_have_text("You win!")


def test_geese_in_danger_are_marked_on_request(visit):
    player = visit(game={"position": f"{LAST_GOOSE} g 0"})
    assert player.marked(".threatened") == []
    player["settings-open"].click()
    player.page.get_by_label("Mark geese in danger").check()
    assert player.marked(".threatened") == ["d3"]
    expect(player.point("d3")).to_have_attribute("aria-label", "d3, goose, in danger")


def test_analysis_values_every_move_and_marks_estimates(visit_both):
    player = visit_both(game={"position": TRAP_IN_ONE})
    moves = Position.parse(TRAP_IN_ONE).legal_moves
    player.tool("analysis")
    rows = player["verdicts"].get_by_role("button")
    expect(rows).to_have_count(len(moves))
    expect(player.page.locator(".fg-marks .verdict")).to_have_count(len(moves))
    assert sorted(rows.evaluate_all("(rows) => rows.map((row) => row.dataset.move)")) == moves
    expect(rows.first).to_have_text("+d6–c6WinIt traps the fox.")
    rows.first.click()
    expect(player.note).to_contain_text("The fox is trapped")

    player.press("new-game").tool("analysis")
    expect(rows).to_have_count(6)
    expect(rows.filter(has_text="Likely")).to_have_count(6)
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
    player["verdicts"].locator("[data-move=g3-g4]").click()
    assert player.press("go-last").shows(line.position)
    assert player.stored("game") == before

    player.close_tool()
    assert player.shows(Game(moves=RECORD_MOVES).position)


def test_the_reviews_move_is_tried_with_the_review_in_place_and_then_played_on(visit):
    lost = {"moves": ["c3-c4", "d4xb4"], "result": {"winner": "fox", "reason": "too-few-geese"}}
    player = visit(game=lost | {"rules": "min-geese=13", "opponent": "medium"})
    player.answer("Review")
    expect(player["review-start"]).to_have_text("Review again")
    summary = player["review-summary"].inner_text()
    player["turning-points"].get_by_role("button", name="Try the better move").first.click()
    expect(player.status).to_have_text("Trying a line")
    expect(player["review-summary"]).to_have_text(summary)
    expect(player["opponent"]).to_have_value("medium")

    player.wait().answer("Play from here")
    expect(player.status).to_have_text("Your turn")
    expect(player["standing"]).to_contain_text("Not scored")
    assert player.saved()["seats"] == player.stored("game")["saved"]["seats"]

    player.answer("Back to it").tool("analysis")
    expect(player["review-summary"]).to_have_text(summary)
    with player.page.expect_request("**/analysis"):
        player["review-start"].click()
    expect(player["review-start"]).to_have_text("Review again")


def test_a_move_tried_in_the_live_position_is_played_only_on_request(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    player.tool("analysis")
    player.wait().play("g3-g4")
    assert player.game().moves == RECORD_MOVES[:2]
    player.answer("Play from here")
    assert (player.saved()["id"], player.game().moves[2]) == ("saved", "g3-g4")


def test_closing_the_move_list_returns_to_the_live_game(visit):
    player = visit(game={"moves": RECORD_MOVES[:4]})
    player.tool("moves")
    player.press("go-back").close_tool()
    expect(player.status).to_have_text("Your turn")
    player.play("g3-g4")
    assert len(player.game().moves) == 6

    player.page.keyboard.press("ArrowLeft")
    expect(player.status).to_have_text("Position 5 of 6")
    expect(player.answer("To the game").status).to_have_text("Your turn")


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


def test_review_finds_the_move_that_changed_the_result(visit_both):
    player = visit_both(game=MISSED_WIN)
    player.page.get_by_role("button", name="Review", exact=True).click()
    expect(player["review-summary"]).to_have_text("One move changed the result.")
    expect(player["graph"]).to_be_visible()
    turning_point = player["turning-points"].get_by_role("listitem")
    expect(turning_point).to_contain_text("1. d6–e6The geese let a win slip to a draw.")
    expect(turning_point).to_contain_text("Better: d6–c6")

    turning_point.get_by_role("button").first.click()
    expect(player.page.locator(".fg-marks .arrow")).to_have_attribute("data-move", "d6-c6")
    player.answer("Play from here").play("d6-c6")
    expect(player.status).to_have_text("You win!")
    assert player.scores() == {}


def test_review_shows_progress_and_can_be_cancelled(visit):
    player = visit(game=WON)
    asked = []
    player.page.route(
        "**/analysis", lambda route: asked.append(route) or len(asked) > 2 or route.continue_()
    )
    player.answer("Review")
    expect(player["review-summary"]).to_have_text("Reviewed 2 of 25…")
    expect(player["review-progress"]).to_have_attribute("value", "0.08")

    with player.page.expect_event("requestfailed"):
        player["review-cancel"].click()
    expect(player["review-start"]).to_be_focused()
    expect(player["review-summary"]).to_be_hidden()


def test_the_move_list_steps_by_tap_and_by_arrow_keys(visit_both):
    player = visit_both(game={"moves": RECORD_MOVES[:6]})
    positions = Game(moves=RECORD_MOVES[:6]).positions
    player.tool("moves")
    expect(player["move-list"].get_by_role("listitem")).to_have_text(
        ["1.a3–a4d4–d5", "2.c3–c4d5–c5", "3.c2–c3c5–b5"]
    )
    player["move-list"].get_by_text("c3–c4").click()
    assert player.shows(positions[3])
    for key, ply in [("ArrowLeft", 2), ("ArrowLeft", 1), ("ArrowRight", 2)]:
        player.page.keyboard.press(key)
        assert player.shows(positions[ply])
    expect(player["move-list"].locator("[aria-current=true]")).to_be_focused()
    expect(player.status).to_have_text("Position 2 of 6")

    player.wait().move("g3-g4")
    assert player.press("go-first").shows(positions[0])
    assert player.press("go-last").shows(positions[6])
    assert player.game().moves == RECORD_MOVES[:6]
