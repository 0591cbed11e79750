import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest

from foxgeese.errors import BadFieldError
from foxgeese.web.site import _export
from foxgeese.web.site._assets import Assets
from foxgeese.web.site._export import INVENTORY, export

FIRST_FORMAT = Path(__file__).parents[1] / "data" / "export-version-1"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def clean_export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    export(folder)
    return contents(folder)


@pytest.fixture
def older_export(tmp_path):
    assets = Assets.read()
    export(tmp_path, replace(assets, static={**assets.static, "bundle/older.js": b""}))
    return tmp_path


def run_export(*arguments):
    command = [sys.executable, "-m", "foxgeese", "export", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_the_command_writes_a_site_without_an_api(tmp_path, clean_export):
    folder = tmp_path / "games" / "fox"
    done = run_export(folder, "--json")
    assert json.loads(done.stdout) == {"folder": str(folder), "files": len(clean_export) - 1}
    assert contents(folder) == clean_export
    assert not [path for path, content in clean_export.items() if b"api/v1" in content]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "start"),
    [([], "../"), (["--url", "https://example.org/fox"], "https://example.org/fox/")],
)
def test_the_picture_for_chat_previews_is_at_the_sites_address(tmp_path, flags, start):
    run_export(tmp_path, *flags)
    page = (tmp_path / "nb" / "index.html").read_text("utf-8")
    [picture] = re.findall(f'"og:image" content="{re.escape(start)}(.*?)"', page)
    assert (tmp_path / picture).is_file()


@pytest.mark.parametrize("url", ["", "example.org", "https:///fox", "https://example.org/#learn"])
def test_a_wrong_address_is_refused(tmp_path, url):
    with pytest.raises(BadFieldError, match="not a folder's address"):
        export(tmp_path, url=url)
    assert contents(tmp_path) == {}


def test_a_read_only_folder_is_named():
    assets, user = Assets.read(), os.geteuid()
    with tempfile.TemporaryDirectory() as folder:  # tmp_path is closed to other users
        Path(folder).chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with pytest.raises(PermissionError) as refusal:
                export(Path(folder), assets)
        finally:
            os.seteuid(user)
    assert refusal.value.filename == folder


def test_a_sites_own_page_for_unknown_addresses_stays(older_export, clean_export):
    (older_export / "404.html").write_text("mine")
    export(older_export)
    found = contents(older_export)
    assert found["404.html"] == b"mine"
    assert found["index.html"] == clean_export["index.html"]


@pytest.mark.slow
def test_the_command_names_the_file_in_its_way(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = run_export(tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert str(tmp_path / "index.html") in done.stderr


@pytest.mark.parametrize("name", ["index.html", "service-worker.js", "tr", "static", INVENTORY])
def test_a_file_in_the_way_stops_it_before_anything_is_written(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(BadFieldError, match=name):
        export(tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_an_edited_file_is_no_longer_its_own(older_export):
    (older_export / "nb" / "index.html").write_text("edited")
    before = contents(older_export)
    with pytest.raises(BadFieldError, match="changed since"):
        export(older_export)
    assert contents(older_export) == before


def test_an_update_replaces_the_old_release_and_keeps_other_files(older_export, clean_export):
    mine = {"CNAME": b"mine", "static/logo.png": b"mine"}
    for path, content in mine.items():
        (older_export / path).write_bytes(content)
    export(older_export)
    assert contents(older_export) == clean_export | mine
    assert len(list((older_export / "static").iterdir())) == 2


def test_an_interrupted_update_can_be_run_again(older_export, clean_export, monkeypatch):
    write = _export._write

    def fill_the_disk(file, content):
        if file.name == "service-worker.js":
            raise OSError("No space left on device")
        write(file, content)

    with monkeypatch.context() as patch:
        patch.setattr(_export, "_write", fill_the_disk)
        with pytest.raises(OSError, match="No space"):
            export(older_export)
    export(older_export)
    assert contents(older_export) == clean_export


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    site.mkdir()
    outside.mkdir()
    (outside / "file").write_text("mine")
    (site / "tr").symlink_to(outside)
    with pytest.raises(BadFieldError, match="tr"):
        export(site)

    (site / "tr").rename(site / "link")
    claims = ["../outside/file", str(outside / "file"), "link/file"]
    inventory = {"version": 1, "files": {path: [_export._digest(b"mine")] for path in claims}}
    (site / INVENTORY).write_text(json.dumps(inventory))
    export(site)
    assert contents(outside) == {"file": b"mine"}


def test_an_export_in_the_first_format_is_still_updated(tmp_path, clean_export):
    shutil.copytree(FIRST_FORMAT, tmp_path, dirs_exist_ok=True)
    export(tmp_path)
    assert contents(tmp_path) == clean_export


def test_an_export_in_a_later_format_is_left_alone(tmp_path):
    (tmp_path / INVENTORY).write_text('{"version": 2}')
    with pytest.raises(BadFieldError, match="update foxgeese"):
        export(tmp_path)
