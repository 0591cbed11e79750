import re
from dataclasses import fields
from pathlib import Path

import pytest

from foxgeese._settings import Settings, flag_of, variable_of
from foxgeese.errors import BadFieldError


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


def test_an_unknown_setting_is_refused():
    with pytest.raises(BadFieldError, match="prot is not a setting"):
        Settings.load(prot=80)


def test_the_manual_lists_exactly_the_settings():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()
    listed = re.findall(r"^\| `(--[a-z-]+)` \| `(FOXGEESE_\w+)`", manual, re.MULTILINE)
    assert listed == [(flag_of(each.name), variable_of(each.name)) for each in fields(Settings)]
