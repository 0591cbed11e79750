"""Names what a puzzle teaches."""

from foxgeese import Position
from foxgeese._puzzles import Goal
from foxgeese._rules.position import node_of
from tools.puzzles.forcing import Kind, Objective
from tools.puzzles.measures import positions_along, room
from tools.puzzles.solution import Step


def themes_of(start: Position, goal: Goal, solution: Step) -> list[str]:
    line = solution.line
    _, after, *_ = along = positions_along(start, line)
    end, is_finish = along[-1], goal == "finish"
    if start.turn == "geese":
        takes_room, shut_in = room(after) < room(start), Objective.of(Kind.SHUT_IN, "geese", start)
        holds = {
            "trap": is_finish,
            "guard": start.threatened and not after.threatened,
            "side-arm": is_finish and end.fox[0] in "abfg",
            "top-arm": is_finish and end.fox[1] in "67",
            "squeeze": shut_in.is_within(after if is_finish else end, 0) and not after.outcome,
            "quiet-move": len(line) > 1 and not takes_room and not start.threatened,
        }
    else:
        threats = [len(position.threatened) for position in along[1:-1:2]]
        holds = {
            "capture": "x" in line[-1] and not is_finish,
            "last-goose": "x" in line[-1] and is_finish,
            "double-threat": any(count > 1 for count in threats),
            "breakthrough": not is_finish and node_of(end).fox_is_behind(),
            "dodge-trap": any(wrong.why == "allows-trap" for wrong in solution.wrong),
            "chase": len(threats) > 1 and all(threats),
            "quiet-move": len(line) > 1 and "x" not in line[0] and not after.threatened,
        }
    return [theme for theme, is_true in holds.items() if is_true]
