"""Runs nginx, Caddy or PgBouncer on loopback. Only `make test-hosts` needs them."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.web.calls import wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def running(name, *arguments, port, folder, **options):
    """Yields the file with its output, once it listens."""
    program, log = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin"), folder / "output"
    assert program, f"{name} is not installed"

    def is_listening():
        assert process.poll() is None, log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with (
        log.open("w") as output,
        subprocess.Popen(
            [program, *arguments], cwd=folder, stdout=output, stderr=output, **options
        ) as process,
    ):
        try:
            wait_until(is_listening)
            yield log
        finally:
            process.kill()
