"""Every view is accessible, whole and in reach, in every language and on every screen."""

import json
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.drills import asks
from tests.browser.player import PHONE, Player, entries, saved_score, storage
from tests.browser.positions import CHAIN, CHAIN_RULES, RECORD_MOVES, TRAP_IN_ONE

LANGUAGES = ["en", "tr", "nb"]
LOCALES = Path(__file__).parents[2] / "static/locales"
SCREENS = [(360, 640), (568, 320), (640, 360), (768, 1024), (1024, 768), (1920, 1080)]
EVERY_OPTION = (
    "geese=17,diagonals,forced-capture,chains,retreat,min-geese=13,quiet-limit=199,fox-first"
)
AXE = (files("axe_playwright_python") / "axe.min.js").read_text()

# The dark theme changes only colours, so only the rules about colour run twice.
FIND_PROBLEMS = """async (wholePage) => {
    const root = document.documentElement;
    const problems = [];
    const themes = {
        light: { rules: { "target-size": { enabled: true } } },
        dark: { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } },
    };
    for (const [theme, rules] of Object.entries(themes)) {
        root.dataset.theme = theme;
        const { violations } = await axe.run(wholePage ? document : { exclude: ".guide" }, {
            ...rules,
            preload: false,
            resultTypes: ["violations"],
        });
        for (const { id, nodes } of violations) problems.push([theme, id, nodes[0].html]);
    }
    return problems;
}"""

# Text that overflows its box or the window, and choices that are wider than their select.
FIND_CUT_TEXT = """() => {
    const ruler = document.createElement("canvas").getContext("2d");
    const isCut = (element) => {
        const style = getComputedStyle(element);
        if (element.localName === "select") {
            ruler.font = style.font;
            const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
            const widths = [...element.options].map(({ text }) => ruler.measureText(text).width);
            return Math.max(...widths) > element.clientWidth - padding + 1;
        }
        const clipped = style.overflowY !== "visible" && element.localName === "p";
        return element.scrollWidth > element.clientWidth + 1
            || (clipped && element.scrollHeight > element.clientHeight + 1);
    };
    return [...document.querySelectorAll("html, select, button, p, h1, h2, label, th, li, a")]
        .filter((element) => element.clientWidth && !element.closest(".unseen") && isCut(element))
        .map((element) => `${innerWidth}: ${element.id || element.localName}`);
}"""

IS_UNCOVERED = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


