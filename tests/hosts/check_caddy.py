"""docker/Caddyfile in a real Caddy, over HTTPS, with a password on the whole site."""

import base64
import json
import subprocess
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from tests.hosts.programs import free_port, running
from tests.matches.players import Api
from tests.web.calls import ENDLESS, get, is_busy, wait_until
from tools.server import PATIENCE_S

CADDYFILE = Path(__file__).parents[2] / "docker" / "Caddyfile"
ONLY_HERE = """{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust
"""


@pytest.fixture
def behind(start_server):
    flags = "--proxies 1 --access-log --searches 1 --search-wait-ms 0 --time-limit-ms 600000"
    return start_server(*flags.split())


@pytest.fixture
def proxy(behind, tmp_path, monkeypatch):
    hashed = subprocess.check_output(["caddy", "hash-password", "--plaintext", "hunter2"]).strip()
    password = f"basicauth {{\nola {base64.b64encode(hashed).decode()}\n}}\nreverse_proxy"
    text = CADDYFILE.read_text().replace("{\n", ONLY_HERE, 1).replace("reverse_proxy", password)
    (tmp_path / "Caddyfile").write_text(text.replace("foxgeese:8000", f"127.0.0.1:{behind.port}"))
    port, root = free_port(), tmp_path / ".local/share/caddy/pki/authorities/local/root.crt"
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(root))
    variables = {"DOMAIN": f"localhost:{port}", "HOME": str(tmp_path)}

    def has_certificate():
        with suppress(OSError):
            return get(site, "/healthz").ok

    with running("caddy", "run", port=port, folder=tmp_path, env=variables) as log:
        site = SimpleNamespace(url=f"https://ola:hunter2@localhost:{port}", log=log)
        wait_until(has_certificate)
        yield site


def test_a_match_is_played_behind_the_password(proxy):
    assert requests.get(proxy.url.replace("ola:hunter2@", "")).status_code == 401
    assert get(proxy, "/").headers["Strict-Transport-Security"]
    geese, fox = Api(proxy).pair()
    waiting = fox.waits("?after=2")
    geese.plays("a3-a4")
    match = waiting.result(PATIENCE_S).body
    assert (match["side"], match["moves"]) == ("fox", ["a3-a4"])


def test_a_stream_arrives_as_it_is_made_and_stops_with_its_client(proxy, behind):
    url, headers = f"{proxy.url}/api/v1/analysis", {"Accept": "application/x-ndjson"}
    with requests.post(url, json=ENDLESS, headers=headers, stream=True) as reply:
        lines = reply.iter_lines()
        assert [json.loads(next(lines))["depth"] for _ in range(2)] == [1, 2]
        assert is_busy(behind)
    wait_until(lambda: not is_busy(behind))


def test_a_client_cannot_choose_its_address_or_the_prefix(proxy, behind):
    get(proxy, "/api/v1/info", headers={"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Prefix": "/a"})
    assert " 127.0.0.1 GET /api/v1/info 200 " in behind.wait_for(".*info.*")[0]


def test_the_log_of_a_failure_has_no_id_or_token(proxy, behind):
    host = Api(proxy).create()
    behind.stop()
    reply = get(proxy, f"/api/v1/matches/{host.id}", headers={"Seat-Token": host.token})
    assert reply.status_code == 502
    wait_until(lambda: "connection refused" in proxy.log.read_text())
    assert host.id not in proxy.log.read_text()
    assert host.token not in proxy.log.read_text()
