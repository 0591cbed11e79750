"""Every view is accessible, whole and in reach, in every language and on every screen."""

import json
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.drills import asks
from tests.browser.player import Player, entries, saved_score, storage
from tests.browser.positions import CHAIN, CHAIN_RULES, DEAD, ONE_WAY, RECORD_MOVES, TRAP_IN_ONE

LANGUAGES = ["en", "tr", "nb"]
LOCALES = Path(__file__).parents[2] / "static/locales"
SCREENS = [(320, 568), (568, 320), (640, 360), (1024, 768), (390, 664), (768, 1024), (1920, 1080)]
EVERY_OPTION = (
    "geese=17,diagonals,forced-capture,chains,retreat,min-geese=13,quiet-limit=199,fox-first"
    ",fox-places,breakthrough"
)
AXE = (files("axe_playwright_python") / "axe.min.js").read_text()

# The dark theme changes only colours, so only the rules about colour run twice.
FIND_PROBLEMS = """async () => {
    const root = document.documentElement;
    const problems = [];
    const themes = {
        light: { rules: { "target-size": { enabled: true } } },
        dark: { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } },
    };
    for (const [theme, rules] of Object.entries(themes)) {
        root.dataset.theme = theme;
        const { violations } = await axe.run(document, {
            ...rules,
            preload: false,
            resultTypes: ["violations"],
        });
        for (const { id, nodes } of violations) problems.push([theme, id, nodes[0].html]);
    }
    return problems;
}"""