IS_BELOW_WHAT_IS_PINNED = """(toolbox) => {
    const { top } = toolbox.getBoundingClientRect();
    const pinned = parseFloat(getComputedStyle(toolbox).getPropertyValue("--pinned"));
    return top >= pinned && top < innerHeight - 44;
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})


def cut_text(player):
    found = []
    for screen in SCREENS[:3] + SCREENS[4:5]:
        resize(player, *screen)
        found += player.page.evaluate(FIND_CUT_TEXT)
    resize(player, *SCREENS[0])
    return found


def views(player):
    """Brings up each view in turn, and yields its name."""
    page = player.page
    player["hint"].click()
    player["note-action"].click()
    page.locator(".fg-marks .arrow").wait_for(state="attached")
    yield "play"
    player.tool("analysis")
    player["verdicts"].wait_for()
    player.play("a3-a4")
    yield "analysis"
    player.close_tool()
    player.play("d6-e6")
    player["note-action"].click()
    player["practise"].wait_for()
    yield "review"
    player["practise"].click()
    player["note-cancel"].wait_for()
    yield "practice"
    player["note-cancel"].click()
    player["marks"].wait_for()
    player.press("go-last")
    player.tool("moves")
    player.press("go-back")
    yield "moves"
    player.tool("variants")
    player["min_geese"].fill("0")
    player["variants-start"].click()
    player["variants-error"].wait_for()
    yield "variants"
    player.tool("setup")
    yield "set-up"
    player.tool("scores")
    player["scoreboards"].get_by_role("button").first.click()
    yield "scores"
    player.notices.locator(".plain").click()
    player.press("new-game").tool("records")
    player["import-open"].click()
    player["import-error"].wait_for()
    yield "records"
    player["settings-open"].click()
    yield "settings"
    player["settings-close"].click()
    player.close_tool()
    player["learn-open"].click()
    player["lessons"].wait_for()
    yield "learn"
    player["puzzle-daily"].click()
    asks(player)["hint"].click()
    yield "puzzle"
    player.press("leave-drill")["opponent"].select_option("friend")
    player["note-action"].click()
    player["invitation"].wait_for()
    yield "invitation"
    player["friends-close"].click()
    yield "match"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_view_passes_axe_in_both_themes_and_cuts_no_text(visit, language):
    player = visit(
        f"/{language}/",
        game={"position": TRAP_IN_ONE.replace(" 0", " 59")},
        stored=entries("score", {"a": saved_score("hard", "fox", "geese", EVERY_OPTION)}),
    )
    resize(player, *SCREENS[0])
    player.page.evaluate(AXE)
    player.page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
    for view in views(player):
        assert player.page.evaluate(FIND_PROBLEMS, view == "play") == [], view
        assert cut_text(player) == [], view


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_rules_and_the_engines_failure_are_shown_whole(new_context, server, language):
    stored = storage(server.url, game={"rules": EVERY_OPTION}, settings={"mode": "device"})
    page = new_context(storage_state=stored).new_page()
    page.route("**/*.wasm", lambda route: route.fulfill(status=500))
    page.goto(f"{server.url}/{language}/")
    player = Player(page).wait("failed")
    assert cut_text(player) == []

    player.press("note-other")
    assert player["standing"].inner_text().count("·") == EVERY_OPTION.count(",")
    assert cut_text(player) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_screen_has_the_board_the_turn_undo_and_the_rules(visit, language):
    player = visit(f"/{language}/")
    for width, height in SCREENS:
        resize(player, width, height)
        for name in ("status", "board", "to-rules", "new-game", "undo", "hint", "learn-open"):
            expect(player[name]).to_be_in_viewport(ratio=1)
        assert player.page.evaluate("[scrollY, document.body.scrollWidth]") == [0, width]
        if height >= 360:
            assert player.point("d4").bounding_box()["width"] >= 44
            expect(player["sides"]).to_be_in_viewport(ratio=1)
            expect(player["opponent"]).to_be_in_viewport(ratio=1)
    expect(player["modes"]).to_be_hidden()

    resize(player, *SCREENS[0])
    player["to-rules"].click()
    expect(player["rules"].get_by_role("heading")).to_be_in_viewport(ratio=1)
    player["rules"].get_by_role("link").click()
    expect(player["board"]).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", SCREENS[:5], ids=str)
def test_the_status_and_undo_stay_in_view_with_any_panel_open(visit, screen):
    player = visit(game={"moves": RECORD_MOVES[:20]})
    resize(player, *screen)
    undo = player.page.get_by_role("button", name="Undo")
    player.tool("records")
    player["link-copy"].click()
    expect(player.notices).to_have_count(1)
    for panel in ("moves", "variants", "analysis", "scores", "setup", "records"):
        player.page.locator(f"[data-opens={panel}]").evaluate("(button) => button.click()")
        expect(player[f"{panel}-panel"]).to_be_visible()
        assert player["toolbox"].evaluate(IS_BELOW_WHAT_IS_PINNED), panel
        end = player[f"{panel}-panel"].locator("button:visible, summary").last
        for scroll in (lambda: None, end.scroll_into_view_if_needed):
            scroll()
            for part in (player.status, undo):
                expect(part).to_be_in_viewport(ratio=1)
                assert part.evaluate(IS_UNCOVERED), panel


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("quiet", [0, 59])
def test_every_status_fits_beside_the_counters_and_undo(visit, language, quiet):
    player = visit(f"/{language}/", game={"position": TRAP_IN_ONE.replace(" 0", f" {quiet}")})
    player.tool("variants")
    words = json.loads((LOCALES / f"{language}.json").read_text())
    for key, text in words.items():
        if key.startswith(("status.", "result.")) and "{" not in text:
            player.status.evaluate("(status, text) => { status.textContent = text; }", text)
            assert cut_text(player) == [], key


def test_the_way_out_of_a_chain_stays_in_view_on_a_phone_on_its_side(visit):
    player = visit(game={"rules": CHAIN_RULES, "position": CHAIN, "side": "fox"})
    resize(player, 568, 320)
    player.tool("moves")
    player.play("c4xc2")
    assert player.page.get_by_role("button", name="Stop here").evaluate(IS_UNCOVERED)


def test_the_pinned_board_never_covers_the_focus(visit):
    player = visit(game={"moves": RECORD_MOVES[:4]})
    player.page.set_viewport_size(PHONE["viewport"])
    player.tool("moves")
    expect(player["board"]).to_be_in_viewport(ratio=1)
    expect(player["go-back"]).to_be_in_viewport(ratio=1)
    for _ in range(5):
        player.page.keyboard.press("Shift+Tab")
        assert player.page.locator(":focus").evaluate(IS_UNCOVERED)
