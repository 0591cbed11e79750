"""Solves what a lesson or a puzzle asks."""

from playwright.sync_api import expect


def asks(player):
    """Waits until an exercise is on the board."""
    expect(player["leave-drill"]).to_be_visible()
    return player.wait()


def hinted_move(player):
    player["hint"].click()
    expect(player.page.locator(".fg-marks > *")).not_to_have_count(0)
    player["hint"].click()
    expect(player.note).to_contain_text("Hint:")
    arrows = player.page.locator(".fg-marks .arrow")
    return arrows.get_attribute("data-move") if arrows.count() else "stop"


def solve(player):
    while player.status.inner_text() != "Well done!":
        player.play(hinted_move(player))
