"""Hints, marks on geese in danger, and the move list."""

import pytest
from playwright.sync_api import expect

from foxgeese import Game
from tests.browser.positions import LAST_GOOSE, RECORD_MOVES, TRAP_IN_TWO


def test_a_hint_gives_the_idea_and_then_the_move_with_its_reason(visit_both):
    player = visit_both(game={"position": TRAP_IN_TWO})
    arrow = player.page.locator(".fg-marks .arrow")
    for reason, ask_again in [
        ("It traps the fox within 2 moves.", lambda: player.answer("Show the move")),
        ("It traps the fox.", player["hint"].click),
    ]:
        player["hint"].click()
        expect(player["note-action"]).to_have_text("Show the move")
        expect(player.note).to_contain_text("trap")
        expect(player.note).not_to_contain_text("–")
        expect(arrow).to_have_count(0)
        ask_again()
        expect(player.note).to_contain_text(reason)
        player.play(arrow.get_attribute("data-move"))
    expect(player.status).to_have_text("You win!")


@pytest.mark.parametrize(("level", "at_first"), [("1", True), ("3", True), ("4", False)])
def test_geese_in_danger_are_marked_at_the_lowest_levels_or_on_request(visit, level, at_first):
    player = visit(game={"position": f"{LAST_GOOSE} g 0", "opponent": level})
    for is_marked in (at_first, not at_first):
        assert player.reload().marked(".threatened") == ["d3"] * is_marked
        name = "d3, goose, in danger" if is_marked else "d3, goose"
        expect(player.point("d3")).to_have_attribute("aria-label", name)
        with player.settings():
            player.page.get_by_label("Mark geese in danger").click()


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
