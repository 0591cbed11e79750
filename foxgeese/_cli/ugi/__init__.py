"""`foxgeese ugi`: the Universal Game Interface, on standard input and output."""

import click

from foxgeese import Engine, Rules
from foxgeese._cli._input import input_lines
from foxgeese._cli._options import engine_option, level_option, rules_option
from foxgeese._cli.ugi.session import Session


@click.command()
@level_option
@rules_option
@engine_option
def ugi(level: str, rules: Rules, engine: Engine) -> None:
    """Play for a referee, over the Universal Game Interface.

    Commands are read from standard input, one a line. Player 1 is the side that moves first under
    the rules, and a move is one hop or stop.
    """
    Session(rules, engine, level).run(input_lines())
