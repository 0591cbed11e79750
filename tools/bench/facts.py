"""Checks the codes of hints and reviews against the board, by the public interface alone.

It shares no code with the engines, so it is an independent check on them.
"""

from collections.abc import Callable, Iterable
from itertools import accumulate
from math import inf

from foxgeese import MoveAnalysis, Position, ReviewedMove


class Board:
    """What one can see in a position."""

    def __init__(self, position: Position) -> None:
        self.fox, self.geese = position.fox, set(position.geese)
        self._retreat, self._breakthrough = position.rules.retreat, position.rules.breakthrough
        self.near: dict[str, set[str]] = {}
        for one, other in position.rules.lines:
            self.near.setdefault(one, set()).add(other)
            self.near.setdefault(other, set()).add(one)
        self.room = self.walks(self.fox, self.geese)

    def walks(self, start: str, obstacles: Iterable[str] = ()) -> dict[str, int]:
        """The steps to each point that can be reached."""
        steps, queue = {start: 0}, [start]
        for point in queue:
            for to in self.near[point].difference(steps, obstacles):
                steps[to] = steps[point] + 1
                queue.append(to)
        return steps

    def prey(self, point: str) -> set[str]:
        def beyond(goose: str) -> str:
            return "".join(chr(2 * ord(b) - ord(a)) for a, b in zip(point, goose, strict=True))

        beside = self.near[point] & self.geese
        return {goose for goose in beside if beyond(goose) in self.near[goose] - self.geese}

    def is_behind(self, point: str) -> bool:
        above = [int(goose[1]) - int(point[1]) for goose in self.geese]
        too_few = sum(by <= 0 for by in above) < 2 or sum(by <= 2 for by in above) < 4
        return too_few and not self._retreat

    def wins_at(self, point: str) -> bool:
        return self._breakthrough and point[1] == "1"

    def steps_to(self, wanted: Callable[[str], object]) -> float:
        return min((steps for point, steps in self.room.items() if wanted(point)), default=inf)

    @property
    def exits(self) -> int:
        return len(self.near[self.fox] - self.geese) + len(self.prey(self.fox))

    @property
    def exposed(self) -> set[str]:
        return {goose for point in self.room for goose in self.prey(point)}


def wins_within(position: Position, side: str, plies: int) -> bool:
    if position.outcome or not plies:
        return bool(position.outcome and position.outcome.winner == side)
    replies = (wins_within(position.play(move), side, plies - 1) for move in position.legal_moves)
    return any(replies) if position.turn == side else all(replies)


def reason_holds(
    position: Position,
    hint: MoveAnalysis,
    wins: Callable[[Position, str, int], bool] = wins_within,
) -> bool:
    """`wins` checks a claim of a forced win, which may be too long to try every line of."""
    after = position.play(hint.move)
    then, now = Board(position), Board(after)
    origin, target = hint.move[:2], hint.move[-2:]

    def wins_by_force() -> bool:
        return bool(hint.win_in) and wins(after, position.turn, (hint.win_in or 0) - 1)

    def outlasts_a_trap() -> bool:
        others = [position.play(move) for move in position.legal_moves]
        for plies in range(1, 5):
            if any(wins_within(other, "geese", plies) for other in others):
                return not wins_within(after, "geese", plies)
        return False

    either = {"draws-game": lambda: after.outcome == (None, "quiet-limit")}
    geese: dict[str, Callable[[], object]] = {
        "traps-fox": wins_by_force,
        "guards-back-row": lambda: then.steps_to(then.wins_at) < now.steps_to(now.wins_at) == inf,
        "saves-goose": lambda: then.prey(then.fox) and not now.prey(now.fox),
        "holds-fox": lambda: then.steps_to(then.is_behind) < now.steps_to(now.is_behind) == inf,
        "blocks-fox": lambda: now.exits < then.exits,
        "guards-goose": lambda: len(now.exposed) < len(then.exposed),
        "shrinks-room": lambda: len(now.room) < len(then.room),
        "closes-in": lambda: now.walks(now.fox)[target] < now.walks(now.fox)[origin],
        "joins-flock": lambda: (
            len(now.near[target] & now.geese) > len(then.near[origin] & then.geese)
        ),
        "keeps-geese-safe": lambda: (
            not after.captures and any(position.play(m).captures for m in position.legal_moves)
        ),
    }
    fox: dict[str, Callable[[], object]] = {
        "wins-game": wins_by_force,
        "captures-goose": lambda: now.geese < then.geese,
        "gets-behind": lambda: now.is_behind(now.fox) and not then.is_behind(then.fox),
        "escapes-trap": outlasts_a_trap,
        "delays-trap": outlasts_a_trap,
        "heads-for-back-row": lambda: now.steps_to(now.wins_at) < then.steps_to(then.wins_at),
        "threatens-goose": lambda: now.prey(now.fox),
        "heads-behind": lambda: now.steps_to(now.is_behind) < then.steps_to(then.is_behind),
        "stalks-goose": lambda: now.steps_to(now.prey) < then.steps_to(then.prey),
        "stays-behind": lambda: now.is_behind(now.fox) and then.is_behind(then.fox),
        "gains-freedom": lambda: now.exits > then.exits,
        "stays-close": lambda: now.near[now.fox] & now.geese,
    }
    checks = (geese if position.turn == "geese" else fox) | either
    return hint.reason in checks and bool(checks[hint.reason]())


def line_shows_reason(position: Position, move: ReviewedMove) -> bool:
    """Whether a marked move's line shows its `why` with its last move."""
    if move.why is None or not move.line or move.best == move.move:
        return False
    is_missed = move.why.startswith("misses-")
    if move.best not in position.legal_moves or (is_missed and move.line[0] != move.best):
        return False
    first = position if is_missed else position.play(move.move)
    _, *reached = accumulate(move.line, Position.play, initial=first)
    *_, last_but_one, last = position, *reached
    start, then, now = Board(position), Board(last_but_one), Board(last)
    winner = last.outcome and (last.outcome.winner or "nobody")

    captures = len(now.geese) < len(then.geese)
    passes = now.is_behind(now.fox) and not then.is_behind(then.fox)
    either = {
        "hastens-defeat": winner in {"geese", "fox"} - {move.side} and move.value_before == "loss",
        "allows-draw": winner == "nobody",
        "misses-win": move.value_before == "win" != move.value,
        "misses-draw": (move.value_before, move.value) == ("draw", "loss"),
    }
    geese = {
        "loses-goose": captures,
        "lets-fox-behind": passes and not start.is_behind(start.fox),
        "allows-breakthrough": last.outcome == ("fox", "fox-broke-through"),
        "frees-fox": len(now.room) > max(len(then.room), len(start.room)),
        "misses-squeeze": len(now.room) < min(len(then.room), len(start.room)),
        "misses-trap": winner == "geese",
    }
    fox = {
        "allows-trap": winner == "geese",
        "loses-room": len(now.room) < min(len(then.room), len(start.room)),
        "misses-capture": captures,
        "misses-escape": passes and not start.is_behind(start.fox),
        "misses-threat": bool(now.prey(now.fox)),
        "misses-finish": winner == "fox",
    }
    return ((geese if move.side == "geese" else fox) | either).get(move.why, False)
