"""Renders the home-screen icons and the picture for chat previews. Run it when the art changes."""

from pathlib import Path

from playwright.sync_api import Page

from foxgeese import Game
from foxgeese._picture import draw
from foxgeese.web.site._site import ICON_SIZES, PREVIEW_SIZE
from tools.browser import system_chromium
from tools.picture import board_page

ICONS = Path(__file__).resolve().parents[1] / "static" / "icons"

# A launcher may crop an icon to a circle, so the drawing is shrunk and its colour fills the rest.
ICON = '<body style="margin: 0; padding: 14vw; background: #3d6b58; overflow: hidden">{}</body>'

# Some apps crop a preview to a square, so the board is in the middle. It has no words to translate.
PREVIEW = """async (board) => {
    const { drawFigure } = await import("/static/js/board/art.js");
    document.body.style = `display: grid; grid-template-columns: 1fr 570px 1fr; gap: 36px;
        align-items: center; height: 100vh; padding: 0 36px; background: #f6f1e7`;
    document.body.innerHTML = board;
    document.body.firstElementChild.style = "width: 100%; height: auto";
    const [goose, fox] = ["goose", "fox"].map((kind) => drawFigure(kind));
    goose.style = fox.style = "padding: 36px; border-radius: 50%; background: #3d6b58";
    document.body.prepend(goose);
    document.body.append(fox);
}"""
PREVIEW_MOVES = ["a3-a4", "d4-d5", "c3-c4", "d5-e5", "c2-c3", "e5-d5", "b3-b4"]


def save(page: Page, name: str, width: int, height: int) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.screenshot(path=ICONS / name)


def main() -> None:
    with board_page(system_chromium()) as page:
        page.evaluate(PREVIEW, draw(Game(moves=PREVIEW_MOVES).position))
        save(page, "preview.png", *PREVIEW_SIZE)
        page.set_content(ICON.format((ICONS / "icon.svg").read_text()))
        for size in ICON_SIZES:
            save(page, f"icon-{size}.png", size, size)


if __name__ == "__main__":
    main()
