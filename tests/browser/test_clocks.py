"""Clocks on the page. tests/js/clocks.test.js and tests/matches/test_clocks.py have their rules."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.player import PHONE, Player

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def shows(player, geese, fox):
    expect(player.page.get_by_role("timer")).to_have_text([geese, fox])


def test_two_people_play_to_a_loss_on_time_and_nothing_runs_out_of_sight(new_context, server):
    context = new_context()
    context.clock.install(time=0)
    context.clock.pause_at(1_800_000_000)
    player = Player(context.new_page()).open(server.url)
    player["new-game"].click()
    expect(player.page.locator("[name=clock]")).to_have_count(0)
    player.choose("opponent", "person")
    expect(player.page.locator("[name=clock]:checked")).to_have_value("0")
    player.choose("clock", 60)
    expect(player["time-control"]).to_have_text("1 min each, plus 2 s for every turn.")
    player.new_game()
    player.play("a3-a4", "d4-d5")
    places = [player[name].bounding_box() for name in ("board", "clock-geese", "undo")]

    def switch_tabs():
        player.page.evaluate(HIDE, True)
        context.clock.fast_forward("10:00")
        player.page.evaluate(HIDE, False)

    def open_settings():
        with player.settings():
            context.clock.fast_forward("10:00")

    for leave, left in [
        (player.reload, "0:54"),
        (lambda: player.tab("games").back(), "0:48"),
        (switch_tabs, "0:42"),
        (open_settings, "0:36"),
        (lambda: player.page.evaluate("dispatchEvent(new Event('blur'))"), "0:30"),
    ]:
        context.clock.run_for(6_000)
        leave()
        context.clock.fast_forward("10:00")
        expect(player.note).to_have_text("The clocks are paused.")
        shows(player, left, "1:00")
        player.answer("Resume")

    spoken, warning = player.speech.text_content(), player["clock-geese"].get_by_role("status")
    context.clock.set_system_time(1_900_000_000)
    expect(warning).to_be_empty()
    context.clock.run_for(25_000)
    shows(player, "5.0", "1:00")
    expect(player["clock-geese"]).to_have_attribute("data-low", "")
    expect(warning).to_have_text("The geese have little time left.")
    assert player.speech.text_content() == spoken
    assert [player[name].bounding_box() for name in ("board", "clock-geese", "undo")] == places

    context.clock.run_for(5_100)
    expect(player["result"]).to_contain_text("The geese ran out of time.")
    shows(player.reload(), "0.0", "1:00")
    assert player.scores() == {"human": [0, 1, 0]}
    assert not [key for key in player.page.evaluate("Object.keys(localStorage)") if "pause" in key]
    player.answer("Again")
    shows(player, "1:00", "1:00")


def test_a_timed_match_between_two_browsers_outlasts_an_outage_and_ends_on_time(
    new_context, start_server, tmp_path
):
    def let_pass(seconds):
        with closing(sqlite3.connect(tmp_path / "matches")) as database, database:
            database.execute("UPDATE foxgeese_counter SET uptime = uptime + ?", [seconds])

    database = f"--database=sqlite:///{tmp_path}/matches"
    server = start_server(database)
    desktop = new_context()
    desktop.clock.install()
    geese = Player(desktop.new_page()).open(server.url)
    geese["new-game"].click()
    geese.choose("opponent", "friend")
    geese.choose("clock", 900)
    geese["start"].click()
    link = geese["invitation-link"].input_value()
    geese.close_sheet()

    phone = new_context(**PHONE)
    phone.clock.install(time=0)  # its date is 1970
    fox = Player(phone.new_page()).open(link)
    expect(fox["heading"]).to_contain_text("15 min + 10 s")
    fox.answer("Join the match")
    geese.play("a3-a4")
    expect(fox.status).to_have_text("Your turn")
    shows(fox, "15:00", "15:00")
    fox.play("d4-d5")
    for player in geese, fox:
        shows(player, re.compile("^14:"), "15:00")

    fox.page.evaluate(HIDE, True)
    let_pass(300)  # which a sleeping phone's own timers miss
    fox.page.evaluate(HIDE, False)
    shows(fox, re.compile("^[89]:"), "15:00")
    let_pass(180)  # and a page that has had no sign of that asks again by itself
    phone.clock.fast_forward(10_000)
    shows(fox, re.compile("^[56]:"), "15:00")

    server.stop()
    shows(fox, "–:––", "–:––")
    start_server(database, port=server.port)
    for player in geese, fox:
        shows(player, re.compile("^[4-6]:"), "15:00")

    geese.tab("games")
    expect(geese.notices).to_contain_text("Your turn · your clock is running")
    geese.page.clock.fast_forward("07:00")
    expect(geese.notices.last).to_contain_text("Your time is almost out")

    let_pass(610)
    expect(geese.notices).to_have_text([re.compile("The fox wins · on time")])
    expect(geese["games"].locator("li")).to_have_text(re.compile(r"on time\s+1\smove"))
    geese.back()
    for player in geese, fox:
        expect(player["result"]).to_contain_text("The geese ran out of time.")
        shows(player, "0.0", "15:00")
    expect(fox.status).to_have_text("You win!")
    geese.answer("Rematch")
    fox.answer("Accept")
    shows(geese, "15:00", "15:00")
