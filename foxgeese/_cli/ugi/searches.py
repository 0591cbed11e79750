"""Searches that run while commands are still read, and the lines that they print."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Final

import click

from foxgeese import Engine, Position, SearchResult, StopSignal
from foxgeese._cli import printable
from foxgeese.errors import BadPositionError, FoxGeeseError

_OUTPUT: Final = threading.Lock()


def send(line: str) -> None:
    with _OUTPUT:
        click.echo(line)


def complain(cause: object) -> None:
    send(f"info string {printable(str(cause))}")


@dataclass
class Search:
    engine: Engine
    position: Position | None  # None after a refused one
    level: str
    seed: int | None
    budget: dict[str, Any]
    infinite: bool
    _signal: StopSignal = field(default_factory=StopSignal)
    _stopped: threading.Event = field(default_factory=threading.Event)

    def run(self) -> None:
        """Always ends with a `bestmove`, since the referee waits for one."""
        move = "none"
        try:
            if self.position is None:
                raise BadPositionError("the last position was refused")
            found = self.engine.search(
                self.position,
                self.level,
                **self.budget,
                seed=self.seed,
                stop=self._signal,
                on_depth=_send_info,
            )
            _send_info(found)
            move = found.move
        except FoxGeeseError as error:
            complain(error)
        if self.infinite:
            self._stopped.wait()
        send(f"bestmove {move}")

    def stop(self) -> None:
        self._signal.set()
        self._stopped.set()


class Searches:
    """Runs one at a time, in the order that they were asked for."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._open: dict[Future[None], Search] = {}

    def add(self, search: Search) -> None:
        self._stop_infinite()
        self._collect([job for job in self._open if job.done()])
        self._open[self._thread.submit(search.run)] = search

    def stop(self) -> None:
        """Returns once each has given its move."""
        for search in self._open.values():
            search.stop()
        self._collect(list(self._open))

    def finish(self) -> None:
        """The same, but a search with a limit gets to reach it."""
        self._stop_infinite()
        self._collect(list(self._open))

    def _stop_infinite(self) -> None:
        for search in self._open.values():
            if search.infinite:
                search.stop()

    def _collect(self, jobs: list[Future[None]]) -> None:
        for job in jobs:
            del self._open[job]
            job.result()


def _send_info(found: SearchResult) -> None:
    score = f"cp {found.score}"
    if plies := found.win_in:
        score = f"mate {(plies + 1) // 2 if plies > 0 else plies // 2}"
    speed = found.nodes * 1000 // max(found.time_ms, 1)
    effort = f"time {found.time_ms} nodes {found.nodes} nps {speed}"
    send(f"info depth {found.depth} score {score} {effort} pv {' '.join(found.pv)}")
