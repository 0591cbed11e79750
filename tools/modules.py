"""Lets tests and benchmarks call the page's modules, which the bundle keeps to itself."""

import subprocess
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import Page

_TOOLS = Path(__file__).parent


@cache
def _script() -> bytes:
    command = ["node", str(_TOOLS / "bundle.js"), "--module", str(_TOOLS / "modules.js")]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def expose_modules(page: Page, beside: str) -> None:
    """Makes globals of all that modules.js exports. `beside` is the address of a bundled file."""
    address = urljoin(beside, "modules.js")
    page.route(address, lambda route: route.fulfill(body=_script(), content_type="text/javascript"))
    page.evaluate("async (url) => { Object.assign(window, await import(url)); }", address)
    page.unroute(address)
