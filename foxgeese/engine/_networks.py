"""The networks' files, and which judges which rules. csrc/networks.c chooses alike."""

from functools import cache
from pathlib import Path
from typing import Final

from foxgeese._definitions import NETWORKS, Options
from foxgeese._rules.rules import Rules
from foxgeese.errors import EngineUnavailableError

WEIGHTS_SIZE: Final = 147_864
_HERE: Final = Path(__file__).parent


def network_file(name: str) -> Path:
    return _HERE / ("network.bin" if name == "classic" else f"networks/{name}.bin")


def header_for(rules: Options) -> bytes:
    """The signature, the version and the rules, in which it makes no difference who begins."""
    return b"FGNN\2\0\0\0" + bytes(rules[: Options._fields.index("fox_first")])


@cache
def read_network(name: str) -> bytes:
    data = network_file(name).read_bytes()
    header = data[:-WEIGHTS_SIZE]
    if header != header_for(NETWORKS[name]) and (name, header) != ("classic", b"FGNN\1\0\0\0"):
        raise EngineUnavailableError(
            f"the evaluation network {name} is damaged, or of another version"
        )
    return data


@cache
def nearest_network(rules: Rules, geese: int) -> str | None:
    """The name of the network for so many geese on the board. None if they are judged by hand."""
    if rules.retreat:
        return None
    alike = [
        name
        for name, taught in NETWORKS.items()
        if (taught.diagonals, taught.forced_capture) == (rules.diagonals, rules.forced_capture)
    ]
    large_enough = (name for name in alike if NETWORKS[name].geese >= geese)
    return next(large_enough, alike[-1]) if alike else None
