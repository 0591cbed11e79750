import json
import re
from dataclasses import replace
from urllib.parse import urljoin

import pytest

from foxgeese.web import create_app
from foxgeese.web.site._assets import Assets
from foxgeese.web.site._site import Site
from tests.site.preferences import PREFERENCES

TITLES = {"en": "Fox and Geese", "tr": "Tilki ve Kazlar", "nb": "Reven og gjessene"}


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


@pytest.fixture(scope="module")
def assets():
    return Assets.read()


@pytest.mark.parametrize(
    ("header", "language"),
    [*PREFERENCES.items(), ("en;q=0.3,tr;q=0.8", "tr"), ("tr;q=0,nb;q=0.1", "nb"), (";;=,", "en")],
)
def test_the_browsers_language_chooses(client, header, language):
    response = client.get("/", headers={"Accept-Language": header})
    assert f'<html lang="{language}"' in response.text
    assert "Accept-Language" in response.vary


@pytest.mark.parametrize("language", TITLES)
def test_each_language_has_its_own_address(client, assets, language):
    page = client.get(f"/{language}/", headers={"Accept-Language": "de"}).text
    assert f'<html lang="{language}"' in page
    assert TITLES[language] in re.search("<title.*</title>", page)[0]
    alternates = re.findall(r'rel="alternate" hreflang="(.+?)" href="(.+?)"', page)
    assert {code: urljoin(f"/{language}/", href) for code, href in alternates} == {
        "x-default": "/",
        **{code: f"/{code}/" for code in Site(assets, has_api=True).languages},
    }
    assert client.get(f"/{language}?a=1").headers["Location"] == f"{language}/?a=1"


@pytest.mark.parametrize("address", ["/", "/tr/"])
def test_every_link_is_relative_and_leads_somewhere(client, address):
    links = re.findall(r'(?:href|src)="([^#"]+)"', client.get(address).text)
    assert len(links) > 5
    for link in links:
        assert link.startswith(("./", "../"))
        assert client.get(urljoin(address, link)).status_code == 200, link


def test_the_manifest_names_the_game_and_real_icons(client):
    response = client.get("/nb/manifest.webmanifest")
    assert response.mimetype == "application/manifest+json"
    assert TITLES["nb"] in response.json["name"]
    assert urljoin("/nb/", response.json["start_url"]) == "/nb/"
    for icon in response.json["icons"]:
        width = int.from_bytes(client.get(urljoin("/nb/", icon["src"])).data[16:20])
        assert icon["sizes"] == f"{width}x{width}"


def test_only_addresses_that_name_the_release_are_kept_for_ever(client, assets):
    release = Site(assets, has_api=True).release
    module = client.get(f"/static/{release}/wasm/simd.wasm")
    assert (module.mimetype, module.cache_control.immutable) == ("application/wasm", True)
    assert client.get("/static/0.9.0-0123456789ab/wasm/simd.wasm").status_code == 404
    for address in ("/", "/tr/", "/service-worker.js", "/fox-and-geese.js"):
        response = client.get(address, headers={"Accept-Encoding": "gzip"})
        assert response.cache_control.no_cache
        again = client.get(address, headers={"If-None-Match": response.headers["ETag"]})
        assert again.status_code == 304


def test_adding_a_catalogue_adds_a_language(assets):
    words = json.loads(assets.static["locales/en.json"])
    words |= {"language.name": "Português", "app.title": "Raposa & <Gansos>"}
    static = {**assets.static, "locales/pt-BR.json": json.dumps(words).encode()}
    files = Site(replace(assets, static=static), has_api=False).files()
    assert "Raposa &amp; &lt;Gansos&gt;" in files["pt-BR/index.html"].decode()
    assert "Português" in files["index.html"].decode()
    assert b'"pt-BR/"' in files["service-worker.js"]


def test_a_faulty_catalogue_is_named(assets):
    for content, cause in {b"{": "is not valid JSON", b"{}": "has no message"}.items():
        faulty = replace(assets, static={**assets.static, "locales/sv.json": content})
        with pytest.raises((ValueError, LookupError), match=f"locales/sv.json {cause}"):
            Site(faulty, has_api=False).files()
