"""Slow, stale and missing replies."""

import json
import re

import pytest
from playwright.sync_api import expect

from foxgeese import Position
from tests.browser.player import Player, storage
from tests.browser.positions import LAST_GOOSE, RECORD, RECORD_MOVES, TRAP_IN_ONE

# Holds back the next reply of one route, and delivers it even if the page has since given up on it.
HOLD = """(route) => {
    const send = window.fetch;
    window.fetch = async (url, options) => {
        if (!String(url).endsWith(route)) return send(url, options);
        window.fetch = send;
        const response = await send(url, { ...options, signal: null });
        const body = await response.json();
        await new Promise((resolve) => { window.held = resolve; });
        return Object.assign(response, { json: async () => body });
    };
}"""


def hold(player, route, act):
    player.page.evaluate(HOLD, route)
    act()
    player.page.wait_for_function("() => window.held")


def release(player):
    player.page.evaluate("() => { held(); return new Promise((done) => setTimeout(done)); }")


def undo_and_play_another(player):
    player.press("undo").play("g3-g4")


def change_side(player):
    player.choose("side", "fox")


def import_a_game(player):
    player.tool("records")
    player["import-text"].fill(RECORD.split("3.")[0].replace("geese", "*"))
    player["import-open"].click()
    expect(player["standing"]).to_contain_text("an imported game")


@pytest.mark.parametrize(
    ("interrupt", "plies"),
    [
        (undo_and_play_another, 2),
        (lambda player: player.press("new-game"), 0),
        (change_side, 1),
        (import_a_game, 4),
    ],
    ids=["undo", "new game", "side", "import"],
)
def test_an_overtaken_reply_is_dropped(visit, interrupt, plies):
    player = visit()
    hold(player, "best-move", lambda: player.move("a3-a4"))
    expect(player.status).to_have_text("The fox is thinking…")
    interrupt(player)
    before = player.wait().game()
    release(player)

    assert len(before.moves) == plies
    assert player.game().moves == before.moves
    assert player.shows(before.position)


def test_an_overtaken_hint_is_dropped(visit):
    player = visit()
    hold(player, "analysis", player["hint"].click)
    player.play("a3-a4")
    release(player)
    expect(player["note-action"]).to_be_hidden()
    expect(player.note).to_contain_text("Fox from d4")


def test_a_piece_picked_while_the_computer_thinks_stays_picked(visit):
    player = visit()
    hold(player, "best-move", lambda: player.move("a3-a4"))
    player.tap("g3")
    assert player.marked(".target") == []
    release(player)
    assert player.wait().marked(".target") == ["g4"]


def test_the_players_move_shows_before_the_server_answers(visit):
    position = Position.parse("3/3/7/3F3/GGGGGGG/G1G/GGG f 0")
    player = visit(game={"position": str(position), "side": "fox"})
    hold(player, "state", lambda: player.move("d4xd2"))
    assert player.shows(position.play("d4xd2"))
    assert player.marked(".last-from") + player.marked(".last-to") == ["d4", "d2"]
    expect(player.status).to_have_text("The geese are thinking…")


@pytest.mark.parametrize(
    ("opponent", "status", "taps", "remark"),
    [
        ("human", "Fox to move", ["d4", "d5"], "One moment"),
        ("easy", "The fox is thinking…", ["g3", "g4"], "Wait for the computer"),
        ("easy", "The fox is thinking…", ["d4"], "Wait for the computer"),
    ],
)
def test_taps_during_a_slow_reply_are_answered(visit, opponent, status, taps, remark):
    player = visit(settings={"opponent": opponent})
    hold(player, "state", lambda: player.move("a3-a4"))
    expect(player.status).to_have_text(status)
    player.tap(*taps)
    expect(player.note).to_contain_text(remark)
    release(player)
    expect(player.wait().note).not_to_contain_text(remark)


def test_a_request_to_wait_goes_once_the_computer_has_opened(visit):
    player = visit()
    hold(player, "best-move", lambda: player.choose("side", "fox"))
    player.tap("a3")
    expect(player.note).to_contain_text("Wait for the computer")
    release(player)
    expect(player.wait().note).to_contain_text("Pick the fox")


def test_a_game_closed_while_the_computer_thinks_resumes_with_one_move(visit, server):
    player = visit()
    hold(player, "best-move", lambda: player.move("c3-c4"))
    context = player.page.context
    player.page.close()

    returned = Player(context.new_page()).open(server.url)
    assert returned.game().moves[0] == "c3-c4"
    assert len(returned.game().moves) == 2
    expect(returned.status).to_have_text("Your turn")


def test_a_win_left_before_it_was_confirmed_is_scored_on_return_and_only_then(visit):
    player = visit(game={"position": TRAP_IN_ONE})
    hold(player, "state", lambda: player.move("d6-c6"))
    assert player.reload().scores() == {"easy geese": [1, 0, 0]}
    player.page.get_by_role("button", name="Reset").click()
    assert player.reload().scores() == {}


def test_a_question_gives_way_to_the_end_of_the_game(visit):
    player = visit(game={"position": f"{LAST_GOOSE} g 0", "opponent": "hard"})
    player.tool("moves")
    hold(player, "best-move", lambda: player.move("a3-a4"))
    player["resign"].click()
    answer = player.page.get_by_role("button", name="Yes, resign")
    expect(answer).to_be_visible()
    release(player)
    expect(player.note).to_contain_text("too many geese")
    expect(answer).to_be_hidden()


