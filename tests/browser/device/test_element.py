"""<fox-and-geese> on a page from another origin."""

import re
from pathlib import Path

import axe_playwright_python
import pytest
from playwright.sync_api import expect

from foxgeese import Game
from tests.browser.device.games import WIN_IN_ONE

EXAMPLE = Path(__file__).parents[3] / "examples" / "element.html"
MANUAL = Path(__file__).parents[3] / "docs" / "element.md"
AXE = Path(axe_playwright_python.__file__).with_name("axe.min.js")

HOST_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
<script>
  window.heard = [];
  for (const type of ["move", "end", "error"]) {{
    addEventListener(type, ({{ detail }}) => heard.push({{ type, ...detail }}), true);
  }}
</script>
<script type="module" src="{origin}/fox-and-geese.js"></script>
{body}"""


@pytest.fixture
def embed(new_tab, start_host, tmp_path, server):
    def open_host_page(body, origin=server.url):
        (tmp_path / "index.html").write_text(HOST_PAGE.format(origin=origin, body=body), "utf-8")
        page = new_tab()
        page.calls = []
        page.on("request", lambda sent: "/api/" in sent.url and page.calls.append(sent.url))
        page.goto(start_host(tmp_path).url)
        return page

    return open_host_page


def settled(board, phase="ready"):
    expect(board.locator(".frame")).to_have_attribute("data-phase", phase)


def play(board, move):
    settled(board)
    for point in (move[:2], move[3:]):
        board.locator(f"[data-point={point}]").click()
    settled(board)


def heard(page, kind):
    return [event for event in page.evaluate("heard") if event["type"] == kind]


def test_the_example_plays_and_leaves_the_host_alone(new_tab, start_host, tmp_path, server):
    example = EXAMPLE.read_text().replace("http://127.0.0.1:8000", server.url)
    (tmp_path / "index.html").write_text(example)
    page = new_tab(tap_guards=True)  # turning them off would add a stylesheet
    page.goto(start_host(tmp_path).url)
    play(page, "a3-a4")
    expect(page.locator("#log li")).to_have_text(["geese: a3-a4", "winner: geese"])
    expect(page.get_by_role("status")).to_contain_text("You win!")

    traces = """async () => [
        localStorage.length, sessionStorage.length, document.cookie.length,
        (await indexedDB.databases()).length, (await caches.keys()).length,
        (await navigator.serviceWorker.getRegistrations()).length,
        document.styleSheets.length - 1, document.adoptedStyleSheets.length,
    ]"""
    assert not any(page.evaluate(traces))
    page.evaluate(AXE.read_text())
    assert page.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)") == []


def test_the_attributes_choose_the_game(embed, server):
    page = embed('<fox-and-geese rules="geese=15" side="fox" level="medium" lang="tr-TR">')
    settled(page)
    [opening] = heard(page, "move")
    game = Game("geese=15", moves=[opening["move"]])
    assert (opening["side"], opening["state"]["position"]) == ("geese", str(game.position))
    assert page.calls == [f"{server.url}/api/v1/{route}" for route in ("state", "best-move")]
    expect(page.locator("[part=counters]")).to_have_text("Yakalanan: 0 / 7")

    play(page, "d4-d5")
    assert [event["side"] for event in heard(page, "move")] == ["geese", "fox", "geese"]
    page.get_by_role("button", name="Geri al").click()
    expect(page.locator("[data-point=d4]")).to_have_attribute("data-piece", "fox")


def test_a_new_language_keeps_the_game_and_other_attributes_start_anew(embed):
    page = embed('<fox-and-geese level="human">')
    play(page, "c3-c4")
    board = page.locator("fox-and-geese")
    board.evaluate("(board) => { board.lang = 'nn'; document.body.prepend(board); }")
    expect(page.get_by_role("button", name="Angre")).to_be_visible()
    expect(page.locator("[data-point=c4]")).to_have_attribute("data-piece", "goose")

    board.evaluate("(board, position) => board.setAttribute('position', position)", WIN_IN_ONE)
    expect(page.locator("[data-point=b4]")).to_have_attribute("data-piece", "fox")
    play(page, "a3-a4")
    end = {"type": "end", "winner": "geese", "reason": "fox-trapped", "moves": ["a3-a4"]}
    assert heard(page, "end") == [end]


def test_two_boards_play_on_the_device_whatever_the_hosts_styles(embed):
    page = embed(
        "<style>div, svg, button { display: none !important }</style>"
        '<fox-and-geese api="none"></fox-and-geese>'
        '<fox-and-geese api="none" level="human" rules="chains"'
        ' position="3/1F1/3G3/7/GGGGGGG/G1G/GGG f 0"></fox-and-geese>'
    )
    first, second = page.locator("fox-and-geese").all()
    play(first, "c3-c4")
    play(second, "d6xd4")
    second.get_by_role("button", name="Stop here").click()
    settled(second)
    moves = [event["move"] for event in heard(page, "move")]
    assert (moves[0], moves[2:]) == ("c3-c4", ["d6xd4", "stop"])
    assert page.calls == []


def test_an_export_serves_it_too_and_it_can_name_an_api(new_tab, start_host, exported, server):
    host = start_host(exported)
    page = new_tab()
    page.goto(f"{host.url}/blank.html")
    page.add_script_tag(url="fox-and-geese.js", type="module")
    with page.expect_request(f"{server.url}/api/v1/state"):
        markup = f'<fox-and-geese api="{server.url}/api/v1"></fox-and-geese>'
        page.evaluate("(markup) => { document.body.innerHTML = markup; }", markup)
    play(page, "c3-c4")


def test_a_wrong_attribute_is_named_in_the_boards_language(embed):
    cases = [
        ("rules", "<img src=x>", "bad-rules", "diye bir kural yok."),
        ("position", "3/3", "bad-position", "bu kurallarda geçerli bir konum değil."),
        ("side", "wolf", "bad-field", "diye bir taraf yok."),
        ("level", "expert", "bad-field", "diye bir seviye yok."),
        ("api", "http://", "bad-field", "bir API adresi değil."),
    ]
    page = embed('<fox-and-geese lang="tr" level="human">')
    board, status = page.locator("fox-and-geese"), page.get_by_role("status")
    for count, (name, value, code, words) in enumerate(cases, start=1):
        board.evaluate("(board, settings) => Object.assign(board, settings)", {name: value})
        expect(status).to_have_text(f"Bu tahtanın ayarları hatalı. “{value}” {words}")
        settled(page, "invalid")
        errors = heard(page, "error")
        assert (len(errors), errors[-1]["code"]) == (count, code)
        assert name in errors[-1]["detail"] or value in errors[-1]["detail"]
        board.evaluate("(board, name) => board.removeAttribute(name)", name)
        settled(page)

    board.evaluate("(board) => Object.assign(board, { side: 'ulv', lang: 'nb' })")
    expect(status).to_have_text("Innstillingene for dette brettet er feil. «ulv» er ikke en side.")


def test_it_is_playable_beside_a_paragraph_on_a_phone_and_obeys_a_smaller_limit(embed):
    text = "A fox and a flock. " * 60
    page = embed(f'<div style="display: flex"><p>{text}</p><fox-and-geese></fox-and-geese></div>')
    page.set_viewport_size({"width": 375, "height": 667})
    board = page.locator("fox-and-geese")
    play(page, "c3-c4")
    assert board.bounding_box()["width"] == 280
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    page.add_style_tag(content="fox-and-geese { max-width: 200px }")
    assert board.bounding_box()["width"] == 200


@pytest.mark.parametrize(
    "parent", ["display: flex", "display: grid; justify-items: start", "float: left"]
)
def test_it_keeps_its_full_size_in_a_parent_that_shrinks_to_fit(embed, parent):
    page = embed(f'<div style="{parent}"><fox-and-geese level="human"></fox-and-geese></div>')
    board = page.locator("fox-and-geese")
    settled(page)
    boxes = [board.bounding_box()]
    for move in ("c3-c4", "d4xb4", "a3-a5"):
        play(page, move)
        boxes.append(board.bounding_box())
    assert {(box["width"], box["height"]) for box in boxes} == {(512, boxes[0]["height"])}

    page.set_viewport_size({"width": 360, "height": 640})
    assert board.bounding_box()["width"] == 360 - 16


def test_escape_reaches_the_host_unless_it_lets_go_of_a_piece(embed):
    page = embed("<dialog><fox-and-geese></fox-and-geese></dialog>")
    dialog = page.locator("dialog")
    settled(page)
    dialog.evaluate("(dialog) => dialog.showModal()")
    page.locator("[data-point=c3]").press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator("[aria-selected=true]")).to_have_count(0)
    expect(dialog).to_be_visible()
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()


@pytest.mark.parametrize("transform", ["rotate(180deg)", "rotate(35deg) scale(.7)", "scaleX(-1)"])
def test_a_drag_works_on_a_board_that_css_has_turned(embed, transform):
    page = embed(f'<fox-and-geese level="human" style="transform: {transform}"></fox-and-geese>')
    settled(page)
    page.locator("[data-point=b3]").drag_to(page.locator("[data-point=b4]"))
    expect(page.locator("[data-point=b4]")).to_have_attribute("data-piece", "goose")


def test_its_text_reads_from_left_to_right_in_any_page(embed):
    page = embed('<div dir="rtl"><fox-and-geese></fox-and-geese></div>')
    settled(page)
    for part in ("[part=counters]", "[part=status]", ".fg-ground"):
        expect(page.locator(part)).to_have_css("direction", "ltr")


def test_properties_set_the_attributes_even_before_the_script_has_arrived(embed):
    page = embed(
        "<fox-and-geese></fox-and-geese>"
        f'<script>document.querySelector("fox-and-geese").position = "{WIN_IN_ONE}"</script>'
    )
    board = page.locator("fox-and-geese")
    expect(page.locator("[data-point=b4]")).to_have_attribute("data-piece", "fox")

    board.evaluate("(board) => Object.assign(board, { position: null, side: 'fox', level: 3 })")
    page.wait_for_function("() => heard.length > 0")
    assert heard(page, "move")[0]["side"] == "geese"
    assert board.evaluate("({ position, level }) => [position, level]") == [None, "3"]


def test_a_wrong_api_is_an_error_though_the_game_goes_on(embed, server):
    page = embed(f'<fox-and-geese api="{server.url}/nowhere" level="perfect"></fox-and-geese>')
    play(page, "c3-c4")
    [error] = heard(page, "error")
    assert (error["code"], "/nowhere" in error["detail"]) == ("unavailable", True)
    assert len(heard(page, "move")) == 2
    expect(page.locator("[part=counters]")).to_contain_text("Hard is playing")


def test_the_manuals_styling_leaves_the_way_out_of_a_chain(embed):
    [styles] = re.findall(r"```css\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    page = embed(
        f'<style>{styles}</style><fox-and-geese level="human" rules="chains"'
        ' position="3/1F1/3G3/7/GGGGGGG/G1G/GGG f 0"></fox-and-geese>'
    )
    play(page, "d6xd4")
    expect(page.get_by_role("button")).to_have_text(["Stop here"])


def test_a_double_tap_on_the_foxs_start_does_not_undo_it(embed):
    page = embed('<fox-and-geese level="human" rules="fox-places"></fox-and-geese>')
    page.get_by_role("button", name="Stay here").dblclick(delay=60)
    settled(page)
    assert [event["move"] for event in heard(page, "move")] == ["@d4"]
    expect(page.get_by_role("status")).to_contain_text("Geese to move")
