"""Converts positions, moves, results and errors between Python's types and C's."""

import time
from functools import cache
from typing import Any

from foxgeese._definitions import OPTIONS
from foxgeese._rules.position import Position, node_of
from foxgeese.engine._c import ffi, lib
from foxgeese.engine._core import Analysis, MoveAnalysis, SearchResult
from foxgeese.errors import FoxGeeseError


def to_c(position: Position) -> Any:
    rules = [getattr(position.rules, option) for option in OPTIONS]
    node = node_of(position)
    return ffi.new("fg_position *", [node.flock, node.fox, node.mover, node.quiet, rules])


def text_of(pointer: Any) -> Any:
    return ffi.string(pointer).decode() if pointer else None


@cache
def move_text(move: int) -> str:
    text = ffi.new("char[]", lib.FG_TEXT_SIZE)
    lib.fg_move_print(move, text)
    return str(text_of(text))


def check(error: int) -> None:
    """Raises the library's error for an `fg_error`."""
    if error:
        code = text_of(lib.fg_error_code(error))
        kind = next(kind for kind in FoxGeeseError.__subclasses__() if kind.code == code)
        raise kind(text_of(lib.fg_error_detail(error)))


def move_to_c(text: str) -> int:
    move, encoded = ffi.new("fg_move *"), text.encode()
    check(lib.fg_move_parse(encoded, len(encoded), move))
    return int(move[0])


def search_result_from_c(result: Any, started: float) -> SearchResult:
    return SearchResult(
        move=move_text(result.move),
        score=result.score,
        win_in=result.win_in or None,
        depth=result.depth,
        nodes=result.nodes,
        time_ms=int((time.monotonic() - started) * 1000),
        pv=_line(result),
        engine="c",
        trap_in=result.trap_in or None,
        trap_exact=bool(result.trap_exact),
    )


def analysis_from_c(analysis: Any) -> Analysis:
    moves = [
        MoveAnalysis(
            move=move_text(move.move),
            score=move.score,
            win_in=move.win_in or None,
            value=text_of(move.value),
            exact=bool(move.exact),
            reason=text_of(move.reason),
            pv=_line(move),
            trap_in=move.trap_in or None,
            trap_exact=bool(move.trap_exact),
        )
        for move in analysis.moves[0 : analysis.count]
    ]
    return Analysis(moves, analysis.depth, analysis.nodes, int(analysis.time_ms), "c")


def _line(scored: Any) -> list[str]:
    return [move_text(move) for move in scored.pv[0 : scored.pv_length]]