# Text that overflows its box or the window, and choices that are wider than their select. The
# ladder's choice of rules may be, since the heading above it names them in full.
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
        const clipped = style.overflowY !== "visible" && element.matches("p, .message > div");
        return element.scrollWidth > element.clientWidth + 1
            || (clipped && element.scrollHeight > element.clientHeight + 1);
    };
    const boxes = `html, header, fieldset, select, button, p, h1, h2, h3, label, th, li, a,
        .message > div`;
    return [...document.querySelectorAll(boxes)]
        .filter((element) => element.clientWidth && !element.closest(".unseen, #scores-rules"))
        .filter(isCut)
        .map((element) => `${innerWidth}: ${element.id || element.localName}`);
}"""

IS_UNCOVERED = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""

CONTROLS = ":is(a, button, input, select, summary):visible"


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})


def cut_text(player):
    found = []
    for screen in reversed(SCREENS[:4]):
        resize(player, *screen)
        found += player.page.evaluate(FIND_CUT_TEXT)
    return found


def views(player):
    """Brings up each view in turn, and yields its name."""
    page = player.page
    answers = page.locator("#screen .answers button")
    player["hint"].click()
    answers.first.click()
    page.locator(".fg-marks .arrow").wait_for(state="attached")
    yield "play"
    player.play("d6-e6")
    player["result"].wait_for()
    yield "result"
    player["more"].click()
    yield "more"
    player["share"].click()
    player["record-text"].wait_for()
    yield "share"
    player.close_sheet()
    answers.last.click()
    player["practise"].wait_for()
    yield "review"
    player.press("practise")
    yield "practice"
    player.press("leave").choose("pane", "lines")
    player.play("a3-a4")
    player["verdicts"].get_by_role("button").first.wait_for()
    yield "lines"
    player.press("set-up")["setup-text"].fill("GGG/3/7/3F3/GGGGGGG/GGG/GGG g 0")
    player["setup-play"].click()
    answers.first.wait_for()
    page.evaluate("scrollTo(0, 0)")
    yield "set-up"
    player.tab("games")["scores-rules"].select_option(EVERY_OPTION)
    player["games"].locator("li button").first.click()
    yield "games"
    player["import"].click()
    player["import-text"].fill("1. a3-a9")
    player["import-open"].click()
    page.locator("#import-report.error").wait_for()
    yield "import"
    player.close_sheet()["to-settings"].click()
    yield "settings"
    player.close_sheet().tab("rules")
    page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
    yield "rules"
    player.tab("learn")["lessons"].wait_for()
    yield "learn"
    player["puzzle-daily"].click()
    asks(player)["hint"].click()
    yield "puzzle"
    page.evaluate("location.hash = 'plan'")
    page.locator(".model[data-phase=ready]").wait_for()
    yield "model game"
    page.evaluate("location.hash = 'worksheet'")
    player["solutions"].wait_for()
    yield "worksheet"
    player.tab("play")["new-game"].click()
    player["rules-form"].locator("summary").first.click()
    player["rules-numbers"].locator("summary").click()
    player["min_geese"].fill("0")
    yield "new game"
    player["min_geese"].fill("9")
    player.choose("opponent", "friend")
    player["start"].click()
    player["invitation-link"].wait_for()
    yield "invitation"
    player.close_sheet()
    yield "match"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_view_cuts_no_text_and_passes_axe_in_both_themes(visit, language):
    player = visit(
        f"/{language}/",
        game={"position": TRAP_IN_ONE.replace(" 0", " 59")},
        stored=entries("score", {"a": saved_score("hard", "fox", "geese", EVERY_OPTION)}),
    )
    resize(player, *SCREENS[0])
    player.page.evaluate(AXE)
    problems = {}
    for view in views(player):
        problems[view] = player.page.evaluate(FIND_PROBLEMS) + cut_text(player)
    assert {view: found for view, found in problems.items() if found} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_rules_and_the_engines_failure_are_shown_whole(new_context, server, language):
    stored = storage(server.url, game={"rules": EVERY_OPTION}, settings={"mode": "device"})
    page = new_context(storage_state=stored).new_page()
    page.route("**/*.wasm", lambda route: route.fulfill(status=500))
    page.goto(f"{server.url}/{language}/")
    player = Player(page).wait("failed")
    assert cut_text(player) == []

    page.locator("#screen .answers button").last.click()
    assert player.wait()["heading"].inner_text().count("·") == EVERY_OPTION.count(",")
    assert cut_text(player) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_screen_has_eleven_controls_at_most_and_all_in_view(visit, language):
    player = visit(f"/{language}/")
    for width, height in SCREENS:
        resize(player, width, height)
        controls = player.page.locator(CONTROLS).all()
        assert 0 < len(controls) <= 11
        for part in (*controls, player.status, player["board"]):
            expect(part).to_be_in_viewport(ratio=1)
        assert player.page.evaluate("[scrollY, document.body.scrollWidth]") == [0, width]
        if min(width, height) >= 360:
            assert player.point("d4").bounding_box()["width"] >= 44


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_status_fits_its_line(visit, language):
    player = visit(f"/{language}/", game={"position": TRAP_IN_ONE.replace(" 0", " 59")})
    words = json.loads((LOCALES / f"{language}.json").read_text())
    statuses = [text for key, text in words.items() if key.startswith("status.")]
    find_cut_statuses = f"""(status, texts) => texts.filter((text) => {{
        status.textContent = text;
        return ({FIND_CUT_TEXT})().length > 0;
    }})"""
    for screen in SCREENS[:4]:
        resize(player, *screen)
        texts = [text for text in statuses if "{" not in text]
        assert player.status.evaluate(find_cut_statuses, texts) == [], screen


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dead_game_and_the_coach_are_shown_whole(visit, language):
    player = visit(f"/{language}/", game={"position": ONE_WAY, "moves": DEAD, "coach": True})
    answers = player.page.locator("#screen .answers button")
    expect(answers).to_have_count(2)
    assert cut_text(player) == []
    answers.last.click()
    player.wait().play("e3-e4")
    answers.nth(1).click()
    assert cut_text(player) == []


def test_the_way_out_of_a_chain_stays_in_view_on_a_phone_on_its_side(visit):
    player = visit(game={"rules": CHAIN_RULES, "position": CHAIN, "side": "fox"})
    resize(player, 568, 320)
    player.play("c4xc2")
    assert player.page.get_by_role("button", name="Stop here").evaluate(IS_UNCOVERED)


@pytest.mark.parametrize("address", ["#analysis=saved", "#learn", "#games"])
def test_nothing_that_is_pinned_covers_the_focus(visit, address):
    player = visit(f"/{address}", game={"moves": RECORD_MOVES[:4]})
    resize(player, *SCREENS[0])
    player["screen"].locator(CONTROLS).last.focus()
    for key in ["Shift+Tab"] * 6 + ["Tab"] * 6:
        player.page.keyboard.press(key)
        assert player.page.locator(":focus").evaluate(IS_UNCOVERED)
