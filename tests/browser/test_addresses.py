"""The address says where the player is, and a double tap does one thing."""

from playwright.sync_api import expect

from tests.browser.player import entries, saved_score
from tests.browser.positions import LAST_GOOSE, RECORD_MOVES

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


def current_tab(player):
    return player.page.locator("[data-tab][aria-current=page]")


def test_back_forward_and_a_reload_go_through_the_screens(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    names = ["learn", "games", "analysis", "rules"]
    for name in names:
        assert player.tab(name).tab(name).address.partition("=")[0] == f"#{name}"
    expect(current_tab(player.reload())).to_have_attribute("data-tab", "rules")
    expect(player.page.locator("[data-point]")).to_have_count(0)

    for name in ["analysis", "games", "learn", "play"]:
        expect(current_tab(player.back())).to_have_attribute("data-tab", name)
    assert (player.address, player.game().moves) == ("", RECORD_MOVES[:2])
    player.page.go_forward()
    expect(current_tab(player)).to_have_attribute("data-tab", "learn")


def test_back_closes_a_sheet_and_a_closed_sheet_leaves_no_step_behind(visit):
    player = visit("/#rules").tab("play")
    for button, address in [("new-game", "#new"), ("to-settings", "#settings"), ("more", "")]:
        player[button].click()
        assert player.address == address
        expect(player.reload()["sheet"]).to_be_visible()
        expect(player.back()["sheet"]).to_be_hidden()
        player[button].click()
        player.page.keyboard.press("Escape")
        player.page.wait_for_function("() => !history.state.sheet")
    player.new_game()
    assert player.address.startswith("#play=")
    assert player.back().address == ""
    assert player.back().address == "#rules"


def test_a_sheets_address_opens_it_over_a_game(visit):
    player = visit("/#new")
    expect(player["start"]).to_be_visible()
    assert player.close_sheet().address == ""
    expect(player.status).to_have_text("Your turn")


def test_a_game_has_its_address_and_one_that_is_not_here_says_so(visit, server):
    player = visit("/#play=saved", game={"moves": RECORD_MOVES[:2]})
    assert (player.address, player.game().moves) == ("#play=saved", RECORD_MOVES[:2])
    player.open(f"{server.url}/#play=other")
    expect(player["trouble"]).to_contain_text("not in this browser")


def test_a_game_with_no_move_survives_a_reload(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]}).new_game(opponent="hard")
    blank = player.saved()
    assert player.reload().saved() == blank == player.tab("rules").tab("play").saved()


def test_a_language_chosen_in_a_sheet_is_the_address_of_every_screen(visit, server):
    player = visit("/en/").tab("rules")
    with player.settings():
        player["language"].select_option("tr")
        expect(player["sheet-title"]).to_have_text("Ayarlar")
    assert player.page.url == f"{server.url}/tr/#rules"
    assert player.back().page.url == f"{server.url}/tr/"
    expect(player.reload().status).to_have_text("Sıra sende")


def tap_twice(player, target):
    box = target.bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_two_taps_on_undo_after_a_third_loss_are_two_undos(visit):
    losses = {n: saved_score("medium", "geese", "fox", date=n + 1) for n in range(2)}
    moves = ["a3-a4", "d4-d5", "a4-a5", "d5-d4", "g3-g4", "d4xd2"]
    game = {"position": f"{LAST_GOOSE} g 0", "moves": moves, "opponent": "medium"}
    player = visit(game=game, stored=entries("score", losses), tap_guards=True, **SMALL_PHONE)
    expect(player["result"]).to_contain_text("Try Level 4")
    tap_twice(player, player["undo"])
    assert player.wait().game().moves == moves[:2]
    expect(player["opponent"]).to_have_text("Medium")


def test_the_second_tap_does_not_reach_what_the_first_has_brought_up(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]}, tap_guards=True, **SMALL_PHONE)
    # The guard lasts for a fixed time, which a busy machine must not use up between the taps.
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60_000)
    for button, sheet in [("more", "More"), ("resign", "Give up this game?")]:
        tap_twice(player, player[button])
        expect(player["sheet-title"]).to_have_text(sheet)
        player.page.clock.run_for(500)
    tap_twice(player, player["cancel"])
    expect(player["sheet"]).to_be_hidden()
    assert (player.address, player.saved()["finished"]) == ("", False)


def test_a_button_that_has_just_appeared_ignores_a_tap(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]}, tap_guards=True)
    takes_taps = """async () => {
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
        await null;
        const button = document.querySelector(".message .answers button");
        const atFirst = getComputedStyle(button).pointerEvents;
        await button.getAnimations()[0].finished;
        return [atFirst, getComputedStyle(button).pointerEvents];
    }"""
    assert player.page.evaluate(takes_taps) == ["none", "auto"]
