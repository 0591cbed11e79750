"""Solves what a lesson or a puzzle asks."""

from playwright.sync_api import expect


def asks(player):
    """Waits until an exercise is on the board."""
    expect(player.page.locator(".drill.asking")).to_be_visible()
    return player


def hinted_move(player):
    arrow = player.page.locator(".fg-marks .arrow")
    while "Hint:" not in player.note.inner_text():
        player.page.keyboard.press("h")
    return arrow.get_attribute("data-move") if arrow.count() else "stop"


def solve(player):
    while not player.page.locator(".drill.solved").count():
        move = hinted_move(player)
        if move == "stop":
            player.answer("Stop here")
        else:
            player.play(move)


def tap_twice(player, label):
    """Waits out the last tap's guard first."""
    expect(player.page.locator(".tap-shield")).to_have_count(0)
    player.page.get_by_role("button", name=label, exact=True).dblclick(delay=50)
    return player.wait()
