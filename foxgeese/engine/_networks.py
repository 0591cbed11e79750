"""The evaluation networks' files, and which of them judges which rules."""

from pathlib import Path

from foxgeese._definitions import NETWORKS
from foxgeese._rules.rules import Rules

_HERE = Path(__file__).parent


def network_file(name: str) -> Path:
    return _HERE / ("network.bin" if name == "classic" else f"networks/{name}.bin")
