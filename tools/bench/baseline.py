"""Talks to the engine that the benchmark compares with. docs/performance.md has its protocol."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from foxgeese import Position


class Answer(NamedTuple):
    move: str
    depth: int
    nodes: int
    seconds: float


class Baseline:
    def __init__(self, program: Path) -> None:
        self._program = str(program)

    def perft(self, depth: int) -> tuple[int, float]:
        """The leaves from the start, and the CPU seconds."""
        leaves, seconds = subprocess.check_output([self._program, "perft", str(depth)]).split()
        return int(leaves), float(seconds)

    @contextmanager
    def playing(self, time_ms: int) -> Iterator[Callable[[Position], Answer]]:
        command = [self._program, "play", str(time_ms)]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

            def ask(position: Position) -> Answer:
                assert process.stdin
                assert process.stdout
                print(position, file=process.stdin, flush=True)
                move, depth, nodes, seconds = process.stdout.readline().split()
                return Answer(move, int(depth), int(nodes), float(seconds))

            yield ask
