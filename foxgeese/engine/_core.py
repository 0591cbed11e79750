"""What the C engine and the Python engine have in common."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, Protocol

from foxgeese._rules.position import Position
from foxgeese._schema import Doc, Move, Score, TrapExact, TrapIn, WinIn

Kind = Literal["c", "python"]
Value = Literal["win", "draw", "loss"]
Line = Annotated[list[Move], Doc("The line that the search expects, `move` first.")]


class StopSignal:
    """Lets another thread end a search, which then returns its best move so far."""

    def __init__(self) -> None:
        self._flag = bytearray(1)  # the C engine polls this byte, without the GIL

    def set(self) -> None:
        self._flag[0] = 1

    def is_set(self) -> bool:
        return bool(self._flag[0])


@dataclass(frozen=True)
class SearchResult:
    """The chosen move. `score` and `win_in` are for the side that makes it."""

    move: Move
    score: Score
    win_in: WinIn
    depth: Annotated[int, Doc("The plies searched.")]
    nodes: Annotated[int, Doc("The positions searched.")]
    time_ms: Annotated[int, Doc("How long the search took.")]
    pv: Line
    engine: Kind
    trap_in: TrapIn = None
    trap_exact: TrapExact = False


@dataclass(frozen=True)
class MoveAnalysis:
    """What one legal move is worth to the side that makes it."""

    move: Move
    score: Score
    win_in: WinIn
    value: Value
    exact: Annotated[bool, Doc("`value` is from the tables or a proof, not an estimate.")]
    reason: Annotated[str | None, Doc("What the move achieves, as a code such as `saves-goose`.")]
    pv: Line = field(compare=False)  # several lines may be equally good
    trap_in: TrapIn = None
    trap_exact: TrapExact = False


@dataclass(frozen=True)
class Analysis:
    """Every legal move, as far as the search has come."""

    moves: Annotated[list[MoveAnalysis], Doc("Best first.")]
    depth: Annotated[int, Doc("The plies searched after every move, itself included.")]
    nodes: Annotated[int, Doc("The positions that it took to finish that depth.")]
    time_ms: Annotated[int, Doc("The time that it took to finish that depth.")]
    engine: Kind


@dataclass(frozen=True, kw_only=True)
class Budget:
    """`time_ms`, `depth` or `nodes` replaces the level's budget. The other limits add to it."""

    time_ms: int | None = None
    depth: int | None = None
    nodes: int | None = None
    time_limit_ms: int | None = None
    stop: StopSignal | None = None
    on_depth: Callable[[SearchResult], object] | None = None

    @property
    def overrides_level(self) -> bool:
        return any((self.time_ms, self.depth, self.nodes))


class Core(Protocol):
    """One of the two engines. Its arguments are already checked, and the game is not over."""

    kind: Kind

    def search(
        self,
        position: Position,
        level: str,
        budget: Budget,
        seed: int,
        *,
        only: Sequence[str] = (),
        exhaustive: bool = False,
    ) -> SearchResult:
        """Choose a move, among `only` if given. `exhaustive` gives plain minimax's score."""

    def prove(
        self, position: Position, budget: Budget, *, only: Sequence[str] = ()
    ) -> SearchResult | None:
        """The shortest forced win of the side to move, if the budget finds one."""

    def analyse(self, position: Position, budget: Budget) -> list[MoveAnalysis]:
        """Every legal move, best first."""

    def deepen(
        self, position: Position, budget: Budget, *, resume: bool = False
    ) -> Iterator[Analysis]:
        """The same, as each depth finishes. With `resume`, the first is the last one it gave."""

    def evaluate(self, position: Position, level: str) -> int:
        """The level's static evaluation, for the side to move."""

    def perft(self, position: Position, depth: int) -> int: ...
