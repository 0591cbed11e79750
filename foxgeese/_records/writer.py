"""Lays out a record's text. static/js/record/writer.js gives the same text, letter for letter."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Final

from foxgeese._records.text import one_line
from foxgeese._rules.game import Game
from foxgeese._rules.text import quote
from foxgeese.errors import BadFieldError

_LINE_LENGTH: Final = 80


def write_tags(tags: Mapping[str, str]) -> str:
    escaped = {name: re.sub(r'(["\\])', r"\\\1", one_line(value)) for name, value in tags.items()}
    return "".join(f'[{name} "{value}"]\n' for name, value in escaped.items())


def write_moves(game: Game, comments: Mapping[int, str], result: str) -> str:
    """The result comes last, so that a reader can tell a whole record from one cut short."""
    places = range(len(game.positions))
    for count, text in comments.items():
        if count not in places:
            raise BadFieldError(f"a comment follows move {count!r}, which the game does not have")
        if "{" in text or "}" in text:
            raise BadFieldError(f"a comment cannot hold a brace: {quote(text)}")
    lines: list[str] = []
    for piece in [*_pieces(game, comments), result]:
        if lines and len(lines[-1]) + 1 + len(piece) <= _LINE_LENGTH:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return "".join(f"{line}\n" for line in lines)


def move_numbers(game: Game) -> Iterator[int]:
    """The number under which each move is written. A move of the geese begins a new one."""
    number = int(game.start.turn == "fox")
    for position in game.positions[:-1]:
        number += position.turn == "geese"
        yield number


def _pieces(game: Game, comments: Mapping[int, str]) -> Iterator[str]:
    """The runs of text that stay on one line: a word with its number, or a comment."""
    moves, positions, numbers = game.moves, game.positions, list(move_numbers(game))

    def remarks(first: int, last: int) -> Iterator[str]:
        text = one_line(" ".join(comments.get(count, "") for count in range(first, last + 1)))
        if text:
            yield f"{{{text}}}"

    yield from remarks(0, 0)
    starts = [index for index in range(len(moves)) if index == 0 or not positions[index].in_chain]
    for start, end in pairwise([*starts, len(moves)]):
        word = moves[start] + "".join(hop[2:] for hop in moves[start + 1 : end] if hop != "stop")
        if positions[end].in_chain:
            word += "x"
        if positions[start].turn == "geese":
            word = f"{numbers[start]}. {word}"
        elif start == 0:
            word = f"1... {word}"
        yield word
        yield from remarks(start + 1, end)
