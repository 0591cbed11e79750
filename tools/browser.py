"""Finds the Chromium that the tests drive. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.packages import install_package

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def system_chromium() -> str | None:
    """The browser that FOXGEESE_CHROMIUM names, else the system's, else None."""
    named = os.environ.get("FOXGEESE_CHROMIUM")
    if named and not shutil.which(named):
        sys.exit(f"FOXGEESE_CHROMIUM names {named!r}, which is not a program.")
    return next(filter(None, map(shutil.which, [named] if named else NAMES)), None)


def playwright_chromium() -> str | None:
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def install_from_playwright() -> None:
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


def main() -> None:
    installers = [lambda: install_package("chromium"), install_from_playwright]
    while not (path := system_chromium() or playwright_chromium()):
        if not installers:
            sys.exit(
                "The tests need Chromium or Chrome, and none could be found or installed. "
                "Install one, or set FOXGEESE_CHROMIUM to its path."
            )
        installers.pop(0)()
    print(f"Testing with {path}")


if __name__ == "__main__":
    main()
