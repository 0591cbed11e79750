"""Runs the page's modules in Node, so that a test can compare them with the library."""

import json
import subprocess
from pathlib import Path

_SUPPORT = Path(__file__).parent / "js" / "support"


class Node:
    """Scripts see a `backend` on the device, and what tests/js/support/bridge.js imports."""

    def __init__(self, program, prelude=""):
        source = f"{prelude}; import({json.dumps((_SUPPORT / 'bridge.js').as_uri())})"
        self._process = subprocess.Popen(
            [program, "--eval", source], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        with self._process:
            self._process.kill()

    def settle(self, script, argument=None):
        """Runs a function, which may be async. Returns {"reply": ...} or {"error": ...}."""
        self._process.stdin.write(json.dumps([script, argument]).encode() + b"\n")
        self._process.stdin.flush()
        return json.loads(self._process.stdout.readline())

    def run(self, script, argument=None):
        answer = self.settle(script, argument)
        assert "reply" in answer, answer
        return answer["reply"]
