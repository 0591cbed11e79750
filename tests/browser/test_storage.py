"""What the browser keeps, when it is in order and when it is not."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, saved_game
from tests.browser.positions import DATA, TRAP_IN_ONE

SAMPLES = DATA / "browser-version-1"
ONE_WIN = '{"version": 1, "results": {"old": ["classic", "easy", "geese", "geese"]}}'


def stored_games(*games):
    return json.dumps({"version": 1, "games": [saved_game(**game) for game in games]})


def test_storage_of_version_1_opens(visit):
    parts = json.loads((SAMPLES / "storage.json").read_text())
    player = visit(stored={key: json.dumps(value) for key, value in parts.items()})

    expect(player.status).to_have_text("Din tur")
    expect(player.notices).to_have_count(0)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.game().moves == ["c3-c4", "d4xb4", "d3-d4"]
    assert player.scores() == {"medium fox": [0, 1, 1]}


@pytest.mark.parametrize("method", ["getItem", "setItem"])
def test_storage_that_throws_costs_one_notice(visit, method):
    player = visit(script=f"Storage.prototype.{method} = () => {{ throw new Error('no'); }};")
    player.play("c3-c4")
    assert player.pieces().get("c3") != "goose"
    player.tool("moves")
    player.press("resign").press("note-answer")

    assert player.scores() == {"easy geese": [0, 1, 0]}
    expect(player.notices).to_have_count(1)
    expect(player.notices).to_contain_text("does not let the page save")


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("games", "{"),
        ("games", "null"),
        ("games", stored_games({"moves": ["c3-c5"]})),
        ("games", stored_games({"moves": 7})),
        ("games", '{"version": 2, "games": []}'),
        ("settings", "{"),
        ("settings", '{"version": 1, "settings": {"opponent": "<b>"}}'),
    ],
    ids=["cut short", "null", "illegal", "misshapen", "newer", "settings", "unknown level"],
)
def test_damaged_data_is_set_aside_and_the_scores_stay(visit, key, text):
    player = visit(stored={f"foxgeese.{key}": text, "foxgeese.results": ONE_WIN})
    expect(player.notices).to_have_count(1)
    player.play("c3-c4")

    assert len(player.game().moves) == 2
    assert player.scores() == {"easy geese": [1, 0, 0]}
    aside = player.page.evaluate(f"localStorage['foxgeese.{key}.damaged']")
    assert aside == text or json.loads(aside) == json.loads(text)
    assert player.page.evaluate(f"localStorage['foxgeese.{key}']") != text


def test_damaged_scores_leave_the_game(visit):
    player = visit(game={"position": TRAP_IN_ONE}, stored={"foxgeese.results": "null"})
    player.play("d6-c6")
    assert player.scores() == {"easy geese": [1, 0, 0]}
    expect(player.notices).to_have_count(1)


def test_unknown_rules_in_the_settings_give_way_to_the_classic_ones(visit):
    player = visit(game={"moves": ["a3-a4", "d4-d5"]}, settings={"rules": "hexagonal"})
    player.press("new-game")
    assert (player.saved()["rules"], player.saved()["moves"]) == ("classic", [])


def test_two_tabs_that_finish_one_game_score_it_once(visit, server):
    first = visit(game={"position": TRAP_IN_ONE})
    second = Player(first.page.context.new_page()).open(server.url)
    first.play("d6-c6")
    second.page.wait_for_function("() => localStorage['foxgeese.results']")
    second.play("d6-c6")
    assert second.scores() == {"easy geese": [1, 0, 0]}


def test_two_tabs_that_each_win_a_game_score_two(visit, server):
    games = stored_games(*({"id": name, "position": TRAP_IN_ONE} for name in "ab"))
    first = visit(stored={"foxgeese.games": games})
    second = Player(first.page.context.new_page()).open(server.url)
    second.tool("records")
    second["recent-games"].get_by_role("button").click()
    second.wait().tool("scores")
    wins = second.page.locator("[data-board='easy geese'] td").first

    first.play("d6-c6")
    expect(wins).to_have_text("1")
    second.play("d6-c6")
    expect(wins).to_have_text("2")


def test_new_game_keeps_the_old_one_through_stray_keys(visit):
    player = visit()
    player.play("c3-c4")
    before = player.game().moves
    player.press("new-game")
    started = player.saved()["id"]
    for key in ("Space", "Enter", "Space"):
        player.page.keyboard.press(key)
    assert player.wait().saved()["id"] == started

    player.page.get_by_role("button", name="Back to it").click()
    assert player.wait().game().moves == before


def test_a_game_under_way_outlasts_many_finished_ones(visit):
    ended = {"moves": ["a3-a4"], "finished": True, "opponent": "human"}
    games = [ended | {"id": f"{n}"} for n in range(11)] + [{"id": "mine", "moves": ["g3-g4"]}]
    player = visit(stored={"foxgeese.games": stored_games(*games)})
    player.press("new-game")
    kept = [game["id"] for game in player.stored("games")]
    assert (len(kept), kept[-1]) == (12, "mine")


def test_scores_and_settings_move_to_another_browser(visit):
    home = visit(settings={"theme": "dark"}, stored={"foxgeese.results": ONE_WIN})
    home["settings-open"].click()
    with home.page.expect_download() as download:
        home["backup-export"].click()

    away = visit()
    away["settings-open"].click()
    for file, count in [(download.value.path(), 1), (SAMPLES / "backup.json", 2)] * 2:
        away["backup-import-file"].set_input_files(file)
        expect(away["backup-report"]).to_contain_text(f"{count} result")
    away["settings-close"].click()

    expect(away.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert away.scores() == {"easy geese": [1, 0, 0], "hard fox": [0, 0, 1], "human": [0, 1, 0]}


def test_a_file_that_is_no_backup_changes_nothing(visit):
    player = visit(stored={"foxgeese.results": ONE_WIN})
    player["settings-open"].click()
    text = (SAMPLES / "backup.json").read_text().replace('"hard"', '"unbeatable"')
    file = {"name": "scores.json", "mimeType": "application/json", "buffer": text.encode()}
    player["backup-import-file"].set_input_files(file)

    expect(player["backup-report"]).to_contain_text("Nothing was changed")
    assert (player.stored("settings"), list(player.stored("results"))) == (None, ["old"])
