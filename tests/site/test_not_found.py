"""An unknown address gives a browser a page with a way back, and a program a Problem."""

import re
from urllib.parse import urljoin

import pytest

from foxgeese.web import create_app

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


def links(response, address):
    """Where the stylesheet and the way back lead, for a browser at `address`."""
    assert (response.status_code, response.mimetype) == (404, "text/html")
    found = re.findall(r'(?:"stylesheet"|<a) href="([^"]+)"', response.text)
    return [urljoin(f"http://host{address}", link).removeprefix("http://host") for link in found]


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


@pytest.mark.parametrize(
    "address", ["/nothing", "/a/b/c/", "/a%2Fb/c%2fd?e=%2F/", "/static/old/main.js", "/404.html"]
)
@pytest.mark.parametrize("stripped_by_proxy", ["", "/games/fox"])
def test_it_leads_back_from_any_depth(client, address, stripped_by_proxy):
    styles, home = links(client.get(address, headers=BROWSER), stripped_by_proxy + address)
    assert home == f"{stripped_by_proxy}/"
    assert client.get(styles.removeprefix(stripped_by_proxy)).mimetype == "text/css"


@pytest.mark.parametrize("address", ["/games/fox/a/b", "/", "/games/foxes/a"])
def test_it_leads_to_the_prefix_from_inside_and_outside(address):
    client = create_app(prefix="/games/fox").test_client()
    styles, home = links(client.get(address, headers=BROWSER), address)
    assert home == "/games/fox/"
    assert client.get(styles).mimetype == "text/css"


@pytest.mark.parametrize(
    ("address", "title", "home"),
    [("/nothing", "Fant ikke siden", "/"), ("/tr/nothing", "Sayfa bulunamadı", "/tr/")],
)
def test_it_speaks_the_language_of_the_address_or_else_the_browser(client, address, title, home):
    response = client.get(address, headers=BROWSER | {"Accept-Language": "nn"})
    assert f"<title>{title}</title>" in response.text
    assert links(response, address)[1] == home
    assert {"Accept", "Accept-Language"} <= set(response.vary)


@pytest.mark.parametrize(
    ("address", "accept"),
    [
        ("/api/v1/nothing", BROWSER["Accept"]),
        ("/nothing", "*/*"),
        ("/nothing", "application/json, text/html;q=0"),
    ],
)
def test_the_api_and_other_clients_get_a_problem(client, address, accept):
    response = client.get(address, headers={"Accept": accept})
    assert (response.status_code, response.json["code"]) == (404, "not-found")
