"""Writes the book's file, as docs/distances.md describes it."""

from foxgeese.engine import _book
from foxgeese.engine._book import Key
from tools.book.strategy import Plies, Strategy


def encode(strategy: Strategy, rounds: int, plies: Plies) -> bytes:
    body = bytearray([rounds])
    unwritten = dict(strategy)

    def write(key: Key) -> None:
        moves = unwritten.pop(key, [])
        for move in moves:
            if move != moves[-1]:
                body.append(_book.ANOTHER_MOVE)
            body.append(64 * _book.GOOSE_STEPS.index(move.target - move.origin) + move.origin)
            for reply in _book.replies(key, move):
                write(reply)

    write(_book.START)
    body.extend(min((plies(key) + 1) // 2, _book.NEVER_BYTE) for key in _book.opening(rounds))
    return _book.with_header(bytes(body))
