"""tools/bundle.js, on a copy of the sources."""

import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from foxgeese.web.site._assets import Assets
from tests.browser.device.games import stored_offline

ROOT = Path(__file__).parents[3]


@pytest.fixture
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    for name in "static", "tools":
        shutil.copytree(ROOT / name, folder / name)
    for name in "package.json", "tsconfig.json", "node_modules":
        (folder / name).symlink_to(ROOT / name)
    return folder


def bundle(folder, *flags):
    command = ["node", folder / "tools" / "bundle.js", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def add(file, text):
    with file.open("a") as opened:
        opened.write(text)


@pytest.mark.parametrize(
    ("changed", "named"),
    [("js/backend/worker.js", "element.js"), ("bundle/left-over.js", "left-over.js")],
)
def test_the_check_names_a_stale_file(copy, changed, named):
    add(copy / "static" / changed, "console.log();")
    failed = bundle(copy, "--check")
    assert failed.returncode == 1
    assert f"static/bundle/{named} is out of date" in failed.stderr
    assert [bundle(copy).returncode, bundle(copy, "--check").returncode] == [0, 0]


def test_a_module_on_demand_costs_one_file_and_works_offline(copy, site, visit):
    scripts = copy / "static" / "js"
    shared = ["assets.js", "translator.js", "backend/errors.js"]
    for index, module in enumerate(shared):
        source = f'import * as shared from "./{module}"; export default Object.keys(shared);'
        (scripts / f"later{index}.js").write_text(source)
    loads = ", ".join(f'import("./later{index}.js")' for index in range(len(shared)))
    (scripts / "loader.js").write_text(f"window.loadLater = () => Promise.all([{loads}]);")
    (scripts / "main.js").write_text('import "./loader.js";' + (scripts / "main.js").read_text())
    assert bundle(copy).stderr == ""

    assets = Assets.read()
    built = {f"bundle/{file.name}": file.read_bytes() for file in copy.glob("static/bundle/*")}
    static = {path: file for path, file in assets.static.items() if not path.startswith("bundle/")}
    static |= built
    assert len(static) <= len(assets.static) + len(shared) + 1  # and one for what they share

    site.publish(replace(assets, static=static))
    player = stored_offline(visit("/games/fox/", url=site.url, service_workers="allow"))
    site.stop()
    page = player.reload().page
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [name for name in fetched if "/later" in name]
    loaded = page.evaluate("async () => (await loadLater()).map((module) => module.default)")
    assert loaded[0] == ["assetUrl"]
    assert "loadTranslator" in loaded[1]
