"""An earlier release, to measure beside this tree."""

import subprocess
from functools import cache
from pathlib import Path

LAST_RELEASE = "b854bed"  # 1.0.0
ROOT = Path(__file__).parents[2]


@cache
def command_of(release: str) -> tuple[str, ...]:
    """Takes a checkout where `make build` has run, or a commit, which it builds under build/."""
    folder = Path(release) if Path(release).is_dir() else _build(release)
    return str(folder.absolute() / ".venv/bin/python"), "-m", "foxgeese"


def _build(commit: str) -> Path:
    folder = ROOT / "build" / f"release-{commit}"
    if not folder.exists():
        files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        folder.mkdir(parents=True)
        subprocess.run(["tar", "-x"], input=files, cwd=folder, check=True)
    subprocess.run(["make", "--silent", "build"], cwd=folder, check=True)
    return folder
