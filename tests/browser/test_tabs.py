"""The same browser's other tabs."""

from playwright.sync_api import expect

from tests.browser.player import Player, stored_games
from tests.browser.positions import RECORD_MOVES, TRAP_IN_ONE

ASLEEP = """
    addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);
    BroadcastChannel.prototype.postMessage = () => {};
"""


def test_a_tab_catches_up_with_moves_and_settings_of_another(visit):
    first = visit()
    first.play("a3-a4")
    second = first.second_tab()
    second.play("g3-g4")
    moves = second.game().moves
    expect(first.point("g4")).to_have_attribute("data-piece", "goose")
    expect(first.status).to_have_text("Your turn")
    first.wait().play(first.game().legal_moves[0])
    assert (first.game().moves[:4], len(first.game().moves)) == (moves, 6)

    with second.settings():
        second.choose("theme", "dark")
        second.choose("mode", "device")
        second["language"].select_option("nb")
    expect(first.status).to_have_text("Din tur")
    expect(first.page.locator("html")).to_have_attribute("data-theme", "dark")
    with first.settings():
        expect(first["mode-detail"]).to_contain_text("Ingen trekk")


def test_a_tab_that_slept_through_the_moves_erases_none(visit):
    first = visit(game={"opponent": "human"}, script=ASLEEP)
    second = first.second_tab()
    second.play(*RECORD_MOVES[:4])
    assert second.game().moves == RECORD_MOVES[:4]
    first.move("g3-g4")
    expect(first.notices).to_contain_text("gone on in another tab")
    expect(first.point("c5")).to_have_attribute("data-piece", "fox")
    assert first.wait().game().moves == RECORD_MOVES[:4]


def test_a_tab_takes_over_the_reply_from_one_that_was_closed(new_context, server):
    context = new_context()
    context.clock.install()
    first = Player(context.new_page()).open(server.url)
    second = first.second_tab()
    second.page.route("**/best-move", lambda route: None)
    second.move("a3-a4")
    expect(first.status).to_have_text("The fox is thinking…")
    second.page.close()
    first.page.clock.fast_forward(2500)
    assert len(first.wait().game().moves) == 2


def test_a_game_finished_in_one_tab_is_finished_in_the_other_and_scored_once(visit):
    first = visit(game={"position": TRAP_IN_ONE})
    second = first.second_tab()
    first.play("d6-c6")
    expect(second.status).to_have_text("You win!")
    second.wait().press("undo").play("d6-c6")
    assert second.scores() == {"easy geese": [1, 0, 0]}


def test_two_tabs_each_keep_a_game_of_their_own_and_share_the_scores(visit):
    other = stored_games({"id": "other", "moves": RECORD_MOVES[:2]})
    first = visit(game={"moves": RECORD_MOVES[:-1]}, stored=other)
    second = first.second_tab().tab("games")
    second.page.locator("[data-game=other] a").click()
    second.wait().resign().tab("games")
    assert first.reload().tab("games").tab("play").saved()["id"] == "saved"

    first.play(RECORD_MOVES[-1])
    expect(second.page.locator("[data-board='easy geese'] td")).to_have_text(["1", "1", "0"])
