"""Keyboard, screen reader, layout, themes and sound."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.positions import RECORD_MOVES, TRAP_IN_ONE

AXE = (files("axe_playwright_python") / "axe.min.js").read_text()

# The dark theme changes only colours, so only the rules about colour run twice.
FIND_PROBLEMS = """async (wholePage) => {
    const root = document.documentElement;
    const problems = [root, ...document.querySelectorAll("button")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => ["too wide", element.id]);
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


def focused_point(player):
    return player.page.evaluate("document.activeElement.dataset.point")


def walk(player, here, there):
    """Presses arrows along the way between two points, which never leaves the cross."""
    across = ord(there[0]) - ord(here[0])
    up = int(there[1]) - int(here[1])
    sideways = ["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across)
    lengthways = ["ArrowUp" if up > 0 else "ArrowDown"] * abs(up)
    for key in sideways + lengthways if here[1] in "345" else lengthways + sideways:
        player.page.keyboard.press(key)
    return there


def tab_to_board(player):
    for _ in range(3):
        player.page.keyboard.press("Tab")
    return focused_point(player)


def test_arrows_reach_every_point_and_each_has_a_name(visit):
    player = visit()
    here = tab_to_board(player)
    pieces = player.pieces()
    points = player.marked("")
    assert len(points) == 33
    for point in points:
        here = walk(player, here, point)
        label = player.page.evaluate("document.activeElement.getAttribute('aria-label')")
        assert label == f"{point}, {pieces.get(point, 'empty')}"


def test_a_whole_game_by_keyboard_is_spoken(visit):
    player = visit(settings={"opponent": "human"})
    here = tab_to_board(player)
    for move in RECORD_MOVES:
        for point, key in ((move[:2], "Enter"), (move[3:], "Space")):
            here = walk(player, here, point)
            player.page.keyboard.press(key)
        assert focused_point(player.wait()) == here

    expect(player.page.locator("[aria-live], [role=status], [role=alert]")).to_have_count(1)
    assert player.speech.locator("p").all_text_contents()[-3:] == [
        "Fox from a4 to b4. Geese to move",
        "Goose from a3 to a4.",
        "The fox is trapped and cannot move. The geese win",
    ]


def test_the_computers_move_is_spoken_and_the_focus_stays(visit):
    player = visit(game={"position": "3/3/7/3F3/GGGG1GG/3/GGG g 0", "opponent": "hard"})
    player.point("a3").press("Enter")
    expect(player.point("a4")).to_have_attribute("aria-label", "a4, empty, can move here")
    player.point("a4").press("Enter")
    expect(player.speech).to_contain_text("Fox from d4 to d2, capturing the goose on d3.")
    assert focused_point(player) == "a4"


def test_letter_keys_work_but_not_in_a_text_box_or_when_turned_off(visit):
    player = visit(game={"moves": RECORD_MOVES[:4]})
    player.tool("records")
    player["import-text"].press_sequentially("unfurl h")
    player["import-text"].press("ArrowLeft")
    assert (len(player.game().moves), player.stored("settings")) == (4, None)
    expect(player.status).to_have_text("Your turn")

    for key, plies in (("u", 2), ("r", 4)):
        player.point("d3").press(key)
        assert len(player.wait().game().moves) == plies
    player["settings-open"].click()
    player["shortcuts"].uncheck()
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("u")
    assert len(player.game().moves) == 4


def views(player):
    """Brings up each view in turn, and yields its name."""
    page = player.page
    player["hint"].click()
    page.locator(".fg-marks .arrow").wait_for(state="attached")
    yield "play"
    player.tool("analysis")
    player["verdicts"].wait_for()
    yield "analysis"
    player.play("d6-e6")
    player["review-start"].click()
    player["turning-points"].wait_for()
    yield "review"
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
    player["scores-reset"].click()
    yield "scores"
    player.notices.locator(".plain").click()
    player.press("new-game").tool("records")
    player["import-open"].click()
    player["import-error"].wait_for()
    yield "records"
    player["settings-open"].click()
    yield "settings"


@pytest.mark.parametrize("language", ["en", "tr", "nb"])
def test_every_view_passes_axe_in_both_themes_and_fits_a_phone(visit, language):
    player = visit(
        f"/{language}/",
        game={"position": TRAP_IN_ONE.replace(" 0", " 59")},
    )
    player.page.set_viewport_size(PHONE["viewport"])
    player.page.evaluate(AXE)
    player.page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
    for view in views(player):
        assert player.page.evaluate(FIND_PROBLEMS, view == "play") == [], view


@pytest.mark.parametrize("language", ["en", "tr", "nb"])
def test_the_board_and_main_controls_fit_the_screen(visit, language):
    player = visit(f"/{language}/")
    for width, height in [(360, 640), (640, 360), (768, 1024), (1024, 768), (1920, 1080)]:
        player.page.set_viewport_size({"width": width, "height": height})
        for name in ("status", "board", "sides", "opponent", "new-game", "undo", "hint"):
            expect(player[name]).to_be_in_viewport(ratio=1)
        assert player.page.evaluate("[scrollY, document.body.scrollWidth]") == [0, width]
        assert player.point("d4").bounding_box()["width"] >= 44


def test_the_pinned_board_never_covers_the_focus(visit):
    player = visit(game={"moves": RECORD_MOVES[:4]})
    player.page.set_viewport_size(PHONE["viewport"])
    player.tool("moves")
    expect(player["board"]).to_be_in_viewport(ratio=1)
    expect(player["go-back"]).to_be_in_viewport(ratio=1)
    for _ in range(5):
        player.page.keyboard.press("Shift+Tab")
        assert player.page.evaluate(
            """() => {
                const { x, y, width, height } = document.activeElement.getBoundingClientRect();
                const top = document.elementFromPoint(x + width / 2, y + height / 2);
                return document.activeElement.contains(top);
            }"""
        )


def test_the_theme_follows_the_system_until_one_is_chosen(visit):
    player = visit(color_scheme="dark")
    root = player.page.locator("html")
    expect(root).to_have_css("color-scheme", "dark")
    player["settings-open"].click()
    player.choose("theme", "light")
    expect(root).to_have_css("color-scheme", "light")
    player.reload()
    expect(root).to_have_css("color-scheme", "light")


def test_sounds_are_off_until_asked_for(visit):
    count = """window.tones = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (time) { tones += 1; start.call(this, time); };"""
    player = visit(settings={"opponent": "human"})
    player.page.evaluate(f"() => {{ {count} }}")
    player.play("c3-c4")
    assert player.page.evaluate("tones") == 0
    player["settings-open"].click()
    player["sounds"].check()
    player["settings-close"].click()
    player.play("d4-d5")
    assert player.page.evaluate("tones") == 1
