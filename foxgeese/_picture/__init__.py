"""A position as SVG, put together from parts that tools/picture traces from the page.

It is plain shapes: no script, style sheet or reference, and none of the caller's own text.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, Final

from foxgeese._rules.board import NAMES
from foxgeese._rules.notation import NOWHERE, read_move
from foxgeese._rules.position import Position
from foxgeese._rules.rules import Rules

PARTS_FILE: Final = Path(__file__).with_name("parts.json")
_GROUND_OPTIONS: Final = ("diagonals", "fox_diagonals", "breakthrough")


@cache
def _art() -> Any:
    return json.loads(PARTS_FILE.read_bytes())


def draw(position: Position, last: str | None = None) -> str:
    """`last` is the move to mark."""
    art = _art()
    parts, size = art["parts"], art["size"]
    placed = (
        f'<g class="{name}" transform="translate({art["spots"][point]})">{parts[name]}</g>'
        for point, name in [*_marks(position, last).items(), *_pieces(position).items()]
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" '
            f'viewBox="{art["viewBox"]}" role="img">',
            f"<title>Fox and Geese: {position}</title>",
            parts["paper"],
            parts[ground_name(position.rules)],
            *placed,
            "</svg>\n",
        ]
    )


def ground_name(rules: Rules) -> str:
    """The part that lies under the pieces, named after the options that show on it."""
    return " ".join(["ground", *(name for name in _GROUND_OPTIONS if getattr(rules, name))])


def _marks(position: Position, last: str | None) -> dict[str, str]:
    marks = {}
    if last is not None:
        origin, target, _ = read_move(last)
        marks = {NAMES[origin]: "last-from"} if origin != NOWHERE else {}
        marks[NAMES.get(target, position.fox)] = "last-to"
    return marks | dict.fromkeys(position.threatened, "threatened")


def _pieces(position: Position) -> dict[str, str]:
    """By the page's classes, from the back to the front."""
    winner = position.outcome and position.outcome.winner
    threatened = position.threatened

    def look(kind: str, side: str, point: str) -> str:
        classes = {
            kind: True,
            "won" if winner == side else "lost": winner,
            "threatened": point in threatened,
            "mirrored": point[0] > position.fox[0],
        }
        return " ".join(name for name, holds in classes.items() if holds)

    geese = sorted(position.geese, key=lambda point: point[1], reverse=True)
    flock = {point: look("goose", "geese", point) for point in geese}
    return flock | {position.fox: look("fox", "fox", position.fox)}
