"""Reads the networks' files, and picks the network for a rule set, as csrc/networks.c does."""

from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import Final

from foxgeese._definitions import NETWORKS, OPTIONS, Options
from foxgeese._rules.rules import Rules
from foxgeese.errors import EngineUnavailableError

WEIGHTS_SIZE: Final = 147_864
DISTANCE_HEADER: Final = b"FGND\1\0\0\0"
_HERE: Final = Path(__file__).parent
_FILES: Final = {"classic": "network.bin", "distance": "distance.bin"}


def network_file(name: str) -> Path:
    return _HERE / _FILES.get(name, f"networks/{name}.bin")


def header_for(rules: Options) -> bytes:
    """The signature, the version, and the options that come before `fox_first`."""
    return b"FGNN\2\0\0\0" + bytes(astuple(rules)[: list(OPTIONS).index("fox_first")])


@cache
def read_network(name: str) -> bytes:
    data = network_file(name).read_bytes()
    header = data[:-WEIGHTS_SIZE]
    expected = DISTANCE_HEADER if name == "distance" else header_for(NETWORKS[name])
    if header != expected and (name, header) != ("classic", b"FGNN\1\0\0\0"):
        raise EngineUnavailableError(
            f"the evaluation network {name} is damaged, or of another version"
        )
    return data


@cache
def nearest_network(rules: Rules, geese: int) -> str | None:
    """The name of the network for so many geese on the board. None if there is none."""
    if rules.retreat:
        return None
    alike = [
        name
        for name, trained_on in NETWORKS.items()
        if (trained_on.diagonals, trained_on.forced_capture)
        == (rules.diagonals, rules.forced_capture)
    ]
    large_enough = (name for name in alike if NETWORKS[name].geese >= geese)
    return next(large_enough, alike[-1]) if alike else None
