"""Works out the verdict on every move that a learner can try in a step."""

from collections import defaultdict
from typing import Any, Final, NamedTuple

from foxgeese import Rules
from foxgeese._rules.board import neighbours, rank_of
from foxgeese._rules.node import Node
from foxgeese._rules.notation import Move
from foxgeese._rules.position import node_of, position_of
from foxgeese.engine._fallback.evaluation import fox_room
from foxgeese.solution import Tables
from tools.lessons.forcing import (
    ESCAPE,
    TRAP,
    Objective,
    capture,
    forced_line,
    forces,
    moves_needed,
    unnaturalness,
)
from tools.lessons.syllabus import Step

# How many of its own moves the other side gets to show what a try allows.
CAPTURE_WITHIN: Final = 2
ESCAPE_WITHIN: Final = 3
TRAP_WITHIN: Final = 3


class UnfairStepError(Exception):
    """The position does not teach what its step says, and needs replacing."""


class Refusal(NamedTuple):
    why: str
    line: str = ""
    say: str = ""
    kind: str = "wrong"


class Judge:
    def __init__(self, step: Step, tables: Tables) -> None:
        self._step, self._tables = step, tables
        self._start = node_of(step.start)
        self._side = self._start.turn
        objectives = {"trap": TRAP, "escape": ESCAPE, "capture": capture(self._start, step.geese)}
        self._objective = objectives.get(step.goal)

    def verdicts(self) -> dict[str, Any]:
        """A `Turn` of static/js/screens/learn/lessons/lessons.js."""
        if self._objective and forces(self._start, self._objective, self._step.moves - 1):
            raise UnfairStepError("it takes fewer moves")
        return self._turn(self._start, self._step.moves)

    def _turn(self, node: Node, left: int) -> dict[str, Any]:
        right, wrong = {}, defaultdict(list)
        for move in sorted(node.moves(), key=lambda move: self._preference(node, move)):
            if not self._does_as_asked(node, move, left):
                refusal = self._refuse(node, move)
            elif self._should_have_waited(node, move):
                refusal = Refusal("slower", say="sound.wait", kind="aside")
            else:
                right[str(move)] = self._accept(node, move, left)
                continue
            if node == self._start and str(move) in self._step.tempting.split():
                refusal = refusal._replace(say="tempting")
            wrong[refusal].append(str(move))
        if not right:
            raise UnfairStepError(f"no move does what is asked in {position_of(node)}")

        refusals = [
            {name: text for name, text in refusal._asdict().items() if text}
            | {"moves": " ".join(sorted(moves))}
            for refusal, moves in sorted(wrong.items(), key=lambda each: len(each[1]))
        ]
        if refusals:
            del refusals[-1]["moves"]  # the commonest answers every move that is left
        return {"right": right, "wrong": refusals}

    def _does_as_asked(self, node: Node, move: Move, left: int) -> bool:
        after, goal = node.after(move), self._step.goal
        if self._objective and not forces(after, self._objective, left - 1):
            return False
        if goal == "trap":
            return True  # whatever it costs
        if goal == "advance" and rank_of(move.target) == rank_of(move.origin):
            return False
        if goal == "pen" and len(fox_room(after)) > self._step.room:
            return False
        return not any(
            forces(after, objective, most) for _, objective, most in self._dangers(after)
        )

    def _should_have_waited(self, node: Node, move: Move) -> bool:
        is_beside = move.target in neighbours(node.rules.diagonals)[node.fox]
        return self._step.waits and node == self._start and is_beside

    def _dangers(self, node: Node) -> list[tuple[str, Objective, int]]:
        if self._side == "fox":
            return [("allows-trap", TRAP, TRAP_WITHIN)]
        escape = ("lets-fox-behind", ESCAPE, ESCAPE_WITHIN)
        if self._step.goal == "hold":
            return [escape]
        return [("loses-goose", capture(node), CAPTURE_WITHIN), escape]

    def _accept(self, node: Node, move: Move, left: int) -> dict[str, Any]:
        after = node.after(move)
        if self._value(after) < self._value(node):
            raise UnfairStepError(f"{move} does what is asked, but spoils {position_of(node)}")
        if left == 1:
            return {"reply": self._step.ending} if self._step.ending else {}
        if after.turn == self._side:
            return {"next": self._turn(after, left - 1)}
        reply = self._reply(after, left)
        return {"reply": str(reply), "next": self._turn(after.after(reply), left - 1)}

    def _refuse(self, node: Node, move: Move) -> Refusal:
        after = node.after(move)
        for why, objective, most in self._dangers(after):
            if forces(after, objective, most):
                return Refusal(why, " ".join(map(str, forced_line(after, objective, most))))

        goal = self._step.goal
        is_sound = node.rules == Rules() and self._value(after) >= max(self._value(node), 0)
        if not self._objective:
            if not is_sound:
                raise UnfairStepError(f"{move} spoils {position_of(node)}, and nothing shows why")
            return Refusal("misses-squeeze", say=f"sound.{goal}", kind="aside")
        line = "" if after.in_chain else str(self._reply(after, self._step.moves))
        if is_sound:
            return Refusal("slower", line, f"sound.{goal}", "aside")
        return Refusal(f"misses-{goal}", line, "slips" if goal == "trap" else "parried")

    def _reply(self, node: Node, left: int) -> Move:
        """The other side's most stubborn move."""

        def sort_key(reply: Move) -> tuple[int, ...]:
            after = node.after(reply)
            delay = moves_needed(after, self._objective, left) if self._objective else 0
            return -delay, self._value(after), *self._preference(node, reply)

        return min(node.moves(), key=sort_key)

    def _preference(self, node: Node, move: Move) -> tuple[int, ...]:
        return str(move) not in self._step.prefers.split(), *unnaturalness(node, move)

    def _value(self, node: Node) -> int:
        """For the learner: 1, 0 or -1. Under rules that have no tables, all is 0."""
        if node.rules != Rules():
            return 0
        winner = self._tables.winner(position_of(node))
        return 0 if winner == "draw" else 1 if winner == self._side else -1
