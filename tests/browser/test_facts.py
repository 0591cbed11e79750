"""A game's facts are its own, and the board says what the game counts for."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import seat
from tests.browser.positions import DATA, RECORD_MOVES, first

ALMOST_WON = {"moves": RECORD_MOVES[:-1]}
PROVED_LOSS = "GG1/G2/GG2GG1/2GGG1F/2G2G1/2G/3 f 28"


def shown_choice(player):
    side = player.page.locator("[name=side]:checked").input_value()
    return side, seat(player["opponent"].input_value())


def started_choice(player):
    seats = player.press("new-game").saved()["seats"]
    side = "geese" if seats["geese"]["kind"] == "person" else "fox"
    return side, seats["fox" if side == "geese" else "geese"]


def test_a_win_over_medium_stays_one_whatever_is_chosen_next(visit):
    player = visit(game=ALMOST_WON | {"opponent": "medium"})
    player.play(RECORD_MOVES[-1])
    won = player.saved()
    player["opponent"].select_option("Hard")
    expect(player["standing"]).to_have_text("Scored against: Medium")
    assert started_choice(player) == ("geese", seat("hard"))

    player.tool("records")
    player["recent-games"].get_by_role("button", name="Computer (Medium) You won").click()
    player.wait().tool("records")
    expect(player["record-text"]).to_have_value(re.compile(r'Fox "Computer \(Medium\)"'))
    player.press("undo").play(RECORD_MOVES[-1])
    assert player.stored("game")["saved"] == won
    assert player.scores() == {"medium geese": [1, 0, 0]}


def test_a_finished_game_between_two_never_becomes_yours(visit):
    player = visit(game=ALMOST_WON | {"opponent": "human"})
    player.play(RECORD_MOVES[-1])
    player["opponent"].select_option("Easy")
    expect(player.status).to_have_text("The geese win")
    expect(player.reload().status).to_have_text("The geese win")


def test_redo_after_the_end_returns_to_the_finished_game_itself(visit):
    player = visit(game=ALMOST_WON)
    player.play(RECORD_MOVES[-1])
    before = player.stored("game")
    player.tool("moves")
    player.press("undo").press("undo").press("redo").press("redo")
    expect(player.status).to_have_text("You win!")
    assert player.stored("game") == before


def test_two_players_in_passing_cost_nothing_but_a_move_for_the_computer_does(visit):
    player = visit(game={"moves": RECORD_MOVES[:-3]})
    player["opponent"].select_option("Two players")
    expect(player["standing"]).to_contain_text("Not scored")
    player["opponent"].select_option("Easy")
    expect(player["standing"]).to_be_hidden()

    player["opponent"].select_option("Two players")
    player.play(*RECORD_MOVES[-3:-1])
    player["opponent"].select_option("Easy")
    expect(player["standing"]).to_contain_text("Not scored")
    player.play(RECORD_MOVES[-1])
    assert player.scores() == {}


def test_a_change_of_side_by_way_of_two_players_is_a_new_game(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    player["opponent"].select_option("Two players")
    player.choose("side", "fox")
    player["opponent"].select_option("Easy")
    assert len(player.wait().game().moves) == 1
    assert player.stored("game")["saved"]["moves"] == RECORD_MOVES[:2]


def test_moves_taken_back_can_be_redone_after_a_change_of_level(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    player.press("undo")["opponent"].select_option("Medium")
    player.wait().tool("moves")
    assert player.press("redo").game().moves == RECORD_MOVES[:2]


def test_nobody_can_resign_for_the_computer(visit):
    player = visit(game={"moves": RECORD_MOVES[:2], "opponent": "hard"})
    player["opponent"].select_option("Two players")
    player.play("g3-g4")
    player.tool("moves")
    player.press("resign").answer("Yes, resign")
    expect(player.status).to_have_text("The geese win")
    assert player.scores() == {}


def test_a_stronger_level_under_way_says_what_the_game_counts_against(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    player["opponent"].select_option("Hard")
    expect(player["standing"]).to_have_text("Counts against: Easy")


def test_a_draw_offer_asks_first_and_an_unplayed_game_does_not_count(visit):
    player = visit(settings={"opponent": "hard"})
    player.tool("moves")
    player.press("offer-draw")
    expect(player.note).to_contain_text("It will not count")
    expect(player.status).to_have_text("Your turn")
    player.answer("Yes, offer it")
    expect(player.status).to_have_text("Draw")
    expect(player["standing"]).to_have_text("Not scored: no move was made")
    assert player.scores() == {}
    expect(player.press("undo")["standing"]).to_be_hidden()


@pytest.mark.parametrize("opponent", ["hard", "human"])
def test_no_draw_is_offered_where_the_engine_can_prove_a_win(visit_both, opponent):
    player = visit_both(game={"position": PROVED_LOSS, "side": "fox", "opponent": opponent})
    # The hint comes from the same analysis as the offer would.
    player["hint"].click()
    expect(player["note-action"]).to_have_text("Show the move")
    expect(player.page.get_by_role("button", name="End as a draw")).to_have_count(0)


def test_resigning_between_two_players_names_the_side_and_escape_cancels(visit):
    player = visit(game={"moves": RECORD_MOVES[:3], "opponent": "human"})
    player.tool("moves")
    player.press("resign")
    expect(player.note).to_have_text("Does the fox give up this game?")
    player.page.keyboard.press("Escape")
    expect(player["note-action"]).to_be_hidden()
    expect(player.status).to_have_text("Fox to move")


def test_what_is_shown_after_the_way_back_is_what_starts(visit):
    player = visit(game={"moves": RECORD_MOVES[:2], "opponent": "medium", "rules": "chains"})
    player.choose("side", "fox")
    player.wait().answer("Back to it")
    assert shown_choice(player) == started_choice(player) == ("geese", seat("medium"))
    assert player.saved()["rules"] == "chains"


@pytest.mark.parametrize(
    ("moves", "choice"),
    [(0, ("fox", seat("medium"))), (2, ("geese", seat("easy"))), (25, ("fox", seat("medium")))],
    ids=["blank", "under way", "finished"],
)
def test_what_is_shown_after_importing_settings_is_what_starts(visit, moves, choice):
    player = visit(game={"moves": RECORD_MOVES[:moves]})
    with player.settings():
        player["backup-import-file"].set_input_files(DATA / "browser-version-1" / "backup.json")
        expect(player["backup-report"]).to_be_visible()
    assert shown_choice(player.wait()) == started_choice(player) == choice
    player.play(first(player.game().position))
