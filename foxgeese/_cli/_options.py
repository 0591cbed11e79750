"""Options that several commands share."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

import click

from foxgeese import Engine, Rules
from foxgeese._definitions import HASH_MB
from foxgeese._ladder import LEVEL_NAMES
from foxgeese._ranges import DEPTH, NODES, TABLE_MB, THREADS, TIME_MS, Range

Command = TypeVar("Command", bound=Callable[..., None])

_ENGINE_SETTINGS = "foxgeese.engine"

NO_C_ENGINE = (
    "The C engine is not built, so the slower Python engine plays. "
    "To get it, install a C compiler and then install foxgeese again."
)


class WholeNumber(click.ParamType[int]):
    name = "N"

    def __init__(self, allowed: Range) -> None:
        self._allowed = allowed

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> int:
        try:
            return self._allowed.read(str(value))
        except ValueError as error:
            self.fail(f"{error}, not {value!r}", param, ctx)


def _keep_for_engine(context: click.Context, option: click.Parameter, value: int) -> None:
    context.meta.setdefault(_ENGINE_SETTINGS, {})[option.name] = value


def _load_engine(
    context: click.Context, _option: click.Parameter, kind: Literal["c", "python"] | None
) -> Engine:
    engine = Engine(kind, **context.meta.get(_ENGINE_SETTINGS, {}))
    if kind is None and engine.kind == "python" and sys.stderr.isatty():
        click.echo(NO_C_ENGINE, err=True)
    return engine


rules_option = click.option(
    "--rules",
    default="classic",
    metavar="RULES",
    callback=lambda _context, _option, text: Rules.parse(text),
    help="A preset, options or both, such as geese=15,diagonals.  [default: classic]",
)
engine_option = click.option(
    "--engine",
    type=click.Choice(["c", "python"]),
    envvar="FOXGEESE_ENGINE",
    callback=_load_engine,
    help="Which engine computes.  [default: c, if it is built]",
)
level_option = click.option(
    "--level",
    type=click.Choice(LEVEL_NAMES),
    default="hard",
    show_default=True,
    help="Easy, medium and hard are 2, 5 and 10.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def search_options(command: Command) -> Command:
    """How long a search goes on, and what the command's engine is given for it."""
    engine_setting = partial(
        click.option,
        is_eager=True,
        expose_value=False,
        callback=_keep_for_engine,
        show_default=True,
    )
    options = [
        click.option("--time-ms", type=WholeNumber(TIME_MS), help="Stop after this long."),
        click.option("--depth", type=WholeNumber(DEPTH), help="Stop at this many plies."),
        click.option("--nodes", type=WholeNumber(NODES), help="Stop after this many positions."),
        engine_setting(
            "--threads",
            type=WholeNumber(THREADS),
            default=1,
            help="Search on this many threads. A seed repeats a move only with one.",
        ),
        engine_setting(
            "--hash-mb",
            type=WholeNumber(TABLE_MB),
            default=HASH_MB,
            help="The most memory for the search's table.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command
