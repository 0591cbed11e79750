"""The Analyse screen: trying moves, and the engine's live view of them."""

import re

import pytest
from playwright.sync_api import expect

from foxgeese import Game, Position
from tests.browser.positions import RECORD_MOVES, TRAP_IN_ONE, TRAP_IN_TWO, WON

SAVED = "/#analysis=saved"


def depth(player):
    return int(re.search(r"Depth (\d+)", player["depth"].inner_text())[1])


def variations(player):
    """The moves of each line beside the game's own."""
    return player.page.locator(".variation").evaluate_all(
        """(lines) => lines.map((line) => [...line.querySelectorAll(":scope > [data-move]")]
            .map(({ dataset }) => dataset.move))"""
    )


def test_analysis_values_every_move_and_points_at_the_best(visit_both):
    player = visit_both(SAVED, game={"position": TRAP_IN_ONE})
    moves = Position.parse(TRAP_IN_ONE).legal_moves
    rows = player["verdicts"].get_by_role("button")
    expect(rows).to_have_count(4)
    expect(player.page.locator(".fg-marks .arrow")).to_have_attribute("data-move", "d6-c6")
    expect(player.page.locator(".fg-marks .verdict")).to_have_count(3)
    expect(player.press("all-moves")["verdicts"].get_by_role("button")).to_have_count(len(moves))
    assert sorted(rows.evaluate_all("(rows) => rows.map((row) => row.dataset.move)")) == moves
    expect(rows.first).to_have_text("+ d6–c6 Trap in 1 It traps the fox.")
    expect(player.status).to_have_text("Trap in 1")
    rows.first.click()
    expect(player.note).to_contain_text("The fox is trapped")


def test_a_first_visit_shows_the_start_and_marks_estimates(visit):
    player = visit(settings={"rules": "diagonals"}).tab("analysis")
    rows = player["verdicts"].get_by_role("button")
    expect(rows.filter(has_text="Likely a")).to_have_count(4)
    expect(player.page.locator(".verdict.estimate")).to_have_count(3)
    expect(player["analysis-summary"]).to_contain_text("estimates")
    assert player.shows(Game().position)
    player.tab("play")
    expect(player.page.locator(".fg-marks > *")).to_have_count(0)
    assert player.saved()["aided"] is False


def test_tried_lines_are_a_tree_that_outlasts_a_reload_and_another_screen(visit):
    player = visit(SAVED, game=WON)
    before = player.stored("games")
    first, second = ["g3-g4", "d4-d5", "g4-g5"], ["e3-e4"]
    player.press("go-first").play(*first)
    expect(player["place"]).to_have_text("Trying a line")
    player.press("go-first").play(*second)
    player.press("go-back")
    expect(player["verdicts"].locator("[data-move=a3-a4]")).to_contain_text("Played in the game")
    expect(player["verdicts"].locator("[data-move=e3-e4]")).to_contain_text("Tried")
    player.play("g3-g4")
    assert player.press("go-last").shows(Game(moves=first).position)

    for leave in (
        player.reload,
        lambda: player.tab("games").back(),
        lambda: player.tab("analysis"),
    ):
        leave()
        assert variations(player) == [first, second]
        assert player.shows(Game(moves=first).position)
    assert player.stored("games") == before

    player.page.locator(".variation").first.get_by_label("Delete the line from g3–g4").click()
    assert variations(player) == [second]
    assert player.wait().press("go-last").shows(Game(moves=RECORD_MOVES).position)
    player.notices.get_by_role("button", name="Undo").click()
    assert variations(player) == [second, first]


def test_a_tried_line_is_shared_and_played_as_a_game_of_its_own(visit):
    player = visit(SAVED, game={"moves": RECORD_MOVES[:2], "opponent": "medium"})
    expect(player["play-on"]).to_have_text("Play on")
    player.play("g3-g4")
    player.more("share")
    expect(player["record-text"]).to_have_value(re.compile(r"2\. g3-g4"))
    player.close_sheet()["play-on"].click()
    game = player.new_game().saved()
    assert (game["origin"], game["moves"][:3]) == ("branch", [*RECORD_MOVES[:2], "g3-g4"])
    assert game["seats"]["fox"]["level"] == "medium"
    saved = player.stored("games")["saved"]
    assert (saved["moves"], saved["aided"]) == (RECORD_MOVES[:2], True)


def test_the_tab_follows_the_game_and_holds_the_engine_back_until_asked(visit):
    player = visit()
    player.play("a3-a4")
    player.tab("analysis")
    expect(player["show-engine"]).to_be_visible()
    expect(player.page.locator(".fg-marks > *")).to_have_count(0)
    player.press("go-first").play("g3-g4")
    assert player.tab("play").saved()["aided"] is False

    player.play("b3-b4")
    played = player.game().position
    assert player.tab("analysis").shows(played)
    assert variations(player) == [["g3-g4"]]
    player["show-engine"].click()
    expect(player.page.locator(".fg-marks .arrow")).to_have_count(1)
    assert player.press("play-on").saved()["aided"] is True


def test_go_deeper_deepens_live_and_stop_keeps_what_was_found(visit_both):
    player = visit_both(SAVED, game={"moves": RECORD_MOVES[:6]})
    control = player["analysis-control"]
    expect(control).to_have_text("Go deeper")
    first = depth(player)
    control.click()
    expect(control).to_have_text("Stop")
    expect(player["depth"]).not_to_have_text(f"Depth {first}")
    control.evaluate("(button) => button.innerText === 'Stop' && button.click()")
    expect(control).to_have_text("Go deeper")
    reached = depth(player)
    assert reached > first
    player.press("go-back").press("go-forward")
    assert depth(player) >= reached
    legal = Game(moves=RECORD_MOVES[:6]).legal_moves
    expect(player["verdicts"].locator("button")).to_have_count(len(legal))


def test_a_tapped_line_is_stepped_through(visit):
    player = visit(SAVED, game={"position": TRAP_IN_TWO})
    best = player["verdicts"].get_by_role("button").first
    expect(best).to_contain_text("Trap in 2")
    best.click()
    expect(player.page.locator(".variation [data-move]")).to_have_count(3)
    expect(player.status).to_have_text("Trap in 1")
    player.press("go-forward").page.keyboard.press("ArrowRight")
    expect(player.note).to_contain_text("The fox is trapped")


def test_leaving_the_screen_ends_the_search(visit):
    player = visit("/#analysis")
    expect(player["analysis-control"]).to_have_text("Go deeper")
    with player.page.expect_response("**/analysis"):
        player["analysis-control"].click()
    with player.page.expect_event("requestfailed"):
        player.tab("games")


@pytest.mark.parametrize(("width", "height"), [(390, 664), (1280, 800)])
def test_the_board_and_what_is_said_of_it_stay_in_view(visit, width, height):
    player = visit(SAVED, game=WON, viewport={"width": width, "height": height})
    player.press("go-back")
    player["analysis-summary"].scroll_into_view_if_needed()
    for part in ("board", "note", "go-back"):
        expect(player[part]).to_be_in_viewport(ratio=0.99)
    assert (player.page.evaluate("scrollY") > 0) == (width < height)
