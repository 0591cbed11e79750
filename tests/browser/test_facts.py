"""A game's facts are its own, and the board says what the game counts for."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PERSON, entries, saved_game, seat
from tests.browser.positions import DATA, RECORD_MOVES, first

ALMOST_WON = {"moves": RECORD_MOVES[:-1]}
PROVED_LOSS = "GG1/G2/GG2GG1/2GGG1F/2G2G1/2G/3 f 28"


def shown_and_started(player):
    """The side and the opponent that the New game sheet offers, once Start has proved them true."""
    player["new-game"].click()
    side, level = (player.page.input_value(f"[name={name}]:checked") for name in ("side", "level"))
    seats = player.new_game().saved()["seats"]
    assert seats == {name: PERSON if name == side else seat(level) for name in seats}
    return side, level


def test_a_win_over_medium_stays_one_whatever_is_chosen_next(visit):
    player = visit(game=ALMOST_WON | {"opponent": "medium"})
    player.play(RECORD_MOVES[-1])
    won = player.saved()
    assert shown_and_started(player.new_game(opponent="hard")) == ("geese", "hard")

    player.tab("games").page.get_by_role("link", name="Medium").click()
    player.wait().more("share")
    expect(player["record-text"]).to_have_value(re.compile(r'Fox "Computer \(Medium\)"'))
    player.close_sheet().press("undo").play(RECORD_MOVES[-1])
    assert player.stored("games")["saved"] == won
    assert player.scores() == {"medium geese": [1, 0, 0]}


def test_a_finished_game_between_two_never_becomes_yours(visit):
    player = visit(game=ALMOST_WON | {"opponent": "human"})
    player.play(RECORD_MOVES[-1])
    player.new_game(opponent="easy")
    expect(player.back().status).to_have_text("The geese win")
    expect(player.reload().status).to_have_text("The geese win")


def test_redo_after_the_end_returns_to_the_finished_game_itself(visit):
    player = visit(game=ALMOST_WON)
    player.play(RECORD_MOVES[-1])
    before = player.saved()
    player.press("undo").press("undo")
    for _ in range(2):
        player["more"].click()
        player.close_sheet("redo").wait()
    expect(player.status).to_have_text("You win!")
    assert player.saved() == before
    expect(player.tab("games").page.locator("[data-game]")).to_have_count(1)


def test_moves_taken_back_can_be_redone_after_a_look_at_other_levels(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    player.press("undo").press("new-game").choose("level", "medium")
    player.close_sheet()["more"].click()
    expect(player.close_sheet("redo")["undo"]).to_be_enabled()
    assert player.wait().game().moves == RECORD_MOVES[:2]


@pytest.mark.parametrize(
    ("newcomer", "scores"),
    [(seat("hard"), {"easy geese": [1, 0, 0]}), (PERSON, {})],
    ids=["a stronger level", "a person"],
)
def test_a_released_game_whose_fox_was_taken_over_counts_as_it_did(visit, newcomer, scores):
    game = saved_game(**ALMOST_WON)
    game["roster"].append({"side": "fox", "seat": newcomer, "since": 3})
    game["seats"]["fox"] = newcomer
    player = visit("/#play=saved", stored=entries("game", {"saved": game}))
    player.play(RECORD_MOVES[-1])
    expect(player["result"]).to_be_visible()
    assert ("Not scored" in player["result"].inner_text()) == (not scores)
    assert player.scores() == scores


def test_nobody_can_resign_for_the_computer(visit):
    player = visit(game={"moves": RECORD_MOVES[:2], "opponent": "hard"})
    before = player.saved()
    player.page.keyboard.press("ArrowLeft")
    player.answer("Play from here").new_game(opponent="person").resign()
    expect(player.status).to_have_text("The geese win")
    assert (player.stored("games")["saved"], player.scores()) == (before, {})


def test_a_draw_offer_asks_first_and_an_unplayed_game_does_not_count(visit):
    player = visit(settings={"opponent": "hard"}).more("offer-draw")
    expect(player["sheet"]).to_contain_text("It will not count")
    expect(player.status).to_have_text("Your turn")
    expect(player.close_sheet("confirm").status).to_have_text("Draw")
    expect(player["standing"]).to_have_text("Not scored: no move was made")
    assert player.scores() == {}
    expect(player.press("undo")["standing"]).to_be_hidden()


@pytest.mark.parametrize("opponent", ["hard", "human"])
def test_no_draw_is_offered_where_the_engine_can_prove_a_win(visit_both, opponent):
    player = visit_both(game={"position": PROVED_LOSS, "side": "fox", "opponent": opponent})
    # The hint comes from the same analysis as the offer would.
    player["hint"].click()
    expect(player.page.get_by_role("button", name="Show the move")).to_be_visible()
    expect(player.page.get_by_role("button", name="End as a draw")).to_have_count(0)


def test_resigning_between_two_players_names_the_side_and_escape_cancels(visit):
    player = visit(game={"moves": RECORD_MOVES[:3], "opponent": "human"})
    expect(player.more("resign")["sheet"]).to_contain_text("Does the fox give up this game?")
    player.page.keyboard.press("Escape")
    expect(player["sheet"]).to_be_hidden()
    expect(player.status).to_have_text("Fox to move")


def test_a_change_of_side_is_a_new_game_and_stays_the_choice_after_back(visit):
    player = visit(game={"moves": RECORD_MOVES[:2], "opponent": "medium"})
    before = player.saved()
    assert len(player.new_game(side="fox").game().moves) == 1
    assert player.back().saved() == before
    assert shown_and_started(player) == ("fox", "easy")


@pytest.mark.parametrize("moves", [0, 2, 25], ids=["blank", "under way", "finished"])
def test_imported_settings_choose_the_next_game_and_leave_this_one(visit, moves):
    player = visit(game={"moves": RECORD_MOVES[:moves]})
    seats = player.saved()["seats"]
    player.tab("games")["import"].click()
    player["import-file"].set_input_files(DATA / "browser-version-1" / "backup.json")
    expect(player["import-report"]).to_contain_text("Imported")
    assert player.close_sheet().back().saved()["seats"] == seats
    assert shown_and_started(player) == ("fox", "medium")
    player.play(first(player.game().position))
