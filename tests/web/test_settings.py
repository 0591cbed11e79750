import re
from pathlib import Path

import pytest

from foxgeese.errors import BadFieldError
from foxgeese.web.server._settings import Settings, flag_of, variable_of


def test_the_default_is_private_to_this_machine():
    settings = Settings.load()
    assert (settings.host, settings.port, settings.proxies) == ("127.0.0.1", 8000, 0)


def test_a_flag_beats_its_variable_and_an_empty_variable_is_unset(monkeypatch):
    monkeypatch.setenv("FOXGEESE_PORT", "81")
    monkeypatch.setenv("FOXGEESE_ACCESS_LOG", "true")
    monkeypatch.setenv("FOXGEESE_HOST", "")
    settings = Settings.load()
    assert (settings.port, settings.access_log, settings.host) == (81, True, "127.0.0.1")
    assert Settings.load(port=0).port == 0


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("port", "65536"),
        ("port", "8_0"),
        ("port", "٨٠"),
        ("port", "-1"),
        ("host", "http://localhost"),
        ("host", "a..é"),
        ("workers", "0"),
        ("time_limit_ms", "10s"),
        ("cors_origins", "example.org"),
        ("cors_origins", "https://example.org/page"),
        ("cors_origins", "*,https://example.org"),
        ("prefix", "/a b"),
        ("prefix", "/../a"),
        ("access_log", "perhaps"),
        ("engine", "rust"),
    ],
)
def test_a_wrong_value_is_refused_by_the_name_that_it_came_under(monkeypatch, name, text):
    with pytest.raises(BadFieldError, match=f"^{flag_of(name)} must be"):
        Settings.load(**{name: text})
    monkeypatch.setenv(variable_of(name), text)
    with pytest.raises(BadFieldError, match=f"^{variable_of(name)} must be"):
        Settings.load()


def test_a_message_has_the_name_the_rule_and_the_value():
    with pytest.raises(BadFieldError) as refusal:
        Settings.load(port="http")
    assert str(refusal.value) == "--port must be a whole number from 0 to 65535, not 'http'"


def test_a_wrong_variable_does_no_harm_under_its_flag(monkeypatch):
    monkeypatch.setenv("FOXGEESE_PORT", "http")
    assert Settings.load(port=81).port == 81


def test_only_our_own_variables_are_read(monkeypatch, tmp_path):
    for name in "PORT", "port", "foxgeese_port", "FOXGEESE_PROT":
        monkeypatch.setenv(name, "81")
    (tmp_path / ".env").write_text("FOXGEESE_PORT=82")
    monkeypatch.chdir(tmp_path)
    assert Settings.load().port == 8000


def test_a_list_and_a_path_are_read_as_their_text(monkeypatch):
    origins = ("https://a.example", "https://b.example")
    given = Settings.load(cors_origins=list(origins), tables=Path("null"), engine="Python")
    assert (given.cors_origins, given.tables, given.engine) == (origins, "null", "python")
    monkeypatch.setenv("FOXGEESE_CORS_ORIGINS", ",".join(origins))
    assert Settings.load().cors_origins == origins


def test_an_unknown_setting_is_refused():
    with pytest.raises(BadFieldError, match="prot is not a setting"):
        Settings.load(prot=80)


def test_the_manual_lists_exactly_the_settings():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()
    listed = re.findall(r"^\| `(--[a-z-]+)` \| `(FOXGEESE_\w+)`", manual, re.MULTILINE)
    assert listed == [(flag_of(name), variable_of(name)) for name in Settings.model_fields]


def test_the_port_that_kubernetes_sets_is_ignored(monkeypatch):
    monkeypatch.setenv("FOXGEESE_PORT", "tcp://192.0.2.1:80")
    assert (Settings.load().port, Settings.load(port=81).port) == (8000, 81)


@pytest.mark.parametrize(
    ("url", "cause"),
    [("", "is empty"), ("postgresql://ola:hun@ter2@localhost/matches", "written as %40")],
)
def test_a_database_that_would_be_misread_is_refused_without_its_secret(monkeypatch, url, cause):
    monkeypatch.setenv("FOXGEESE_DATABASE", url)
    with pytest.raises(BadFieldError, match=f"^FOXGEESE_DATABASE .*{cause}") as refusal:
        Settings.load()
    assert "ter2" not in str(refusal.value)
