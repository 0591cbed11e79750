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
        expect(player.page.get_by_role("button", name="Show the move")).to_be_visible()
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

    def check(is_marked):
        assert player.marked(".threatened") == ["d3"] * is_marked
        name = "d3, goose, in danger" if is_marked else "d3, goose"
        expect(player.point("d3")).to_have_attribute("aria-label", name)

    check(at_first)
    with player.settings():
        player.page.get_by_label("Mark geese in danger").click()
    player.reload()
    check(not at_first)


def test_an_earlier_move_is_left_for_the_live_game(visit):
    player = visit(game={"moves": RECORD_MOVES[:4]})
    player.page.keyboard.press("ArrowLeft")
    expect(player.status).to_have_text("Position 3 of 4")
    expect(player.press("to-game").status).to_have_text("Your turn")
    player.play("g3-g4")
    assert len(player.game().moves) == 6


def test_the_move_list_steps_by_tap_and_by_arrow_keys(visit_both):
    player = visit_both(game={"moves": RECORD_MOVES[:6]})
    positions = Game(moves=RECORD_MOVES[:6]).positions
    moves = player.page.locator(".move-list")
    expect(moves.get_by_role("listitem")).to_have_text(
        ["1.a3–a4d4–d5", "2.c3–c4d5–c5", "3.c2–c3c5–b5"]
    )
    moves.get_by_text("c3–c4").click()
    assert player.shows(positions[3])
    for key, ply in [("ArrowLeft", 2), ("ArrowLeft", 1), ("ArrowRight", 2)]:
        player.page.keyboard.press(key)
        assert player.shows(positions[ply])
    expect(moves.locator("[aria-current=true]")).to_be_focused()
    expect(player.status).to_have_text("Position 2 of 6")

    player.wait().move("g3-g4")
    assert player.press("go-first").shows(positions[0])
    assert player.press("to-game").shows(positions[6])
    assert player.game().moves == RECORD_MOVES[:6]
