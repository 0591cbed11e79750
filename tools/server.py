"""A real server in a process of its own, for the tests and the load measurements."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

FOXGEESE = (sys.executable, "-m", "foxgeese")
PATIENCE_S = 60


class Server:
    """Runs `foxgeese serve` on a free loopback port, or on `port`, until it is stopped.

    `url` has no slash at its end. `output` is all that the server has printed.
    Unless it is told otherwise, it keeps its matches in a database of its own.
    A variable that is None in `env` is unset.
    """

    def __init__(
        self,
        *flags: str,
        port: int = 0,
        env: Mapping[str, str | None] | None = None,
        program: Sequence[str] = FOXGEESE,
    ) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="foxgeese-server-")
        self._log = Path(self._folder.name, "output")
        own_database = f"sqlite:///{self._folder.name}/matches.sqlite"
        variables = {**os.environ, "FOXGEESE_DATABASE": own_database, **(env or {})}
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*program, "serve", "--port", str(port), *flags],
                env={name: value for name, value in variables.items() if value is not None},
                cwd=self._folder.name,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            self.url = self.wait_for(r"Serving .* at (http://\S+)/")[1]
        except BaseException:
            self.stop()
            raise
        self.port = urlsplit(self.url).port or port

    @property
    def output(self) -> str:
        return self._log.read_text()

    def wait_for(self, pattern: str) -> re.Match[str]:
        """Waits until the server has printed something that matches."""
        deadline = time.monotonic() + PATIENCE_S
        while True:
            ended = self.process.poll() is not None
            if match := re.search(pattern, self.output):
                return match
            if ended or time.monotonic() > deadline:
                raise RuntimeError(f"The server never printed {pattern!r}:\n{self.output}")
            time.sleep(0.02)

    def workers(self) -> list[int]:
        """The process ids of the workers."""
        found = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True)
        return [int(pid) for pid in found.stdout.split()]

    def stop(self) -> None:
        """Ends the server and its workers at once, as a power cut would."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._folder.cleanup()
