"""The text of positions and moves. Whether they are legal is decided elsewhere."""

import re
from functools import cache
from typing import Final, NamedTuple

from foxgeese._rules.board import NAMES, POINTS, RANKS
from foxgeese._rules.text import SPACE, fold, quote, read_number
from foxgeese.errors import BadMoveError, BadPositionError

GEESE, FOX, FOX_IN_CHAIN, FOX_PLACING = range(4)
_MOVERS: Final = ("g", "f", "j", "p")

NOWHERE: Final = -1


class Move(NamedTuple):
    """A placing comes from nowhere, and `stop` goes nowhere as well."""

    origin: int
    target: int
    captured: int = NOWHERE

    def __str__(self) -> str:
        if self == STOP:
            return "stop"
        if self.origin == NOWHERE:
            return f"@{NAMES[self.target]}"
        return f"{NAMES[self.origin]}{'-' if self.captured == NOWHERE else 'x'}{NAMES[self.target]}"


STOP: Final = Move(NOWHERE, NOWHERE)


class WrittenMove(NamedTuple):
    origin: int
    target: int
    claims_capture: bool

    def __str__(self) -> str:
        plain = str(Move(self.origin, self.target))
        return plain.replace("-", "x") if self.claims_capture else plain


_MOVE: Final = re.compile(
    r"(?:@|([a-z][0-9]) *(?:([x\N{MULTIPLICATION SIGN}])|[-\u2010-\u2015\N{MINUS SIGN}])?)"
    r" *([a-z][0-9])"
)
_MAX_MOVE_BYTES: Final = 32


def read_move(text: str) -> WrittenMove:
    if not isinstance(text, str):
        raise BadMoveError(f"a move must be text, not {type(text).__name__}")
    folded = fold(text)
    if folded == "stop":
        return WrittenMove(NOWHERE, NOWHERE, claims_capture=False)
    # The length bounds the pattern's backtracking over a long run of spaces.
    short = len(folded.encode(errors="replace")) <= _MAX_MOVE_BYTES
    match = _MOVE.fullmatch(folded) if short else None
    if match is None:
        raise BadMoveError(f"cannot read the move {quote(text)}: write c3-c4, d4xd2, stop or @c5")
    origin, cross, target = match.groups()
    for name in (origin, target):
        if name and name not in POINTS:
            raise BadMoveError(f"{name} is not a point on the board, in the move {quote(text)}")
    return WrittenMove(
        POINTS.get(origin, NOWHERE), POINTS[target], claims_capture=cross is not None
    )


def read_position(text: str) -> tuple[int, int, int, int]:
    """The flock, the fox, the mover and the quiet count."""
    if not isinstance(text, str):
        raise BadPositionError(f"a position must be text, not {type(text).__name__}")
    fields = re.split(f"[{SPACE}]+", text.strip(SPACE), maxsplit=3)
    if len(fields) not in (2, 3):
        raise BadPositionError(
            f"cannot read the position {quote(text)}: write the ranks, who moves and the quiet "
            "count, as in 3/3/7/3F3/GGGGGGG/GGG/GGG g 0"
        )
    flock, fox = _read_board(fields[0])
    if fields[1] not in _MOVERS:
        raise BadPositionError(f"the side to move must be g, f, j or p, not {quote(fields[1])}")
    quiet = read_number(fields[2]) if len(fields) == 3 else 0
    if quiet is None:
        raise BadPositionError(
            f"the quiet count must be a number from 0 to the quiet limit, not {quote(fields[2])}"
        )
    return flock, fox, _MOVERS.index(fields[1]), quiet


def _read_board(text: str) -> tuple[int, int]:
    rows = text.split("/")
    if len(rows) != len(RANKS):
        raise BadPositionError(f"a position has 7 ranks, not {len(rows)}")
    flock = foxes = 0
    for rank, row in zip(range(6, -1, -1), rows, strict=True):
        geese_here, foxes_here = _read_rank(row, rank)
        flock |= geese_here
        foxes |= foxes_here
    if foxes.bit_count() != 1:
        raise BadPositionError(f"a position has one fox, not {foxes.bit_count()}")
    return flock, foxes.bit_length() - 1


_RUNS: Final = {ord(str(length)): "." * length for length in range(1, 8)}
_FAULT_IN_RANK: Final = re.compile(r"[^GF1-7]|[1-7]{2}")


@cache  # only readable rows are kept, and there are a few thousand of them
def _read_rank(row: str, index: int) -> tuple[int, int]:
    """The masks of the geese and of the foxes."""
    points, rank = RANKS[index], index + 1
    if fault := _FAULT_IN_RANK.search(row):
        raise BadPositionError(
            f"rank {rank} holds {quote(fault[0])}: write G, F, or one digit for an empty run"
        )
    cells = row.translate(_RUNS)
    if len(cells) != len(points):
        raise BadPositionError(f"rank {rank} has {len(points)} points, not {len(cells)}")
    geese, foxes = (
        sum(1 << point for point, cell in zip(points, cells, strict=True) if cell == piece)
        for piece in "GF"
    )
    return geese, foxes


def draw_ranks(flock: int, fox: int) -> list[str]:
    """Ranks 7 down to 1, a character for each point."""
    return [
        "".join(["G" if flock >> point & 1 else "F" if point == fox else "." for point in points])
        for points in reversed(RANKS)
    ]


def write_position(flock: int, fox: int, mover: int, quiet: int) -> str:
    rows = [_write_rank(flock & mask, 1 << fox & mask, points) for points, mask in _RANK_MASKS]
    return f"{'/'.join(rows)} {_MOVERS[mover]} {quiet}"


_RANK_MASKS: Final = [(points, sum(1 << point for point in points)) for points in reversed(RANKS)]


@cache
def _write_rank(geese: int, foxes: int, points: tuple[int, ...]) -> str:
    cells = "".join("G" if geese >> at & 1 else "F" if foxes >> at & 1 else "." for at in points)
    return re.sub(r"\.+", lambda run: str(len(run[0])), cells)
