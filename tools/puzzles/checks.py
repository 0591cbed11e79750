"""Checks a stored puzzle against the board, plain minimax and, if they are given, the tables.

It shares neither the composer's reasoning nor the engine's prover, which found the finishes.
"""

from collections.abc import Callable, Iterator

from foxgeese import Position
from foxgeese._puzzles import Puzzle
from tools.bench.facts import Board
from tools.puzzles.duplicates import DuplicateIndex, Reserved
from tools.puzzles.forcing import SHUT_IN_SHARE, Kind, Objective
from tools.puzzles.measures import positions_along
from tools.puzzles.solution import SOUND, Entry, Step
from tools.puzzles.themes import themes_of

Winner = Callable[[Position], str]

_LONGEST_REFUTATION = 7


def faults_of_collection(entries: list[Entry], reserved: Reserved) -> Iterator[str]:
    duplicates = DuplicateIndex()
    for number, entry in enumerate(entries, start=1):
        puzzle, start = entry.puzzle, entry.start
        if puzzle.id != str(number):
            yield f"{puzzle.id}: it is in place {number}"
        if reserved.overlaps(start, puzzle.line):
            yield f"{puzzle.id}: its line overlaps a reserved position"
        if duplicates.has(start, puzzle.line):
            yield f"{puzzle.id}: it is a duplicate of an earlier one"
        duplicates.add(start, puzzle.line)


def faults_of(entry: Entry, winner: Winner | None = None) -> list[str]:
    return [f"{entry.puzzle.id}: {fault}" for fault in _Check(entry, winner).faults()]


def shows_payoff(puzzle: Puzzle, end: Position) -> bool:
    """Judged by the board alone, without the search that made the puzzle."""
    start, kind = Position.parse(puzzle.position), _kind_of(puzzle)
    if end.outcome or kind == Kind.END:
        return bool(end.outcome and end.outcome.winner == start.turn)
    then, now = Board(start), Board(end)
    has_captured = len(now.geese) < len(then.geese)
    if kind == Kind.BREAK_OUT:
        return has_captured or (now.is_behind(now.fox) and not then.is_behind(then.fox))
    if has_captured or now.prey(now.fox):
        return False
    if kind == Kind.GUARD:
        return bool(then.prey(then.fox))
    return len(now.room) <= SHUT_IN_SHARE * len(then.room) and not any(map(now.is_behind, now.room))


def _kind_of(puzzle: Puzzle) -> Kind:
    if puzzle.goal == "finish":
        return Kind.END
    if Position.parse(puzzle.position).turn == "fox":
        return Kind.BREAK_OUT
    return Kind.SHUT_IN if "squeeze" in puzzle.themes else Kind.GUARD


class _Check:
    def __init__(self, entry: Entry, winner: Winner | None) -> None:
        self._puzzle, self._solution = entry
        self._start = entry.start
        self._winner = winner
        self._is_finish = entry.puzzle.goal == "finish"
        self._objective = Objective.of(_kind_of(entry.puzzle), self._start.turn, self._start)
        self._result = "draw" if entry.puzzle.goal == "hold" else self._start.turn

    def faults(self) -> Iterator[str]:
        puzzle, start, solution = self._puzzle, self._start, self._solution
        if puzzle.line != solution.line:
            yield "its line is not its solution's"
        if len(solution.right) != 1 or not solution.wrong:
            yield "it needs one right first move, and a wrong one"
        if puzzle.themes != themes_of(start, puzzle.goal, solution):
            yield "its themes are wrong"
        yield from self._faults_at(start, solution, len(puzzle.line))

    def _faults_at(self, position: Position, step: Step, plies: int) -> Iterator[str]:
        if self._winner and self._winner(position) != self._result:
            yield f"the tables disagree with its goal at {position}"
        accepted = [right.move for right in step.right]
        refused = [move for wrong in step.wrong for move in wrong.moves]
        if sorted(accepted + refused) != position.legal_moves:
            yield f"it does not answer each legal move once at {position}"
            return
        for move in position.legal_moves:
            if self._is_good(position.play(move), plies) not in (None, move in accepted):
                yield f"it misjudges {move} at {position}"
        for why, line, moves in step.wrong:
            for move in moves:
                if not self._shows_reason(why, positions_along(position, [move, *line]), step.line):
                    yield f"the line after {move} does not show {why} at {position}"
        for move, reply, then in step.right:
            after = position.play(move)
            if then:
                yield from self._faults_at(after.play(reply), then, plies - 2)
            elif not shows_payoff(self._puzzle, after):
                yield f"it stops before the payoff, with {move} at {position}"

    def _is_good(self, after: Position, plies: int) -> bool | None:
        """None if only the tables could tell."""
        is_on_time = self._objective.is_within(after, plies - 1)
        if self._is_finish or not is_on_time:
            return is_on_time
        return self._winner(after) == self._result if self._winner else None

    def _shows_reason(self, why: str, along: list[Position], best: list[str]) -> bool:
        """`along` runs from before the wrong move to the end of its refutation."""
        before, after, *refutation = along
        if not 0 < len(refutation) <= _LONGEST_REFUTATION:
            return False
        if self._winner and self._winner(along[-1]) != self._winner(after):
            return False
        start, then, now = Board(before), Board(along[-2]), Board(along[-1])
        is_geese, outcome = before.turn == "geese", along[-1].outcome
        breaking_out = Objective.of(Kind.BREAK_OUT, "fox", before)
        is_missed = not is_geese and not breaking_out.is_within(along[-1], len(best))
        if self._winner and (why == SOUND) != (self._winner(after) == self._result):
            return False
        shown = {
            SOUND: not self._objective.is_within(along[-1], len(best) - 2),
            "loses-goose": is_geese and len(now.geese) < len(then.geese),
            "lets-fox-behind": is_geese and now.is_behind(now.fox) > start.is_behind(start.fox),
            "misses-trap": is_geese and self._is_finish,
            "allows-trap": not is_geese and outcome == ("geese", "fox-trapped"),
            "loses-room": not is_geese and len(now.room) < min(len(start.room), len(then.room)),
            "misses-finish": not is_geese and self._is_finish,
            "misses-capture": is_missed and "x" in best[-1],
            "misses-escape": is_missed and "x" not in best[-1],
        }
        return shown.get(why, False)
