"""Security headers, CORS, compression, prefixes and proxies."""

import gzip
import io
import re
from urllib.parse import urljoin

import brotli
import pytest

from foxgeese.web import create_app


def script_of(client, page="/"):
    return urljoin(page, re.search(r'<script[^>]* src="([^"]+)"', client.get(page).text)[1])


@pytest.mark.parametrize(
    "path", ["/", "/service-worker.js", "/api/docs", "/api/v1/info", "/api/v1/state", "/nothing"]
)
def test_pages_workers_and_json_are_locked_down(client, path):
    headers = client.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"'unsafe-|\*|https?:", policy)
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Set-Cookie" not in headers


def test_a_revalidated_page_keeps_its_policy(client):
    page = client.get("/")
    again = client.get("/", headers={"If-None-Match": page.headers["ETag"]})
    assert again.status_code == 304
    assert again.headers["Content-Security-Policy"] == page.headers["Content-Security-Policy"]


def test_the_picture_may_be_framed_and_may_load_nothing(client):
    picture = client.get("/api/v1/board.svg")
    again = client.get("/api/v1/board.svg", headers={"If-None-Match": picture.headers["ETag"]})
    for reply in picture, again:
        assert reply.headers["Content-Security-Policy"] == "default-src 'none'"
        assert "X-Frame-Options" not in reply.headers


def test_a_page_sends_no_referrer(client):
    assert client.get("/").headers["Referrer-Policy"] == "no-referrer"


def preflight(client, origin):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    return client.options("/api/v1/move", headers={"Origin": origin, **asking})


def test_any_site_may_call_by_default(client):
    reply = preflight(client, "https://example.org")
    assert (reply.status_code, reply.access_control_allow_origin) == (200, "*")
    assert "POST" in reply.access_control_allow_methods
    assert "content-type" in reply.access_control_allow_headers
    assert not reply.access_control_allow_credentials
    assert client.get(script_of(client)).access_control_allow_origin == "*"


def test_a_setting_restricts_the_sites():
    client = create_app(cors_origins="https://Example.org:443/, http://b.test:81").test_client()
    for origin in "https://example.org", "http://b.test:81":
        assert preflight(client, origin).access_control_allow_origin == origin
    for origin in "http://example.org", "https://example.org.test", "null", "*":
        reply = preflight(client, origin)
        assert reply.access_control_allow_origin is None
        assert "Origin" in reply.headers.getlist("Vary")


def test_a_setting_shuts_all_sites_out():
    client = create_app(cors_origins="none").test_client()
    assert preflight(client, "https://example.org").access_control_allow_origin is None


@pytest.mark.parametrize(
    ("accepted", "coding", "decode"),
    [
        ("gzip, deflate", "gzip", gzip.decompress),
        ("gzip, deflate, br, zstd", "br", brotli.decompress),
        ("br;q=0.5, gzip", "gzip", gzip.decompress),
    ],
)
def test_files_are_compressed_for_those_who_ask(client, accepted, coding, decode):
    for path in "/", script_of(client), "/api/v1/openapi.json", "/api/docs/swagger-ui.js":
        plain, packed = client.get(path), client.get(path, headers={"Accept-Encoding": accepted})
        assert (plain.content_encoding, packed.content_encoding) == (None, coding)
        assert decode(packed.data) == plain.data
        assert packed.content_length == len(packed.data) < len(plain.data)
        assert "Accept-Encoding" in plain.vary
        assert "Accept-Encoding" in packed.vary
        assert client.get(path, headers={"Accept-Encoding": f"{coding};q=0"}).data == plain.data


def test_a_compressed_page_is_revalidated(client):
    asking = {"Accept-Encoding": "br"}
    page = client.get("/", headers=asking)
    assert page.content_encoding == "br"
    etag = page.headers["ETag"]
    again = client.get("/", headers={**asking, "If-None-Match": etag})
    assert (again.status_code, again.data, again.headers["ETag"]) == (304, b"", etag)


def test_files_are_cached_for_good_and_pages_are_not(client):
    assert client.get(script_of(client)).cache_control.immutable
    assert client.get("/").cache_control.no_cache


def test_everything_moves_under_a_prefix():
    client = create_app(prefix="games/fox/").test_client()
    assert client.post("/games/fox/api/v1/state", json={}).status_code == 200
    assert client.get("/games/fox/api/v1/nothing").json["code"] == "not-found"
    for page in "/games/fox/", "/games/fox/api/docs":
        assert client.get(script_of(client, page)).status_code == 200
    assert urljoin("/games/fox", client.get("/games/fox?a=1").location) == "/games/fox/?a=1"
    for outside in "/", "/healthz", "/games/foxes/":
        assert client.get(outside).status_code == 404

    assert client.get("/games/fox/api/v1/openapi.json").json["servers"] == [{"url": "/games/fox"}]


@pytest.mark.parametrize(
    ("proxies", "logged"), [(0, "127.0.0.1 GET /healthz"), (1, "192.0.2.2 GET /fox/healthz")]
)
def test_forwarded_headers_are_believed_only_from_a_declared_proxy(proxies, logged):
    client = create_app(proxies=proxies, access_log=True).test_client()
    forwarded = {"X-Forwarded-For": "192.0.2.1, 192.0.2.2", "X-Forwarded-Prefix": "/fox"}
    log = io.StringIO()
    client.get("/healthz", headers=forwarded, errors_stream=log)
    assert f" {logged} 200 " in log.getvalue()


@pytest.mark.parametrize(("proxies", "lines"), [(0, 1), (1, 0)])
def test_an_undeclared_proxy_is_reported_once(proxies, lines, caplog):
    client = create_app(proxies=proxies).test_client()
    client.get("/healthz")
    assert not caplog.text
    for _ in range(3):
        client.get("/healthz", headers={"X-Forwarded-For": "192.0.2.1"})
    assert caplog.text.count("--proxies 1") == lines
