"""Slow, stale and missing replies."""

import pytest
from playwright.sync_api import expect

from foxgeese import Position
from tests.browser.player import Player
from tests.browser.positions import LAST_GOOSE, RECORD_MOVES, TRAP_IN_ONE

# Holds back the next reply of one route, and delivers it even if the page has since given up on it.
HOLD = """(route) => {
    const send = window.fetch;
    window.held = new Promise((asked) => {
        window.fetch = async (url, options) => {
            if (!String(url).endsWith(route)) return send(url, options);
            window.fetch = send;
            const response = await send(url, { ...options, signal: null });
            const body = await response.json();
            await new Promise((release) => asked({ release }));
            return Object.assign(response, { json: async () => body });
        };
    });
}"""


def hold(player, route, act):
    player.page.evaluate(HOLD, route)
    act()
    player.page.evaluate("held.then(() => {})")


def release(player):
    player.page.evaluate(
        "held.then(({ release }) => new Promise((done) => setTimeout(done, 0, release())))"
    )


def test_a_game_that_was_left_gets_its_reply_only_when_it_is_back_in_sight(visit):
    player = visit(game={"moves": []})
    hold(player, "best-move", lambda: player.move("a3-a4"))
    expect(player.status).to_have_text("The fox is thinking…")
    player.new_game()
    release(player)
    assert player.shows(Position.start())
    assert player.stored("games")["saved"]["moves"] == ["a3-a4"]

    player.page.go_back()
    expect(player.point("a4")).to_have_attribute("data-piece", "goose")
    assert len(player.wait().game().moves) == 2


def test_an_overtaken_hint_is_dropped(visit):
    player = visit()
    hold(player, "analysis", player["hint"].click)
    player.play("a3-a4")
    release(player)
    expect(player.page.locator(".message")).to_have_text("Your turn")


def test_a_piece_picked_while_the_computer_thinks_stays_picked(visit):
    player = visit()
    hold(player, "best-move", lambda: player.move("a3-a4"))
    player.tap("g3")
    assert player.marked(".target") == []
    release(player)
    assert player.wait().marked(".target") == ["g4"]


def test_a_reply_does_not_move_a_player_who_looks_at_an_earlier_position(visit):
    player = visit(game={"moves": RECORD_MOVES[:2]})
    hold(player, "best-move", lambda: player.move("g3-g4"))
    player.page.keyboard.press("ArrowLeft")
    release(player)
    expect(player.status).to_have_text("Position 2 of 4")
    expect(player.press("to-game").status).to_have_text("Your turn")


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
    hold(player, "best-move", lambda: player.new_game(side="fox", wait=False))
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


def test_a_win_left_before_it_was_confirmed_is_scored_on_return(visit):
    player = visit(game={"position": TRAP_IN_ONE})
    hold(player, "state", lambda: player.move("d6-c6"))
    assert player.scores() == {}
    expect(player.reload()["result"]).to_be_visible()
    assert player.scores() == {"easy geese": [1, 0, 0]}


def test_a_question_gives_way_to_the_end_of_the_game(visit):
    player = visit(game={"position": f"{LAST_GOOSE} g 0", "opponent": "hard"})
    hold(player, "best-move", lambda: player.move("a3-a4"))
    expect(player.more("resign")["confirm"]).to_be_visible()
    release(player)
    expect(player.note).to_contain_text("too many geese")
    expect(player["sheet"]).to_be_hidden()


def test_thinking_time_reaches_the_search_and_stays_within_the_servers_limit(visit):
    def allow_less(route):
        info = route.fetch().json()
        route.fulfill(json=info | {"limits": info["limits"] | {"time_ms": 100}})

    player = visit(settings={"opponent": "hard", "thinkingMs": 10_000})
    player.page.route("**/info", allow_less)
    with player.reload().settings():
        expect(player["thinking-time"].locator("option")).to_have_text(
            ["Usual (up to a second)", "0.1 seconds"]
        )
    with player.page.expect_request("**/best-move") as search:
        player.play("c3-c4")
    assert search.value.post_data_json["time_ms"] == 100


def test_thinking_time_goes_up_to_ten_seconds_and_is_remembered(visit):
    player = visit("/#settings", settings={"mode": "device"})
    player.page.get_by_label("Thinking time").select_option("10 seconds")
    expect(player.reload()["thinking-time"]).to_have_value("10000")


def test_changing_backend_during_a_search_keeps_the_thinking_time(visit):
    player = visit(settings={"opponent": "hard", "thinkingMs": 5000, "mode": "device"})
    player.move("c3-c4")
    with player.page.expect_request("**/best-move") as search:
        player.compute_on("server")
    assert search.value.post_data_json["time_ms"] == 5000


def test_with_no_backend_a_game_waits_for_retry_and_so_does_a_new_one(visit):
    player = visit()
    player.page.route("**/*.wasm", lambda route: route.abort())
    player.reload().page.route("**/api/**", lambda route: route.abort())
    player.move(RECORD_MOVES[0])
    expect(player.wait("failed").note).to_contain_text("The server does not answer")
    player.new_game(wait=False).wait("failed")

    player.page.unroute("**/api/**")
    assert player.answer("Retry").shows(Position.start())
    player.page.go_back()
    expect(player.point("a4")).to_have_attribute("data-piece", "goose")
    assert len(player.wait().game().moves) == 2
