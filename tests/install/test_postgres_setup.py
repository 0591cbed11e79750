"""Where `make test` gets its PostgreSQL from. The installer here is a stand-in."""

import os

import pytest

from tests.install.test_browser_setup import write_program
from tools import postgres


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    write_program(tmp_path / "in-store")
    install = f"/bin/cp {tmp_path}/in-store {tmp_path}/pg_ctl"
    write_program(tmp_path / "apt-get", f'case "$*" in *install*postgresql) {install};; esac')
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(postgres, "FOLDERS", [])


def test_root_gets_the_systems_package(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    postgres.main()
    assert str(tmp_path) in capsys.readouterr().out


def test_others_go_without_but_ci_does_not(monkeypatch, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.delenv("CI", raising=False)
    postgres.main()
    assert "SQLite alone" in capsys.readouterr().out
    monkeypatch.setenv("CI", "true")
    with pytest.raises(SystemExit, match="need PostgreSQL"):
        postgres.main()
