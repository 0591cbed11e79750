"""The lessons as the page sees them, through its own module."""

import json
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODULE = "static/js/screens/learn/lessons/lessons.js"
# Answers each line, an expression, with its value.
_REPL = """
import { createInterface } from "node:readline";
const t = (key, values) => [key, ...Object.values(values ?? {})].join(":");
const worded = (verdict) => ({ ...verdict, say: verdict.say?.(t) });
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await eval(line)));
}
"""


@pytest.fixture(scope="session")
def ask(require, tmp_path_factory):
    """Evaluates JavaScript in which `LESSONS` is the module's, and `t` gives a text's key."""
    node, script = require("node"), tmp_path_factory.mktemp("lessons") / "lessons.mjs"
    bundle = [node, "tools/bundle.js", "--module", MODULE]
    script.write_bytes(subprocess.check_output(bundle, cwd=ROOT) + _REPL.encode())
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([node, script], **pipes) as process:

        def evaluate(expression):
            print(expression, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield evaluate
