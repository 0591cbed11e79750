"""Hints, analysis, review and the move list, on both backends."""

from playwright.sync_api import expect

from foxgeese import Game, Position
from tests.browser.positions import LAST_GOOSE, RECORD_MOVES, TRAP_IN_ONE, TRAP_IN_TWO

# The geese can trap the fox at once. They shuffle instead, on the last quiet ply, and draw.
MISSED_WIN = {"position": TRAP_IN_ONE.replace(" 0", " 59"), "moves": ["d6-e6"]}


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
    expect(player.status).to_have_text("You win!")

    player.press("new-game")
    expect(rows).to_have_count(6)
    expect(rows.filter(has_text="Likely")).to_have_count(6)
    expect(player.page.locator(".verdict.estimate")).to_have_count(6)
    expect(player["analysis-summary"]).to_contain_text("estimates")
    player.page.locator("[data-opens=analysis]").click()
    expect(player.page.locator(".verdict")).to_have_count(0)


def test_a_move_tried_in_an_earlier_position_leaves_the_game_as_it_was(visit):
    player = visit(game={"moves": RECORD_MOVES})
    player.tool("analysis")
    player.press("go-first").play("g3-g4")
    assert (player.game().moves, player.saved()["scoredAs"]) == (["g3-g4"], None)
    player.press("note-answer")
    assert player.game().moves == RECORD_MOVES


def test_review_finds_the_move_that_changed_the_result(visit_both):
    player = visit_both(game=MISSED_WIN | {"finished": True})
    player.page.get_by_role("button", name="Review", exact=True).click()
    expect(player["review-summary"]).to_have_text("One move changed the result.")
    expect(player["graph"]).to_be_visible()
    turning_point = player["turning-points"].get_by_role("listitem")
    expect(turning_point).to_contain_text("1. d6–e6The geese let a win slip to a draw.")
    expect(turning_point).to_contain_text("Better: d6–c6")

    turning_point.get_by_role("button").first.click()
    expect(player.page.locator(".fg-marks .arrow")).to_have_attribute("data-move", "d6-c6")
    turning_point.get_by_role("button", name="Play from here").click()
    player.wait().play("d6-c6")
    expect(player.status).to_have_text("You win!")
    assert player.scores() == {}


def test_review_shows_progress_and_can_be_cancelled(visit):
    player = visit(game={"moves": RECORD_MOVES})
    asked = []
    player.page.route(
        "**/analysis", lambda route: asked.append(route) or len(asked) > 2 or route.continue_()
    )
    player["note-action"].click()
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
