"""The `foxgeese` command: its subcommands, and how all of them fail."""

import io
import os
import re
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from foxgeese import __version__
from foxgeese.errors import FoxGeeseError

# "module:function" in this package. A command is imported when it is asked for, so that none
# waits for another's dependencies.
COMMANDS = {
    "serve": "serve:serve",
    "backup": "backup:backup",
    "move": "search:move",
    "analyse": "analysis:analyse",
    "perft": "search:perft",
    "ugi": "ugi:ugi",
    "solve": "solution:solve",
    "probe": "solution:probe",
    "replay": "records:replay",
    "review": "review:review",
    "puzzles": "puzzles:puzzles",
    "export": "export:export",
}

# Joiners, the tags that spell a flag, and emoji that are newer than this Python.
_PART_OF_A_NAME = re.compile("[\u180e\u200c\u200d\U000e0020-\U000e007f\U0001f000-\U0001faff]")


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, function = COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), function)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="foxgeese %(version)s")
def foxgeese() -> None:
    """Play, serve and study Fox and Geese."""


def fail(cause: str) -> NoReturn:
    click.echo(f"foxgeese: {printable(cause)}", err=True)
    sys.exit(2)


def printable(text: str) -> str:
    """Escapes line breaks and terminal controls, which a message may quote from its input."""
    return "".join(
        char if char.isprintable() or _PART_OF_A_NAME.match(char) else ascii(char)[1:-1]
        for char in text
    )


def _prepare_streams() -> None:
    """A closed input is empty, and a closed output takes everything."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    # On Windows, redirected output has a code page, which may lack a name's letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _let_ctrl_c_kill() -> None:
    """Python would hold Ctrl-C back until a call into C returns, which can take hours."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def main() -> NoReturn:
    _let_ctrl_c_kill()
    _prepare_streams()
    try:
        sys.exit(foxgeese.main(prog_name="foxgeese", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message(), err=True)
        sys.exit(2)
    except click.Abort:
        sys.exit(128 + signal.SIGINT)
    except click.ClickException as error:
        fail(" ".join(error.format_message().split()))
    except FoxGeeseError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
