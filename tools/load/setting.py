"""What the measurements share: servers on chosen cores, ordinary requests, and a result's form."""

import os
import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foxgeese import Game, Position
from tools.load.wrk import Tally, wrk
from tools.server import FOXGEESE, Server

ROOT = Path(__file__).parents[2]


class Row(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool = True


@cache
def positions() -> list[dict[str, object]]:
    """Requests for `state` from seeded random games, so many that no cache could help."""
    choose = random.Random(1).choice
    texts: set[str] = set()
    while len(texts) < 20_000:
        game = Game()
        while not game.outcome:
            game.play(choose(game.legal_moves))
        texts.update(map(str, game.positions))
    return [{"position": text} for text in sorted(texts)]


def ask_states(server: Server, clients: int, seconds: int) -> Tally:
    return wrk(f"{server.url}/api/v1/state", positions(), clients=clients, seconds=seconds)


def ask_hard_moves(server: Server, clients: int, seconds: int) -> Tally:
    url, legal = f"{server.url}/api/v1/best-move", Position.start().legal_moves
    return wrk(url, [{"level": "hard"}], clients=clients, seconds=seconds, legal_moves=legal)


def memory_mb(server: Server) -> float:
    processes = [server.process.pid, *server.workers()]
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in processes)
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def two_cores() -> list[int]:
    return sorted(os.sched_getaffinity(0))[:2]


def serve_on(
    cores: Sequence[int], *flags: str, port: int = 0, program: Sequence[str] = FOXGEESE
) -> Server:
    pinned = ["taskset", "-c", ",".join(map(str, cores)), *program]
    return Server(*flags, port=port, program=pinned, env={"PYTHONPATH": str(ROOT)})
