"""Installs what the tests need from the system's packages."""

import os
import shutil
import subprocess
from contextlib import suppress


def install_package(name: str) -> None:
    """Does nothing unless it is root on a system with apt, as CI is."""
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        with suppress(subprocess.CalledProcessError):
            for step in ["update"], ["install", "--yes", "--no-install-recommends", name]:
                subprocess.run(["apt-get", "-qq", *step], env=quiet, check=True)
