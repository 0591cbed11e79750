"""Answering one position, or a stream of them from standard input."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping

import click

from foxgeese import Position, Rules
from foxgeese._cli import printable
from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese.errors import BadPositionError, FoxGeeseError

# What a command has to say about a position: as JSON, and as text.
Answer = Callable[[Position], tuple[Mapping[str, object], str]]


def print_json(value: Mapping[str, object]) -> None:
    click.echo(json.dumps(value))


def answer_positions(text: str | None, rules: Rules, as_json: bool, answer: Answer) -> None:
    """Answers for the position in `text`: the start for None, each line of input for `-`."""
    for_each_position(text, rules, as_json, lambda position: say(as_json, *answer(position)))


def say(as_json: bool, fields: Mapping[str, object], words: str) -> None:
    click.echo(json.dumps(fields) if as_json else words)


def for_each_position(
    text: str | None, rules: Rules, as_json: bool, handle: Callable[[Position], None]
) -> None:
    """The same, for a command that prints its own answers."""
    if text != "-":
        handle(Position.start(rules) if text is None else Position.parse(text, rules))
        return

    first_error = None
    for number, line in input_lines():
        try:
            if line is None:
                raise BadPositionError(f"the line is longer than {MAX_INPUT_BYTES} bytes")
            handle(Position.parse(line, rules))
        except FoxGeeseError as error:
            # On standard output, so that a program finds every answer where it expects it.
            problem = {"code": error.code, "detail": str(error), "line": number}
            say(as_json, problem, f"error: {printable(str(error))}")
            first_error = first_error or f"line {number}: {error}"
    if first_error:
        raise click.UsageError(first_error)


def input_lines() -> Iterator[tuple[int, str | None]]:
    """Numbers the lines that are not blank. One that is too long to hold comes as None."""
    chunks = iter(lambda: sys.stdin.buffer.readline(MAX_INPUT_BYTES), b"")
    for number, chunk in enumerate(chunks, start=1):
        if len(chunk) == MAX_INPUT_BYTES and not chunk.endswith(b"\n"):
            yield number, None
            next((rest for rest in chunks if rest.endswith(b"\n")), None)
        elif line := chunk.decode("utf-8-sig", errors="replace").strip():
            yield number, line
