"""The review of a game, and learning from its mistakes."""

import re

from playwright.sync_api import expect

from foxgeese import Engine, Game
from tests.browser.drills import asks, solve, tap_twice
from tests.browser.positions import RECORD_MOVES, TRAP_IN_ONE, WON

REVIEWING = re.compile("/(analysis|review)$")
# The geese can trap the fox at once. They shuffle instead, on the last quiet ply, and draw.
MISSED_WIN = {
    "position": TRAP_IN_ONE.replace(" 0", " 59"),
    "moves": ["d6-e6"],
    "result": {"winner": None, "reason": "quiet-limit"},
}
# One capture wins, and the geese offer it at once.
GIVEN_AWAY = {
    "rules": "min-geese=13",
    "moves": ["c3-c4", "d4xb4"],
    "opponent": "medium",
    "result": {"winner": "fox", "reason": "too-few-geese"},
}


def reviewed(player):
    player.answer("Review")
    expect(player["review-control"]).to_have_text("Review again")
    return player["marks"].get_by_role("listitem")


def test_the_page_marks_what_the_library_does(visit_both):
    player = visit_both(game=WON)
    marks = [move for move in Engine().review(Game(moves=RECORD_MOVES)) if move.mark]
    assert any(move.side == "fox" for move in marks)
    marks.sort(key=lambda move: move.side != "geese")
    names = [f"{move.move.replace('-', '–')} · {move.mark.title()}" for move in marks]
    expect(reviewed(player)).to_contain_text(names)
    heights = player["graph"].locator(".curve").get_attribute("d").split()[1::2]
    assert len(set(heights)) > 3


def test_a_mark_plays_its_line_out_and_play_goes_on_from_before_it(visit):
    player = visit(game=GIVEN_AWAY)
    mark = reviewed(player).get_by_role("button").first
    expect(mark).to_contain_text("1. c3–c4 · Blunder")
    why = mark.locator("span").inner_text()
    mark.click()
    expect(player["place"]).to_contain_text("Position 0 of 2")
    expect(player.note).to_contain_text(why)
    expect(player.page.locator(".fg-marks .arrow")).to_have_count(1)
    expect(player.point("b4")).to_have_attribute("data-piece", "fox")
    expect(player.note).to_contain_text(why)

    player["play-on"].click()
    game = player.new_game().saved()
    assert (game["moves"], game["origin"]) == ([], "branch")
    assert game["seats"] == player.stored("games")["saved"]["seats"]


def test_a_move_made_during_the_playback_ends_it_and_is_tried(visit):
    player = visit(game=GIVEN_AWAY, locale="en")  # a profile of its own, for the clock
    marks = reviewed(player)
    player.page.clock.install()
    player.page.clock.pause_at("2030-01-01")
    marks.get_by_role("button").first.click()
    expect(player["place"]).to_contain_text("Position 0 of 2")
    player.wait().play("g3-g4")
    player.page.clock.resume()
    player.page.clock.run_for(5000)
    assert player.shows(Game(moves=["g3-g4"]).position)


def test_a_missed_chance_shows_the_line_that_was_missed(visit):
    player = visit(game=MISSED_WIN)
    reviewed(player).get_by_role("button").first.click()
    expect(player.point("c6")).to_have_attribute("data-piece", "goose")
    expect(player.note).to_contain_text("Better was d6–c6.")


def test_the_reviews_move_is_tried_with_the_review_in_place_and_then_played_on(visit):
    player = visit(game=GIVEN_AWAY)
    marks = reviewed(player)
    summary = player["review-summary"].inner_text()
    marks.get_by_role("button", name="Try").first.click()
    expect(player["place"]).to_contain_text("Trying a line")
    expect(player["review-summary"]).to_have_text(summary)

    player.wait()["play-on"].click()
    game = player.new_game().saved()
    assert (game["inherited"], game["seats"]) == (1, player.stored("games")["saved"]["seats"])

    expect(player.back()["review-summary"]).to_have_text(summary)
    with player.page.expect_request("**/review"):
        player["review-control"].click()
    expect(player["review-control"]).to_have_text("Review again")


def test_learning_from_a_mistake_refuses_bad_moves_and_takes_any_good_one(visit_both):
    player = visit_both(game=GIVEN_AWAY)
    reviewed(player)
    before = player.stored("games")
    player["practise"].click()
    expect(asks(player)["standing"]).to_have_text("Mistake 1 of 1")
    for move, jump in ("c3-c4", "d4xb4"), ("e3-e4", "d4xf4"):
        player.play(move)
        expect(player.status).to_have_text("Not that one")
        assert player.shows(Game(moves=[move, jump]).position)
        assert player.answer("Try again").shows(Game().position)
    for move in ("b3-b4", "f3-f4"):
        player.play(move)
        expect(player.status).to_have_text("Well done!")
        asks(player.reload())

    solve(player)
    player.answer("Done")
    expect(player["marks"]).to_be_visible()
    assert player.stored("games") == before


def test_a_double_tap_on_try_again_does_not_skip_the_mistake(visit):
    player = visit(game=GIVEN_AWAY, tap_guards=True)
    reviewed(player)
    player["practise"].click()
    expect(player.page.locator(".tap-shield")).to_have_count(0)
    asks(player).play("c3-c4")
    expect(asks(tap_twice(player, "Try again"))["standing"]).to_have_text("Mistake 1 of 1")


def test_a_review_can_be_cancelled_and_an_earlier_one_stands(visit):
    player = visit(game=GIVEN_AWAY)
    control = player["review-control"]
    player.page.route(REVIEWING, lambda route: None)
    player.answer("Review")
    expect(player["review-summary"]).to_have_text("Reviewed 0 of 2…")
    with player.page.expect_event("requestfailed"):
        control.click()
    expect(control).to_have_text("Review the whole game")
    expect(control).to_be_focused()

    player.page.unroute(REVIEWING)
    control.click()
    expect(control).to_have_text("Review again")
    player.page.route(REVIEWING, lambda route: None)
    control.click()
    expect(control).to_have_text("Cancel")
    control.click()
    expect(player["marks"].get_by_role("listitem")).to_have_count(1)
