"""Runs `foxgeese` in this process, which is much quicker than starting one."""

import signal
import sys
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from foxgeese._cli import main


def run(*arguments, stdin=b""):
    """The exit status, the output and the errors."""
    argv = ["foxgeese", *map(str, arguments)]
    handler = signal.getsignal(signal.SIGINT)
    with CliRunner().isolation(stdin) as (output, errors, _), patch.object(sys, "argv", argv):
        try:
            with pytest.raises(SystemExit) as ended:
                main()
        finally:
            signal.signal(signal.SIGINT, handler)
        return ended.value.code or 0, output.getvalue().decode(), errors.getvalue().decode()
