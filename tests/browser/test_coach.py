"""The coach, and the end of dead games."""

from playwright.sync_api import expect

from foxgeese import Position
from tests.browser.positions import DEAD, FOX_BEHIND, ONE_WAY


def test_the_coach_is_chosen_with_the_game_and_counts_as_help(visit):
    player = visit()
    player["new-game"].click()
    player["coach"].check()
    player.new_game(opponent="hard").play("a3-a4")
    expect(player["heading"]).to_contain_text("Coach")
    game = player.saved()
    assert (game["coach"], game["aided"], len(game["moves"])) == (True, True, 2)

    player.new_game(opponent="person")
    assert "coach" not in player.saved()


def test_the_coach_holds_the_reply_shows_why_and_takes_the_move_back(visit_both):
    player = visit_both(game={"position": ONE_WAY, "opponent": "hard", "coach": True})
    player.play("e3-e4")
    expect(player.status).to_have_text("That lets the win go")
    expect(player.speech).to_contain_text("can no longer force a trap")
    expect(player.note).not_to_contain_text("e3–f3")

    player.reload().answer("Show why")
    expect(player.note).to_contain_text("Better was e3–f3")
    expect(player.point("f4")).to_have_attribute("data-piece", "none")
    assert player.saved()["moves"] == ["e3-e4"]

    assert player.answer("Take back").shows(Position.parse(ONE_WAY))
    player.play("e3-f3")
    expect(player.status).to_have_text("Your turn")


def test_the_player_may_play_on(visit):
    player = visit(game={"position": ONE_WAY, "opponent": "hard", "coach": True})
    player.play("e3-e4")
    player.answer("Play on")
    expect(player.status).to_have_text("Your turn")
    assert len(player.wait().saved()["moves"]) == 2


def test_a_dead_game_leads_back_to_the_win(visit_both):
    game = {"position": ONE_WAY, "opponent": "hard", "moves": DEAD}
    player = visit_both(game=game)
    expect(player.note).to_contain_text("Ten moves without progress")
    assert player.page.locator("#screen .answers button").count() == 2
    player.answer("Back to the win")
    expect(player.note).to_contain_text("not with e3–e4")
    assert player.shows(Position.parse(ONE_WAY))
    assert player.saved()["aided"]


def test_a_fox_behind_the_flock_has_escaped(visit_both):
    player = visit_both(game={"position": FOX_BEHIND, "moves": ["c5-c6", "d1-c1"]})
    expect(player.note).to_have_text("The fox has escaped behind the flock.")
    player.answer("End as a draw")
    expect(player.status).to_have_text("Draw")
    expect(player.note).to_have_text("The fox escaped behind the flock.")
    assert player.scores() == {"easy geese": [0, 0, 1]}


def test_the_review_says_where_the_win_went(visit):
    moves = ["g4-f4", "e3-e4", "f4-f3"]
    game = {"position": "3/3/5GG/1GGG2F/1GGGG2/1GG/GG1 f 0", "moves": moves}
    player = visit(
        "/#analysis=saved", game=game | {"result": {"winner": None, "reason": "agreement"}}
    )
    player.choose("pane", "review")
    expect(player["review-summary"]).to_contain_text("let the win go at move 2, about 21 moves")
