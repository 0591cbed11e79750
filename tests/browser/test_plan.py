"""The plan on the real board. tests/js/plan.test.js has its judge."""

import json

from playwright.sync_api import expect

from foxgeese import Game
from tests.browser.drills import asks, hinted_move, solve, tap_twice
from tests.browser.player import seat
from tools.plan.__main__ import PLAN

STORED = json.loads(PLAN.read_text("utf-8"))
MODEL = STORED["stages"][2]["line"].split()


def open_finish(visit, par, found=None, **options):
    """At the first of its starts."""
    player = visit(f"/#finish={par}", **options)
    script = "(memo) => history.replaceState({ ...history.state, memo }, '')"
    player.page.evaluate(script, {"seed": 0, "found": found})
    return asks(player.reload())


def test_the_model_game_is_stepped_through_and_leads_to_the_first_finish(visit):
    player = visit("/#learn")
    player.page.get_by_role("link", name="A model game").click()
    player.wait().play("a3-a4")
    expect(player.note).to_contain_text("goes on with b3–b4")
    player.play(MODEL[0])
    expect(player.press("go-forward").reload().note).to_contain_text("Fill the holes")
    assert player.shows(Game(moves=MODEL[:4]).position)
    assert player.press("go-back").shows(Game(moves=MODEL[:2]).position)
    while player["go-forward"].inner_text() == "Next":
        player.page.keyboard.press("ArrowRight")
    assert player.press("go-forward").address == "#finish=3"
    player.press("leave")
    expect(player.page.locator("#plan .suggested")).to_have_attribute("href", "#finish=3")


def test_the_best_stars_are_kept_and_a_hint_gives_the_idea_first(visit_both):
    player = open_finish(visit_both, 3)
    player.play("d6-d7", "d5-d6", "d6-e6")
    expect(player.status).to_contain_text("3 stars")

    asks(player.answer("New try"))
    expect(player.press("hint").note).to_contain_text("two stars at most")
    expect(player.press("hint").note).to_contain_text("Follow the fox up the top arm")
    expect(player.page.locator(".fg-marks .arrow")).to_have_count(0)
    solve(player)
    expect(player.reload().status).to_contain_text("2 stars")
    player.press("leave")
    expect(player.page.get_by_role("link", name="Finish in 3, 3 stars")).to_be_visible()


def test_a_lost_win_is_taken_back_and_a_double_tap_is_one_action(visit):
    player = open_finish(visit, 3, tap_guards=True)
    pieces = player.pieces()
    player.play("e5-e6")
    expect(player.note).to_contain_text("The win is gone")
    assert asks(tap_twice(player, "Try again")).pieces() == pieces


def test_a_reload_or_back_keeps_a_long_game_which_ends_with_an_offer_of_hard(visit):
    player = open_finish(visit, 28, {"played": MODEL[:-5], "solved": False})
    player.play(hinted_move(player))
    pieces = player.pieces()
    assert asks(player.reload()).pieces() == pieces
    expect(player.note).to_have_text("Good. 2 moves to go.")
    expect(player.press("skip")["standing"]).to_contain_text("0 moves made")
    expect(player.back()["standing"]).to_contain_text("26 moves made")
    solve(player)
    game = player.answer("Play Hard").new_game().saved()
    assert (game["seats"]["fox"], game["origin"]) == (seat("hard"), "new")
