"""Puzzles on the real board. tests/puzzles has the collection, the rating and the streak."""

import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from foxgeese import Game
from foxgeese._puzzles import daily_puzzle, puzzles
from tests.browser.drills import asks, solve
from tests.browser.player import Player, entries


def on_board(player):
    puzzle = puzzles()[asks(player).address.removeprefix("#puzzle=")]
    assert player.shows(Game(position=puzzle.position).position)
    return puzzle


def choose(player, button):
    player.tab("learn")[button].click()
    return on_board(player)


def play_line(player, puzzle):
    player.play(*puzzle.line[::2])
    expect(player.status).to_have_text("Well done!")


def go_wrong(player, puzzle):
    """For a puzzle in which every other first move spoils the result."""
    moves = Game(position=puzzle.position).position.legal_moves
    player.play(next(move for move in moves if move != puzzle.line[0]))
    expect(player.status).to_have_text("Not that one")


def missed(*ids):
    attempts = [{"puzzle": id_, "rating": 500, "at": int(id_), "solved": False} for id_ in ids]
    return entries("attempt", {f"{each['puzzle']}.{each['at']}": each for each in attempts})


def test_a_run_follows_the_rating_and_a_miss_comes_back(visit):
    player = visit()
    first = choose(player, "puzzle-run")
    play_line(player, first)
    expect(player.note).to_have_text(re.compile(r"Your rating: \d+\s\(\+\d+\)"))
    summary = player.note.inner_text()
    expect(player.reload().note).to_have_text(summary)
    assert len(player.stored("attempts")) == 1

    assert on_board(player.answer("Next puzzle")) != first
    second = on_board(player.open(player.page.url.split("#")[0] + "#puzzle=1"))
    go_wrong(player, second)
    play_line(asks(player.reload()), second)  # it does not wipe the slate
    expect(player.note).to_contain_text("(−")

    assert choose(player, "puzzle-missed") == second
    play_line(player, second)
    expect(player.tab("learn")["puzzle-run"]).to_be_visible()
    expect(player["puzzle-missed"]).to_be_hidden()


def test_a_sound_move_that_skips_the_payoff_gets_another_try_at_no_cost(visit):
    player = asks(visit("/#puzzle=1190"))
    player.play("c4-d4", "d4-c4")
    expect(player.status).to_have_text("That holds too, but…")
    expect(player.note).to_contain_text("passes up the chance to win a goose")
    assert player.stored("attempts") == {}
    player.answer("Try again").play("d4xf4")
    expect(player.note).to_have_text(
        "You have won a goose. Also shows: Double threat. Your rating: 580 (+80)."
    )


def test_a_hint_gives_its_cost_first_and_counts_as_a_miss(visit):
    player = asks(visit("/#puzzle=1190", settings={"mode": "device"}, tap_guards=True))
    player["hint"].dblclick(delay=50)
    expect(player.note).to_contain_text("costs 80 points. You have the fox.")
    assert player.stored("attempts") == {}
    expect(player.page.locator(".tap-shield")).to_have_count(0)
    solve(player)
    expect(player.note).to_contain_text("420 (−80)")
    expect(player.tab("learn")["puzzle-missed"]).to_have_text("Try the one you missed again")


def test_skipping_shows_all_five_missed_puzzles_also_over_a_reload(visit):
    player = visit(stored=missed("1", "2", "3", "4", "5"))
    shown = [choose(player, "puzzle-missed"), on_board(player.press("skip"))]
    player.reload()
    shown += [on_board(player.press("skip")) for _ in range(4)]
    assert [puzzle.id for puzzle in shown] == ["1", "2", "3", "4", "5", "1"]


def test_a_theme_keeps_its_place_after_a_reload_back_and_forward(visit):
    player = visit("/#learn")
    player["learn"].get_by_text("Practise a theme").click()
    player["themes"].get_by_role("button", name="Double threat").click()
    first = on_board(player)
    player.play(first.line[0])
    player.reload().back().page.go_forward()
    assert asks(player).shows(Game(position=first.position, moves=first.line[:2]).position)
    second = on_board(player.press("skip"))
    assert second != first
    assert "double-threat" in set(first.themes) & set(second.themes)
    expect(player["standing"]).to_contain_text("Double threat")


def test_a_double_tap_is_one_action(visit):
    player = visit(stored=missed("1", "2", "3"), tap_guards=True)

    def tap_twice(label):
        player.page.get_by_role("button", name=label).dblclick(delay=50)
        return on_board(player.wait())

    puzzle = choose(player, "puzzle-missed")
    expect(player.page.locator(".tap-shield")).to_have_count(0)
    go_wrong(player, puzzle)
    assert tap_twice("Try again") == puzzle
    expect(player.page.locator(".tap-shield")).to_have_count(0)
    play_line(player, puzzle)
    assert tap_twice("Next puzzle").id == "2"
    expect(player.note).not_to_contain_text("Look at")


def test_today_goes_by_the_players_calendar_on_a_page_left_open(new_context, server):
    page = new_context(timezone_id="Pacific/Auckland").new_page()
    page.clock.install(time=datetime(2027, 1, 31, 10, tzinfo=UTC))  # an hour to midnight
    player = Player(page).open(f"{server.url}/#learn")
    puzzle = choose(player, "puzzle-daily")
    assert puzzle == daily_puzzle(date(2027, 1, 31))
    expect(player["task"]).to_have_text("Today’s puzzle")
    page.clock.fast_forward("02:00:00")
    expect(player["task"]).to_have_text("Yesterday’s puzzle")
    expect(player["skip"]).to_have_text("Today’s puzzle")
    play_line(player.reload(), puzzle)
    expect(player.note).to_contain_text("1 day in a row")

    puzzle = on_board(player.answer("Today’s puzzle"))
    assert puzzle == daily_puzzle(date(2027, 2, 1))
    solve(player)
    expect(player.note).to_contain_text("2 days in a row")
    assert {each.get("day") for each in player.stored("attempts").values()} == {
        None,  # the hint
        "2027-01-31",
        "2027-02-01",
    }

    daily = player.tab("learn")["puzzle-daily"]
    expect(daily).to_contain_text("✓")
    page.clock.fast_forward("24:00:00")
    expect(daily).to_have_text("Today’s puzzle 2 days in a row")
    page.clock.fast_forward("24:00:00")
    expect(daily).to_have_text("Today’s puzzle A new one every day")

    choose(player, "puzzle-daily")
    page.clock.fast_forward("48:00:00")
    expect(player["task"]).to_have_text("An earlier puzzle")
    assert on_board(player.press("skip")) == daily_puzzle(date(2027, 2, 5))


def test_a_shared_link_opens_the_same_puzzle(visit):
    player = visit("/#learn", permissions=["clipboard-read", "clipboard-write"])
    puzzle = choose(player, "puzzle-run")
    play_line(player, puzzle)
    player.answer("Share")
    expect(player.notices).to_contain_text("copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert on_board(visit(link[link.rindex("/") :])) == puzzle


def test_without_the_collection_it_says_so_and_tries_again(visit):
    player = visit("/#learn")
    player.page.route("**/collection.tsv", lambda route: route.abort(), times=1)
    player["puzzle-daily"].click()
    expect(player.note).to_contain_text("could not be fetched")
    expect(player.answer("Retry")["task"]).to_have_text("Today’s puzzle")
