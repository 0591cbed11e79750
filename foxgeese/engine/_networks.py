"""Reads the networks' files, and picks the network for a rule set, as csrc/networks.c does."""

from dataclasses import astuple
from functools import cache
from operator import ne
from pathlib import Path
from typing import Final

from foxgeese._definitions import AMPLE_QUIET_LIMIT, NETWORKS, Options
from foxgeese._rules.rules import Rules
from foxgeese.errors import EngineUnavailableError

WEIGHTS_SIZE: Final = 147_864
DISTANCE_HEADER: Final = b"FGND\1\0\0\0"
_HERE: Final = Path(__file__).parent
_FILES: Final = {"classic": "network.bin", "distance": "distance.bin"}
_OPTIONS_IN: Final = {1: 0, 2: 7, 3: 11}  # by the file's version


def network_file(name: str) -> Path:
    return _HERE / _FILES.get(name, f"networks/{name}.bin")


def header_for(rules: Options, version: int = 3) -> bytes:
    """The signature, the version, and as many options as that version names."""
    return b"FGNN" + version.to_bytes(4, "little") + bytes(astuple(rules)[: _OPTIONS_IN[version]])


@cache
def read_network(name: str) -> bytes:
    data = network_file(name).read_bytes()
    if data[:-WEIGHTS_SIZE] not in _headers_of(name):
        raise EngineUnavailableError(
            f"the evaluation network {name} is damaged, or of another version"
        )
    return data


def _headers_of(name: str) -> list[bytes]:
    """A version can hold a network only if the options that it leaves out are the classic ones."""
    if name == "distance":
        return [DISTANCE_HEADER]
    return [
        header_for(NETWORKS[name], version)
        for version, named in _OPTIONS_IN.items()
        if astuple(NETWORKS[name])[named:] == astuple(Options())[named:]
    ]


@cache
def nearest_network(rules: Rules, geese: int) -> str | None:
    """The name of the network for so many geese on the board. None if there is none."""

    def unlikeness(name: str) -> list[bool]:
        trained_on = NETWORKS[name]
        differences = map(ne, _traits(trained_on), _traits(rules))
        return [*differences, trained_on.geese < geese]

    return None if rules.retreat else min(NETWORKS, key=unlikeness)


def _traits(rules: Options) -> list[bool]:
    """What a network should share with the rules that it judges, the most important first."""
    return [
        rules.diagonals,
        rules.fox_diagonals,
        rules.quiet_limit < AMPLE_QUIET_LIMIT,
        rules.breakthrough,
        rules.forced_capture,
        rules.chains,
    ]