def test_ten_quick_undos_leave_one_search(visit):
    undo_ten_searches = """() => {
        const send = window.fetch;
        window.searches = [];
        window.fetch = (url, options) => {
            if (String(url).endsWith("best-move") && searches.push(options.signal) <= 10) {
                queueMicrotask(() => document.getElementById("undo").click());
            }
            return send(url, options);
        };
    }"""
    player = visit(settings={"opponent": "hard"})
    player.page.evaluate(undo_ten_searches)
    player.play(*["c3-c4"] * 11)

    assert len(player.game().moves) == 2
    assert player.page.evaluate("searches.map((signal) => signal.aborted)") == [True] * 10 + [False]


def test_thinking_time_reaches_the_search_and_stays_within_the_servers_limit(visit, start_server):
    server = start_server("--time-limit-ms", "300")
    player = visit(url=server.url, settings={"opponent": "hard", "thinkingMs": 10_000})
    player["settings-open"].click()
    expect(player["thinking-time"].locator("option")).to_have_text(
        ["Usual (up to a second)", "0.3 seconds"]
    )
    player["settings-close"].click()
    with player.page.expect_response("**/best-move") as search:
        player.play("c3-c4")

    assert search.value.request.post_data_json["time_ms"] == 300
    expect(player.note).to_contain_text(f"It looked {search.value.json()['depth']} move")


def test_thinking_time_goes_up_to_ten_seconds_and_is_remembered(visit):
    player = visit(settings={"mode": "device"})
    player["settings-open"].click()
    player.page.get_by_label("Thinking time").select_option("10 seconds")
    expect(player.reload()["thinking-time"]).to_have_value("10000")


def test_changing_backend_during_a_search_keeps_the_thinking_time(visit):
    player = visit(settings={"opponent": "hard", "thinkingMs": 2000, "mode": "device"})
    player.move("c3-c4")
    with player.page.expect_request("**/best-move") as search:
        player.compute_on("server")
    assert search.value.post_data_json["time_ms"] == 2000
    expect(player["thinking-time"]).to_have_value("2000")


def test_with_no_backend_the_game_waits_for_retry(new_context, server):
    context = new_context()
    context.route("**/*.wasm", lambda route: route.abort())
    player = Player(context.new_page()).open(server.url)
    context.route("**/api/**", lambda route: route.abort())
    player.move(RECORD_MOVES[0])
    player.wait("failed")
    expect(player.note).to_contain_text("The server does not answer")

    context.unroute("**/api/**")
    player.page.get_by_role("button", name="Retry").click()
    assert len(player.wait().game().moves) == 2


def test_a_new_game_that_needs_retry_still_offers_the_way_back(new_context, server):
    context = new_context(storage_state=storage(server.url, game={"moves": RECORD_MOVES[:2]}))
    context.route("**/*.wasm", lambda route: route.abort())
    player = Player(context.new_page()).open(server.url)
    context.route("**/api/**", lambda route: route.abort())
    player["new-game"].click()
    player.wait("failed")
    context.unroute("**/api/**")
    assert player.answer("Retry").answer("Back to it").game().moves == RECORD_MOVES[:2]


def with_tables(route):
    info = route.fetch().json()
    tables = {"levels": [*info["levels"], "perfect"], "solved": ["classic", "forced-capture"]}
    route.fulfill(body=json.dumps(info | tables))


@pytest.mark.parametrize(
    "trouble",
    [lambda route: route.abort(), lambda route: route.fulfill(status=503, json={})],
    ids=["stopped", "busy"],
)
def test_hard_in_place_of_perfect_is_named_and_counted(new_context, server, trouble):
    game = {"moves": RECORD_MOVES[:2], "opponent": "perfect"}
    context = new_context(storage_state=storage(server.url, game=game))
    context.route("**/info", with_tables)
    context.route("**/best-move", trouble)
    player = Player(context.new_page()).open(server.url)
    expect(player["opponent"]).to_have_value("perfect")
    player.play("g3-g4")
    expect(player.notices.filter(has_text="Hard is playing")).to_have_count(1)
    expect(player["opponent"]).to_have_value("hard")

    player.tool("moves")
    player.press("resign").answer("Yes, resign").tool("records")
    expect(player["record-text"]).to_have_value(re.compile(r"Computer \(Perfect, Hard\)"))
    assert player.scores() == {"hard geese": [0, 1, 0]}


def test_perfect_is_offered_only_where_it_can_play(new_context, server):
    context = new_context()
    context.route("**/info", with_tables)
    player = Player(context.new_page()).open(server.url)
    perfect = player["opponent"].locator("[value=perfect]")
    expect(perfect).to_have_text("Perfect")

    # This server has no tables after all, as when they are deleted during a game.
    player["opponent"].select_option("perfect")
    player.wait().play("c3-c4")
    expect(player.notices).to_contain_text("Hard is playing")
    assert (player.saved()["seats"]["fox"]["level"], len(player.game().moves)) == ("hard", 2)

    player.compute_on("device")
    expect(perfect).to_have_count(0)
    player.compute_on("server")
    expect(perfect).to_have_count(1)
    player.tool("variants")
    player["chains"].check()
    player.press("variants-start")
    expect(player["opponent"]).to_have_value("hard")
    expect(perfect).to_have_count(0)


def test_perfect_is_offered_under_a_variant_whose_tables_the_server_has(new_context, server):
    stored = storage(server.url, game={"rules": "forced-capture"})
    page = new_context(storage_state=stored).new_page()
    page.route("**/api/v1/info", with_tables)
    expect(Player(page).open(server.url)["opponent"]).to_contain_text("Perfect")
