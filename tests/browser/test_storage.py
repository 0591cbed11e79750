"""What a real browser keeps, in order and not. tests/js has the rules of storing and migrating."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import PREFIX, entries, saved_game, saved_score, stored_games
from tests.browser.positions import DATA, TRAP_IN_ONE

UNDER_WAY = {"moves": ["a3-a4", "d4-d5"]}
REFUSE_SCORES = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
        if (this.name === "scores") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, values);
    };
}"""


def sample(number):
    parts = json.loads((DATA / f"browser-version-{number}" / "storage.json").read_text())
    return {key: json.dumps(value) for key, value in parts.items()}


def raw(player):
    return player.page.evaluate("({ ...localStorage })")


def cells(player, row):
    return player.page.locator(f"[data-board='{row}'] td")


@pytest.mark.parametrize(("version", "games"), [(1, 2), (2, 3)])
def test_an_earlier_version_opens_whole_and_is_left_as_it_was(visit, version, games):
    player = visit(stored=sample(version))
    expect(player.status).to_have_text("Din tur")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.saved()["id"] == "1k3x9qz0b7m2e"
    assert player.game().moves == ["c3-c4", "d4xb4", "d3-d4"]

    player.resign().tab("games")
    expect(cells(player, "medium fox")).to_have_text(["0", "2", "1"] if version == 1 else [*"010"])
    expect(player.page.locator("[data-game]")).to_have_count(games)
    player.page.get_by_role("link", name="A – B").click()
    expect(player["screen"]).to_contain_text("Reven vant")
    assert (player.address, player.saved()["comments"]) == ("#play=8c1w0fj1d4n6y", {"1": "Away."})
    expect(player.notices).to_have_count(0)
    assert raw(player).items() >= sample(version).items()


def test_what_an_older_tab_writes_is_taken_over_but_a_deleted_game_stays_away(visit):
    player = visit("/#games", game=UNDER_WAY)
    player.page.get_by_role("button", name="Delete").click()
    expect(player["games"]).to_contain_text("The game is deleted.")
    later = stored_games({"id": "later", **UNDER_WAY})
    player.page.evaluate("(all) => void Object.assign(localStorage, all)", later)
    expect(player.reload().page.locator("[data-game]")).to_have_attribute("data-game", "later")
    assert player.tab("play").game().moves == []


@pytest.mark.parametrize(
    "broken", ["Storage.prototype.getItem", "Storage.prototype.setItem", "indexedDB.open"]
)
def test_storage_that_throws_costs_one_notice(visit, broken):
    player = visit(script=f"{broken} = () => {{ throw new Error('no'); }};")
    player.play("c3-c4")
    assert player.pieces().get("c3") != "goose"
    player.resign().tab("games")
    expect(cells(player, "easy geese")).to_have_text(["0", "1", "0"])
    expect(player.notices).to_have_count(1)
    expect(player.notices).to_contain_text("full or blocked")


def test_a_win_whose_score_does_not_fit_says_so_and_is_scored_once_there_is_room(visit):
    player = visit(game={"position": TRAP_IN_ONE})
    player.page.evaluate(REFUSE_SCORES)
    player.play("d6-c6")
    expect(player["screen"]).to_contain_text("Not saved")
    assert (player.saved()["finished"], player.scores()) == (False, {})
    assert player.reload().scores() == {"easy geese": [1, 0, 0]}


def test_a_bad_entry_is_skipped_and_kept_and_told_of_once(visit):
    one_win = entries("score", {"old": saved_score("easy", "geese", "geese")})
    player = visit(game=UNDER_WAY, stored=one_win | {f"{PREFIX}game.bad": "{"})
    expect(player.notices).to_have_count(1)
    player.play("g3-g4")
    assert (len(player.game().moves), player.scores()) == (4, {"easy geese": [1, 0, 0]})
    expect(player.reload().notices).to_have_count(0)
    assert raw(player)[f"{PREFIX}game.bad"] == "{"


@pytest.mark.parametrize("fault", [{"moves": ["c3-c5"]}, {"rules": "hexagonal", **UNDER_WAY}])
def test_a_game_that_cannot_be_played_is_kept_and_listed(visit, fault):
    player = visit(game=fault)
    expect(player.note).to_contain_text("stays saved")
    player.answer("New game").new_game().play("c3-c4")
    assert player.stored("games")["saved"] == saved_game(**fault)
    expect(player.tab("games").page.locator("[data-game]")).to_have_count(2)


def test_unknown_rules_in_the_settings_give_way_to_the_classic_ones(visit):
    assert visit(settings={"rules": "hexagonal"}).saved()["rules"] == "classic"
