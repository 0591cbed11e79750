"""Renders the home-screen icons from static/icons/icon.svg. Run it after changing that file."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from foxgeese.web.site._site import ICON_SIZES
from tools.browser import system_chromium

ICONS = Path(__file__).resolve().parents[1] / "static" / "icons"

# A launcher may crop an icon to a circle, so the drawing is shrunk and its colour fills the rest.
PAGE = '<body style="margin: 0; padding: 14vw; background: #3d6b58; overflow: hidden">{}</body>'


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=system_chromium()).new_page()
        page.set_content(PAGE.format((ICONS / "icon.svg").read_text()))
        for size in ICON_SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
