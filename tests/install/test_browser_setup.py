"""Where `make test` gets its browser from. The installers here are stand-ins."""

import os

import pytest

from tools import browser


def write_program(path, script=""):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """Has no browser, and an apt-get that installs one. Gives the downloads that were tried."""
    downloads = []
    write_program(tmp_path / "in-store")
    install = f"/bin/cp {tmp_path}/in-store {tmp_path}/chromium"
    write_program(tmp_path / "apt-get", f'case "$*" in *install*chromium) {install};; esac')
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("FOXGEESE_CHROMIUM", raising=False)
    monkeypatch.setattr(browser, "NAMES", ["chromium"])
    monkeypatch.setattr(browser, "playwright_chromium", lambda: None)
    monkeypatch.setattr(browser, "install_from_playwright", lambda: downloads.append("chromium"))
    return downloads


def test_root_gets_the_systems_package(bare_machine, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    browser.main()
    assert str(tmp_path / "chromium") in capsys.readouterr().out
    assert bare_machine == []


def test_others_try_playwright_and_are_told_what_is_missing(bare_machine, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match="need Chromium"):
        browser.main()
    assert bare_machine == ["chromium"]


def test_a_named_browser_that_is_missing_is_not_replaced(bare_machine, monkeypatch):
    monkeypatch.setenv("FOXGEESE_CHROMIUM", "/no/such/browser")
    with pytest.raises(SystemExit, match="/no/such/browser"):
        browser.main()
