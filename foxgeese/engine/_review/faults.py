"""Says what was wrong with a move, by playing on from it and from the best one."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, Protocol, TypeAlias

from foxgeese._rules.node import Node
from foxgeese._rules.position import Position, node_of
from foxgeese.engine._core import MoveAnalysis
from foxgeese.engine._fallback.evaluation import fox_room
from foxgeese.engine._review.thresholds import LEAD, LONGEST_LINE, SHORT_LINE, SPARE_GOOSE, SURE
from foxgeese.engine._review.turn import Turn

Measure: TypeAlias = Callable[[Node], int]
# How hard to look. "close" also takes small gains, and "widest" looks further and excuses nothing.
Look: TypeAlias = Literal["usual", "close", "widest"]
Why: TypeAlias = Literal[
    "loses-goose",
    "lets-fox-behind",
    "allows-breakthrough",
    "frees-fox",
    "allows-trap",
    "loses-room",
    "allows-draw",
    "hastens-defeat",
    "misses-trap",
    "misses-squeeze",
    "misses-finish",
    "misses-capture",
    "misses-escape",
    "misses-threat",
    "misses-win",
    "misses-draw",
]


class Adviser(Protocol):
    def choose(self, position: Position, follows_proof: bool) -> str:
        """A good move. Following a proof needs a longer look."""

    def estimate(self, position: Position) -> list[MoveAnalysis]:
        """A brief analysis, without the tables."""


class Fault(NamedTuple):
    why: Why
    line: list[str]


class _Line:
    """A move and good play after it, worked out only as far as it is read."""

    def __init__(self, start: Position, first: MoveAnalysis, adviser: Adviser) -> None:
        self.is_proved = 0 < abs(first.win_in or 0) <= LONGEST_LINE
        self.moves = [first.move]
        self._positions = [start, start.play(first.move)]
        self._adviser = adviser

    def after(self, plies: int) -> Node:
        """The last position, if the game ends sooner."""
        while len(self.moves) < plies and not (last := self._positions[-1]).outcome:
            self.moves.append(self._adviser.choose(last, self.is_proved))
            self._positions.append(last.play(self.moves[-1]))
        return node_of(self._positions[min(plies, len(self.moves))])

    def outdoes(
        self, other: "_Line", measure: Measure, within: range, lead: int = LEAD
    ) -> int | None:
        """The plies after which it raises a measure above the start's and the other line's."""
        start = previous = measure(self.after(0))
        for plies in within:
            reached = measure(self.after(plies))
            rises, previous = reached > max(start, previous), reached
            if rises and reached > measure(other.after(plies + lead)):
                while self.after(plies).in_chain and measure(self.after(plies + 1)) > reached:
                    plies, reached = plies + 1, reached + 1
                return plies
        return None


def find_fault(turn: Turn, adviser: Adviser, look: Look) -> Fault | None:
    """A move that changed the result always has one."""
    fault = next(filter(None, _faults(turn, adviser, look)), None)
    return None if fault and look != "widest" and _is_excused(turn, fault, adviser) else fault


def _is_excused(turn: Turn, fault: Fault, adviser: Adviser) -> bool:
    """Winning geese can spare a goose, and a lost side may prefer to set its opponent problems."""
    is_glaring = fault.why == "hastens-defeat" or all("x" in move for move in fault.line)
    if is_glaring or turn.changed_result or abs(turn.best.score) < SURE:
        return False
    if turn.best.value == "win":
        return fault.why == "loses-goose" and turn.drop < SPARE_GOOSE

    def wrong_replies(move: MoveAnalysis) -> int:
        after = turn.position.play(move.move)
        if after.outcome or after.turn == turn.position.turn:
            return 0
        return sum(reply.value != "win" for reply in adviser.estimate(after))

    return wrong_replies(turn.played) > wrong_replies(turn.best)


def _faults(turn: Turn, adviser: Adviser, look: Look) -> Iterator[Fault | None]:
    """The plainest first."""
    played, best = (_Line(turn.position, move, adviser) for move in (turn.played, turn.best))
    subtle = look != "usual"
    reach = LONGEST_LINE if turn.changed_result or look == "widest" else SHORT_LINE

    def punished(why: Why, measure: Measure, most: int = reach, lead: int = LEAD) -> Fault | None:
        plies = played.outdoes(best, measure, range(2, most + 1), lead)
        return Fault(why, played.moves[1:plies]) if plies else None

    def defeated(why: Why, winner: str) -> Fault | None:
        return punished(why, _won_by(winner), LONGEST_LINE, 1 if subtle else LEAD)

    def missed(why: Why, measure: Measure) -> Fault | None:
        plies = best.outdoes(played, measure, range(1, reach + 1))
        return Fault(why, best.moves[:plies]) if plies else None

    was_lost = turn.best.value == "loss"
    is_now_drawn = turn.changed_result and turn.played.value == "draw"
    can_finish = best.is_proved and turn.best.value == "win"
    is_doomed = played.is_proved and turn.played.value == "loss"
    if turn.position.turn == "geese":
        yield missed("misses-trap", _won_by("geese")) if can_finish else None
        yield defeated("hastens-defeat", "fox") if is_doomed and was_lost else None
        if is_doomed and not was_lost:
            yield punished("allows-breakthrough", _broke_through, LONGEST_LINE)
        yield punished("loses-goose", _captures)
        yield punished("lets-fox-behind", Node.fox_is_behind)
        yield punished("allows-draw", _won_by(None)) if is_now_drawn else None
        if subtle or turn.changed_result:
            yield punished("frees-fox", _room)
            yield missed("misses-squeeze", _confinement)
    elif not node_of(turn.position).must_place:  # what a placing costs shows in no short line
        yield missed("misses-finish", _won_by("fox")) if can_finish else None
        if is_doomed:
            yield defeated("hastens-defeat" if was_lost else "allows-trap", "geese")
        yield missed("misses-capture", _captures)
        yield missed("misses-escape", Node.fox_is_behind)
        yield punished("allows-draw", _won_by(None)) if is_now_drawn else None
        if subtle or turn.changed_result:
            yield punished("loses-room", _confinement)
            if _threatens(best.after(1)) and not _threatens(played.after(1)):
                yield Fault("misses-threat", [turn.best.move])
    if turn.changed_result:
        yield Fault("misses-win" if turn.best.value == "win" else "misses-draw", [turn.best.move])


def _won_by(winner: str | None) -> Measure:
    return lambda position: bool(position.outcome and position.outcome.winner == winner)


def _broke_through(position: Node) -> bool:
    return position.outcome == ("fox", "fox-broke-through")


def _threatens(position: Node) -> bool:
    return bool(position.jumps()) and not position.outcome


def _captures(position: Node) -> int:
    return position.rules.geese - position.flock.bit_count()


def _room(position: Node) -> int:
    """A large room counts in threes, since most moves of the geese change it by a point."""
    points = len(fox_room(position))
    return min(points, 6 + points // 3)


def _confinement(position: Node) -> int:
    return -_room(position)
