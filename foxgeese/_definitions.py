"""The rule options, presets, limits and the scale of scores.

This is their one definition: `make generate` copies them into csrc/definitions.h and
static/js/definitions.js.
"""

from dataclasses import dataclass, fields
from typing import Annotated, Final, NamedTuple, get_args

MAX_DEPTH: Final = 64
MAX_SEED: Final = 2**32 - 1
MAX_NODES: Final = 2**53 - 1  # the largest integer that JavaScript holds exactly
MAX_TIME_MS: Final = 2**31 - 1
MAX_INPUT_BYTES: Final = 256 * 1024
TIME_LIMIT_MS: Final = 10_000
MAX_THREADS: Final = 256
MAX_HASH_MB: Final = 16_384
HASH_MB: Final = 16  # the size of a search's table, unless it is set
PAR: Final = 28  # the moves in which the classic geese trap the best fox
AMPLE_QUIET_LIMIT: Final = 10  # from this limit up, the geese win every game without retreat
REVIEW_NODES: Final = {"move": 100_000, "line": 20_000}  # the second is for each step of a line

SCORE_DECISIVE: Final = 400  # an estimate from here up is called a win
SCORE_ESTIMATE: Final = 2_000  # no estimate is larger
SCORE_KNOWN: Final = 20_000  # plus an estimate: a certain win, at an unknown distance
SCORE_PROVED: Final = 29_000  # anything larger is SCORE_WIN less the plies to the end
SCORE_WIN: Final = 30_000


@dataclass(frozen=True, kw_only=True)
class Options:
    """The rule options, in the order in which they print. The defaults are the classic game.

    A number comes with its range. A switch may come with the name of one that it excludes.
    """

    geese: Annotated[int, range(13, 18, 2)] = 13
    diagonals: bool = False
    forced_capture: bool = False
    chains: bool = False
    retreat: bool = False
    min_geese: Annotated[int, range(1, 14)] = 9
    quiet_limit: Annotated[int, range(2, 201)] = 60
    fox_first: bool = False
    fox_places: bool = False
    fox_diagonals: Annotated[bool, "diagonals"] = False
    breakthrough: bool = False


class Option(NamedTuple):
    """One field of `Options`, as the readers, checks and generators need it."""

    name: str
    values: range | None = None  # None for a switch
    excludes: str | None = None

    @property
    def word(self) -> str:
        return self.name.replace("_", "-")

    @property
    def usage(self) -> str:
        return f"{self.word}=N" if self.values else self.word

    @property
    def allowed(self) -> str:
        if not self.values:
            return "True or False"
        *others, last = self.values
        if self.values.step == 1:
            return f"from {others[0]} to {last}"
        return f"{', '.join(map(str, others))} or {last}"

    @property
    def requirement(self) -> str:
        return f"{self.word} must be {self.allowed}"

    @property
    def conflict(self) -> str:
        return f"{self.word} cannot be combined with {self.excludes}".replace("_", "-")


def _option(name: str, annotation: object) -> Option:
    kind, note = get_args(annotation) or (annotation, None)
    return Option(name, excludes=note) if kind is bool else Option(name, values=note)


OPTIONS: Final = {field.name: _option(field.name, field.type) for field in fields(Options)}

PRESETS: Final = {
    "classic": Options(),
    "traditional": Options(diagonals=True, chains=True, retreat=True, min_geese=4, quiet_limit=200),
}

# The evaluation networks, and the rules that each was trained on.
NETWORKS: Final = {
    "classic": Options(),
    "large-flocks": Options(geese=17),  # only with more geese on the board than the classic 13
    "diagonals": Options(diagonals=True),
    "forced-capture": Options(forced_capture=True),
    "diagonals-forced-capture-chains": Options(diagonals=True, forced_capture=True, chains=True),
    "fox-diagonals": Options(fox_diagonals=True),
    "breakthrough": Options(breakthrough=True),
    "chains-fox-diagonals": Options(chains=True, fox_diagonals=True),
    "short-quiet-limit": Options(quiet_limit=6, fox_diagonals=True, breakthrough=True),
    "diagonals-forced-capture-breakthrough": Options(
        geese=17, diagonals=True, forced_capture=True, breakthrough=True
    ),
}
