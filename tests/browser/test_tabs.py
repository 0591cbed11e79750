"""The same browser's other tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import stored_games
from tests.browser.positions import RECORD_MOVES, TRAP_IN_ONE

ASLEEP = """for (const type of ["storage", "visibilitychange"]) {
    addEventListener(type, (event) => window.isAwake || event.stopImmediatePropagation(), true);
}"""


def test_a_tab_catches_up_with_moves_made_in_another(visit):
    first = visit()
    first.play("a3-a4")
    second = first.second_tab()
    second.play("g3-g4")
    moves = second.game().moves
    expect(first.point("g4")).to_have_attribute("data-piece", "goose")
    expect(first.status).to_have_text("Your turn")

    first.wait().play(first.game().legal_moves[0])
    assert (first.game().moves[:4], len(first.game().moves)) == (moves, 6)


def test_a_tab_that_slept_through_the_moves_erases_none(visit):
    first = visit(game={"opponent": "human"}, script=ASLEEP)
    first.second_tab().play(*RECORD_MOVES[:4])
    first.page.wait_for_function("() => Object.values(localStorage).join().includes('d5-c5')")
    first.move("g3-g4")
    expect(first.notices).to_contain_text("gone on in another tab")
    expect(first.point("c5")).to_have_attribute("data-piece", "fox")
    assert first.wait().game().moves == RECORD_MOVES[:4]


def test_a_tab_takes_over_the_reply_from_one_that_was_closed(visit):
    first = visit()
    second = first.second_tab()
    second.page.route("**/best-move", lambda route: None)
    second.move("a3-a4")
    expect(first.status).to_have_text("The fox is thinking…")
    second.page.close()
    assert len(first.wait().game().moves) == 2


def test_settings_and_a_blank_game_follow(visit):
    first = visit()
    second = first.second_tab()
    second["opponent"].select_option("Medium")
    second.wait().choose("side", "fox")
    with second.settings():
        second.choose("theme", "dark")
    second.compute_on("device")
    second.speak("nb")

    expect(first.status).to_have_text("Din tur")
    expect(first.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(first["privacy"]).to_contain_text("Ingen trekk")
    expect(first["opponent"]).to_have_value("medium")
    expect(first.page.locator("[name=side][value=fox]")).to_be_checked()
    assert first.saved() == second.saved()


@pytest.mark.parametrize("is_told", [True, False])
def test_a_slow_tab_follows_one_blank_game_after_another(visit, is_told):
    first = visit(script=ASLEEP)
    first.page.evaluate("window.isAwake = true")
    second = first.second_tab()
    held = []
    first.page.route("**/state", lambda route: held.append(route))
    second["opponent"].select_option("Medium")
    first.wait("loading")
    first.page.evaluate("(isAwake) => { window.isAwake = isAwake; }", is_told)
    second.wait().choose("side", "fox")
    moves = second.wait().saved()["moves"]
    first.page.wait_for_function(
        "(move) => Object.values(localStorage).join().includes(move)", arg=moves[0]
    )
    first.page.unroute("**/state")

    expect(first.page.locator("[name=side][value=fox]")).to_be_checked()
    assert held
    assert list(first.wait().stored("game").values()) == [first.saved()] == [second.saved()]


def test_a_game_finished_in_one_tab_is_finished_in_the_other_and_scored_once(visit):
    first = visit(game={"position": TRAP_IN_ONE})
    second = first.second_tab()
    first.play("d6-c6")
    expect(second.status).to_have_text("You win!")
    second.wait().press("undo").play("d6-c6")
    assert second.scores() == {"easy geese": [1, 0, 0]}


def test_two_tabs_each_keep_a_game_of_their_own_and_score_both(visit):
    other = stored_games({"id": "other", "moves": RECORD_MOVES[:2]})
    first = visit(game={"moves": RECORD_MOVES[:-1]}, stored=other)
    second = first.second_tab()
    second.tool("records")
    second["recent-games"].get_by_role("button").first.click()
    second.wait().tool("moves")
    assert first.reload().saved()["id"] == "saved"

    first.play(RECORD_MOVES[-1])
    second.press("resign").answer("Yes, resign").tool("scores")
    expect(second.page.locator("[data-board='easy geese'] td")).to_have_text(["1", "1", "0"])
