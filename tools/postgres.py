"""A private PostgreSQL, for the tests and the load measurements.

Run as a program, it installs PostgreSQL if there is none.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Self

from tools.packages import install_package

# Debian and Homebrew keep the server's programs off the PATH.
FOLDERS = ("usr/lib/postgresql/*/bin", "opt/homebrew/opt/postgresql*/bin")


def programs() -> Path | None:
    """The folder that has pg_ctl."""
    aside = (folder for pattern in FOLDERS for folder in Path("/").glob(pattern))
    path = os.pathsep.join([os.environ["PATH"], *map(str, sorted(aside, reverse=True))])
    found = shutil.which("pg_ctl", path=path)
    return Path(found).resolve().parent if found else None


class Postgres:
    """Runs on a free loopback port, from a temporary folder."""

    def __init__(self, standby_of: "Postgres | None" = None) -> None:
        if not (found := programs()):
            raise RuntimeError("PostgreSQL is not installed")
        self._programs = found
        self._folder = tempfile.TemporaryDirectory(prefix="foxgeese-postgres-")
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder.name, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        self._is_running = False
        self.password: str = standby_of.password if standby_of else secrets.token_hex()
        if standby_of:
            copying = f"--port={standby_of.port}", "--checkpoint=fast", "--write-recovery-conf"
            self._run("pg_basebackup", "--pgdata=data", "--no-sync", *copying)
        else:
            Path(self._folder.name, "password").write_text(self.password)
            access = "--username=foxgeese", "--pwfile=password", "--auth=scram-sha-256"
            self._run("initdb", "--no-sync", "--no-locale", "--encoding=UTF8", *access)
        self.start()

    @property
    def url(self) -> str:
        return f"postgresql://foxgeese:{self.password}@127.0.0.1:{self.port}/postgres"

    def empty(self) -> None:
        self.start()
        statements = "DROP SCHEMA public CASCADE; CREATE SCHEMA public"
        self._run("psql", "--no-psqlrc", "--dbname=postgres", f"--command={statements}")

    def start(self) -> None:
        if not self._is_running:
            options = "-c listen_addresses=127.0.0.1 -c unix_socket_directories="
            self._run("pg_ctl", "start", "--log=log", f"--options={options}")
            self._is_running = True

    def stop(self) -> None:
        """As a crash would: the next start must recover from the log."""
        if self._is_running:
            self._run("pg_ctl", "stop", "--mode=immediate")
            self._is_running = False

    def _run(self, program: str, *arguments: str) -> None:
        settings = {"PGDATA": "data", "PGHOST": "127.0.0.1", "PGPORT": str(self.port)}
        settings |= {"PGUSER": "foxgeese", "PGPASSWORD": self.password, "LC_ALL": "C"}
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder.name,
            env={"PATH": os.defpath, **settings},
            user=self._user,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._folder.cleanup()


def main() -> None:
    if not programs():
        install_package("postgresql")
    if folder := programs():
        print(f"Testing with the PostgreSQL in {folder}")
    elif os.environ.get("CI"):
        sys.exit("The tests need PostgreSQL, and it could not be found or installed.")
    else:
        print("PostgreSQL is not installed, so matches are tested on SQLite alone.")


if __name__ == "__main__":
    main()
