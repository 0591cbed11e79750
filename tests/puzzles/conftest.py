import json
import subprocess
from pathlib import Path

import pytest

from foxgeese._puzzles import COLLECTION_FILE
from tools.puzzles.solution import load

MODULES = Path(__file__).parents[2] / "static/js/screens/learn/puzzles"
SCRIPT = """
import { readFileSync } from "node:fs";
const [folder, file, source] = process.argv.slice(1);
for (const name of ["collection", "exercise", "payoff", "progress", "streak", "../paper/choice"]) {
  Object.assign(globalThis, await import(`${folder}/${name}.js`));
}
globalThis.puzzles = readCollection(readFileSync(file, "utf8"));
console.log(JSON.stringify(await eval(source)(JSON.parse(readFileSync(0, "utf8")))));
"""


@pytest.fixture(scope="session")
def entries():
    return load(COLLECTION_FILE)


@pytest.fixture(scope="session")
def in_node(require):
    """Calls a function, with the page's modules and its `puzzles` as globals."""

    def call(source, argument=None, collection=COLLECTION_FILE):
        command = [require("node"), "--input-type=module", "-e", SCRIPT]
        command += [MODULES.as_uri(), collection, source]
        run = subprocess.run(command, input=json.dumps(argument), capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
        return json.loads(run.stdout)

    return call
