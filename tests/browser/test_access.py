"""Keyboard, screen reader, themes and sound."""

from playwright.sync_api import expect

from tests.browser.positions import RECORD_MOVES


def focused_point(player):
    return player.page.evaluate("document.activeElement.dataset.point")


def walk(player, here, there):
    """Presses arrows along the way between two points, which never leaves the cross."""
    across = ord(there[0]) - ord(here[0])
    up = int(there[1]) - int(here[1])
    sideways = ["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across)
    lengthways = ["ArrowUp" if up > 0 else "ArrowDown"] * abs(up)
    for key in sideways + lengthways if here[1] in "345" else lengthways + sideways:
        player.page.keyboard.press(key)
    return there


def tab_to_board(player):
    for _ in range(7):
        player.page.keyboard.press("Tab")
    return focused_point(player)


def test_arrows_reach_every_point_and_each_has_a_name(visit):
    player = visit()
    here = tab_to_board(player)
    pieces = player.pieces()
    points = player.marked("")
    assert len(points) == 33
    for point in points:
        here = walk(player, here, point)
        label = player.page.evaluate("document.activeElement.getAttribute('aria-label')")
        assert label == f"{point}, {pieces.get(point, 'empty')}"


def test_a_whole_game_by_keyboard_is_spoken(visit):
    player = visit(settings={"opponent": "human"})
    here = tab_to_board(player)
    for move in RECORD_MOVES:
        for point, key in ((move[:2], "Enter"), (move[3:], "Space")):
            here = walk(player, here, point)
            player.page.keyboard.press(key)
        assert focused_point(player.wait()) == here

    live = "[aria-live=polite], [role=status], [role=alert]"
    expect(player.page.locator(live)).to_have_count(1)
    assert player.speech.locator("p").all_text_contents()[-3:] == [
        "Fox from a4 to b4. Geese to move",
        "Goose from a3 to a4.",
        "The fox is trapped and cannot move. The geese win",
    ]


def test_the_computers_move_is_spoken_and_the_focus_stays(visit):
    player = visit(game={"position": "3/3/7/3F3/GGGG1GG/3/GGG g 0", "opponent": "hard"})
    player.point("a3").press("Enter")
    expect(player.point("a4")).to_have_attribute("aria-label", "a4, empty, can move here")
    player.point("a4").press("Enter")
    expect(player.speech).to_contain_text("Fox from d4 to d2, capturing the goose on d3.")
    assert focused_point(player) == "a4"


def test_letter_keys_work_but_not_in_a_text_box_or_when_turned_off(visit):
    player = visit(game={"moves": RECORD_MOVES[:4]})
    player.more("share")
    player["record-text"].press_sequentially("unfurl h")
    player["record-text"].press("ArrowLeft")
    player.close_sheet()
    assert len(player.game().moves) == 4
    assert player.centre("d1")[1] > player.centre("d7")[1]
    expect(player.status).to_have_text("Your turn")

    for key, plies in (("u", 2), ("r", 4)):
        player.point("d3").press(key)
        assert len(player.wait().game().moves) == plies
    player["to-settings"].click()
    player["shortcuts"].uncheck()
    player.page.keyboard.press("Escape")
    expect(player["sheet"]).to_be_hidden()
    player.page.keyboard.press("u")
    assert len(player.game().moves) == 4


def test_letter_keys_work_on_a_cyrillic_layout(visit):
    player = visit(game={"moves": RECORD_MOVES[:4]})
    devtools = player.page.context.new_cdp_session(player.page)
    for key, code, plies in (("г", "KeyU", 2), ("к", "KeyR", 4)):
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        assert len(player.wait().game().moves) == plies


def test_the_theme_follows_the_system_until_one_is_chosen(visit):
    player = visit(color_scheme="dark")
    root = player.page.locator("html")
    expect(root).to_have_css("color-scheme", "dark")
    player["to-settings"].click()
    player.choose("theme", "light")
    expect(root).to_have_css("color-scheme", "light")
    player.reload()
    expect(root).to_have_css("color-scheme", "light")


def test_sounds_are_off_until_asked_for(visit):
    count = """window.tones = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (time) { tones += 1; start.call(this, time); };"""
    player = visit(settings={"opponent": "human"})
    player.page.evaluate(f"() => {{ {count} }}")
    player.play("c3-c4")
    assert player.page.evaluate("tones") == 0
    player["to-settings"].click()
    player["sounds"].check()
    player.close_sheet()
    player.play("d4-d5")
    assert player.page.evaluate("tones") == 1


def test_the_keyboard_goes_on_from_a_new_screen_and_from_a_closed_sheet(visit):
    player = visit()
    player["new-game"].press("Enter")
    expect(player["sheet"].locator(":focus")).to_have_count(1)
    player.page.keyboard.press("Escape")
    expect(player["new-game"]).to_be_focused()
    player["to-rules"].press("Enter")
    expect(player["screen"]).to_be_focused()
