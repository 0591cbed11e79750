"""The examples in the README and the manual work, and their links lead somewhere.

`python`, `pycon` and `console` blocks are run, unless the line before says <!-- needs tables -->.
`sh` blocks install or serve, so only their make targets, commands and flags are checked.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from foxgeese._cli import foxgeese

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(<!-- needs tables -->\n+)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page, *languages, runnable=True):
    found = BLOCK.findall(page.read_text())
    return [code for mark, kind, code in found if kind in languages and not (runnable and mark)]


def pages_with(*languages):
    pages = [page for page in PAGES if blocks(page, *languages)]
    assert pages, f"no page has a block of {languages}"
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def reader_folder(tmp_path, monkeypatch):
    shutil.copy(ROOT / "tests" / "data" / "game.fgn", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pages_with("python", "pycon")
def test_python_examples(page, reader_folder):
    names = {}
    for code in blocks(page, "python", "pycon"):
        if not code.startswith(">>>"):
            exec(compile(code, page.name, "exec"), names)
            continue
        example = doctest.DocTestParser().get_doctest(code, names, page.name, page.name, 0)
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
        assert runner.run(example, clear_globs=False).failed == 0
        names = example.globs


@pytest.mark.slow
@pages_with("console")
def test_console_examples(page, reader_folder, server, require):
    session = "".join(blocks(page, "console")).replace("\\\n", "")
    for step in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, _, shown = step.partition("\n")
        if command.startswith("curl"):
            require("curl")
        command = command.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        done = subprocess.run(
            command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, done.stdout, flags), done
        assert done.returncode == (2 if shown.startswith("foxgeese: ") else 0), done


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_targets_commands_and_flags_exist(page):
    rules = re.findall(r"^([a-z -]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    targets = " ".join(rules).split()
    shell = "".join(blocks(page, "sh", "console", runnable=False))
    inline = re.findall(r"`([^`]+)`", BLOCK.sub("", page.read_text()))
    for line in [*shell.splitlines(), *inline]:
        if found := re.match(r"(?:\$ )?make ([a-z-]+)", line):
            assert found[1] in targets, line
        if found := re.match(r"(?:\$ )?foxgeese ([a-z]+)\b([^|>]*)", line):
            command = foxgeese.get_command(None, found[1])
            assert command, line
            options = command.get_params(click.Context(command, **foxgeese.context_settings))
            known = {flag for option in options for flag in option.opts}
            words = shlex.split(found[2].rstrip("\\"), comments=True)
            assert {word.split("=")[0] for word in words if word.startswith("--")} <= known, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", BLOCK.sub("", page.read_text())):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], link
