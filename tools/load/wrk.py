"""Runs wrk, and says what came back."""

import json
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

SCRIPT = Path(__file__).with_name("requests.lua")


@dataclass(frozen=True)
class Summary:
    seconds: float
    good: int
    busy: int  # 503, with Retry-After
    wrong: int  # any other reply, or an illegal move
    lost: int  # no reply
    p99_ms: float

    @property
    def rate(self) -> float:
        """Good replies a second."""
        return self.good / self.seconds

    @property
    def failed(self) -> int:
        return self.wrong + self.lost


def wrk(
    url: str,
    bodies: Sequence[Mapping[str, object]],
    *,
    clients: int,
    seconds: int,
    legal_moves: Sequence[str] = (),
) -> Summary:
    """Each client asks again as soon as it has its reply. With no bodies, it asks with GET."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(f"{json.dumps(body)}\n" for body in bodies)
        file.flush()
        command = ["wrk", "--threads=1", f"--connections={clients}", f"--duration={seconds}"]
        command += ["--timeout=15", f"--script={SCRIPT}", url, "--", file.name]
        command += [f" {' '.join(legal_moves)} "] if legal_moves else []
        printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return Summary(**json.loads(printed.splitlines()[-1]))
