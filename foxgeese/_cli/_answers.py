"""Answering one position, or a stream of them from standard input."""

import json
from collections.abc import Callable, Mapping

import click

from foxgeese import Position, Rules
from foxgeese._cli import printable
from foxgeese._cli._input import check_line, input_lines
from foxgeese._records.patterns import GAP
from foxgeese._records.start import read_position
from foxgeese._records.text import tidy, unquoted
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
    for number, line in enumerate(input_lines(), start=1):
        try:
            check_line(line, BadPositionError)
            # A record's reader skips the same: indents, quoting, comments and blank lines.
            if written := GAP.sub("", tidy(line), count=1):
                handle(read_position(unquoted(written), rules))
        except FoxGeeseError as error:
            # On standard output, so that a program finds every answer where it expects it.
            problem = {"code": error.code, "detail": str(error), "line": number}
            say(as_json, problem, f"error: {printable(str(error))}")
            first_error = first_error or f"line {number}: {error}"
    if first_error:
        raise click.UsageError(first_error)
