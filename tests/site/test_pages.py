import json
import re
import struct
from dataclasses import replace
from pathlib import Path
from urllib.parse import urljoin

import pytest

from foxgeese.web import create_app
from foxgeese.web.site._assets import Assets, find_folder
from foxgeese.web.site._site import Site
from tests.site.preferences import PREFERENCES

TITLES = {"en": "Fox and Geese", "tr": "Tilki ve Kazlar", "nb": "Reven og gjessene"}


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


@pytest.fixture(scope="module")
def assets():
    return Assets.read()


@pytest.fixture(scope="module")
def site(assets):
    return Site(assets, has_api=True, has_matches=True)


def addresses(site):
    return ["/" + path.removesuffix("index.html") for path in site.files()]


@pytest.mark.parametrize(
    ("header", "language"),
    [*PREFERENCES.items(), ("en;q=0.3,tr;q=0.8", "tr"), ("tr;q=0,nb;q=0.1", "nb"), (";;=,", "en")],
)
def test_the_browsers_language_chooses(client, header, language):
    response = client.get("/", headers={"Accept-Language": header})
    assert f'<html lang="{language}"' in response.text
    assert "Accept-Language" in response.vary


@pytest.mark.parametrize("language", TITLES)
def test_each_language_has_its_own_address(client, site, language):
    page = client.get(f"/{language}/", headers={"Accept-Language": "de"}).text
    assert f'<html lang="{language}"' in page
    assert TITLES[language] in re.search("<title.*</title>", page)[0]
    alternates = re.findall(r'rel="alternate" hreflang="(.+?)" href="(.+?)"', page)
    assert {code: urljoin(f"/{language}/", href) for code, href in alternates} == {
        "x-default": "/",
        **{code: f"/{code}/" for code in site.languages},
    }
    assert client.get(f"/{language}?a=1").headers["Location"] == f"{language}/?a=1"


@pytest.mark.parametrize("address", ["/", "/tr/"])
def test_every_link_is_relative_and_leads_somewhere(client, address):
    page = client.get(address).text
    links = re.findall(r'(?:href|src|data-root|data-service-worker-url)="(?!data:)([^#"]+)"', page)
    links.append(re.search(r'data-api-url="([^"]+)"', page)[1] + "info")
    assert {"main.js", "page.css", "service-worker.js"} <= {Path(link).name for link in links}
    for link in links:
        assert link.startswith(("./", "../"))
        assert client.get(urljoin(address, link)).status_code == 200, link


@pytest.mark.parametrize("language", TITLES)
def test_the_manifest_opens_the_game_in_its_language_and_has_real_icons(client, language):
    folder = f"/{language}/"
    response = client.get(f"{folder}manifest.webmanifest")
    assert response.mimetype == "application/manifest+json"
    manifest = response.json
    assert manifest["name"] == TITLES[language]
    assert [urljoin(folder, manifest[key]) for key in ("start_url", "scope")] == [folder, "/"]
    sizes = {}
    for icon in manifest["icons"]:
        png = client.get(urljoin(folder, icon["src"])).data
        sizes[icon["sizes"]] = struct.unpack(">II", png[16:24])
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


@pytest.mark.parametrize(("address", "language"), [("/", "en"), ("/tr/", "tr")])
@pytest.mark.parametrize("site_url", ["https://example.org/fox/", "http://example.net:8000/"])
def test_a_chat_preview_has_the_title_and_a_picture_at_a_full_address(
    client, site_url, address, language
):
    page = client.get(address, base_url=site_url).text
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="(.*?)">', page))
    assert tags["title"] == TITLES[language]
    assert tags["image"].startswith(f"{site_url}static/")
    png = client.get(tags["image"].removeprefix(site_url)).data
    assert struct.unpack(">II", png[16:24]) == (int(tags["image:width"]), int(tags["image:height"]))


def test_only_addresses_that_name_the_release_are_kept_for_ever(client, site):
    for address in addresses(site):
        response = client.get(address, headers={"Accept-Encoding": "gzip"})
        named = site.release in address
        caching = response.cache_control
        assert (caching.immutable, bool(caching.no_cache)) == (named, not named), address
        again = client.get(address, headers={"If-None-Match": response.headers["ETag"]})
        assert again.status_code == 304, address


def test_every_file_has_the_security_headers_and_text_has_a_charset(client, site):
    names = ["Content-Security-Policy", "X-Content-Type-Options", "Referrer-Policy"]
    wanted = [client.get("/").headers[name] for name in names]
    for address in addresses(site):
        response = client.get(address)
        assert [response.headers.get(name) for name in names] == wanted, address
        if response.mimetype.startswith("text/"):
            assert response.mimetype_params == {"charset": "utf-8"}, address


def test_neither_sources_nor_another_releases_files_are_served(client, site):
    assert client.get(f"/static/{site.release}/wasm/simd.wasm").mimetype == "application/wasm"
    assert client.get("/static/0.9.0-0123456789ab/wasm/simd.wasm").status_code == 404
    for source in "js/main.js", "css/page.css":
        assert (find_folder("static") / source).exists()
        assert client.get(f"/static/{site.release}/{source}").status_code == 404


def test_adding_a_catalogue_adds_a_language(assets):
    words = json.loads(assets.static["locales/en.json"])
    words |= {"language.name": "Português", "app.title": "Raposa & <Gansos>"}
    static = {**assets.static, "locales/pt-BR.json": json.dumps(words).encode()}
    files = Site(replace(assets, static=static), has_api=False).files()
    assert "Raposa &amp; &lt;Gansos&gt;" in files["pt-BR/index.html"].decode()
    assert "Português" in files["index.html"].decode()
    assert json.loads(files["pt-BR/manifest.webmanifest"])["name"] == words["app.title"]
    assert b'"pt-BR"' in files["fox-and-geese.js"]
    for stored in b'"pt-BR/"', b'locales/pt-BR.json"':
        assert stored in files["service-worker.js"]


def test_a_faulty_catalogue_is_named(assets):
    for content, cause in {b"{": "is not valid JSON", b"{}": "has no message"}.items():
        faulty = replace(assets, static={**assets.static, "locales/sv.json": content})
        with pytest.raises((ValueError, LookupError), match=f"locales/sv.json {cause}"):
            Site(faulty, has_api=False).files()
