"""What the measurements share: servers on chosen cores, ordinary requests, and a result's form."""

import os
import random
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foxgeese import Game, Position
from tools.load.wrk import Summary, wrk
from tools.server import FOXGEESE, Server

HARD_MOVE = {"level": "hard", "rules": "traditional"}  # classic openings come from the book


class Plan(NamedTuple):
    """What the command line asks for."""

    seconds: int
    matches: int
    release: Callable[[], Sequence[str]]  # builds the earlier release, and returns its command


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


def ask_states(server: Server, clients: int, seconds: int) -> Summary:
    return wrk(f"{server.url}/api/v1/state", positions(), clients=clients, seconds=seconds)


def ask_hard_moves(server: Server, clients: int, seconds: int) -> Summary:
    url, legal = f"{server.url}/api/v1/best-move", Position.start(HARD_MOVE["rules"]).legal_moves
    return wrk(url, [HARD_MOVE], clients=clients, seconds=seconds, legal_moves=legal)


def memory_mb(server: Server, measure: str = "Rss") -> float:
    """Of all its processes. Rss counts a page that they share once for each, and Pss only once."""
    processes = [server.process.pid, *server.workers()]
    return sum(_field(f"/proc/{pid}/smaps_rollup", measure) for pid in processes) * 1024 / 1e6


def cpu_seconds(server: Server) -> float:
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in server.workers()]
    ticks = sum(int(each) for stat in stats for each in stat.split()[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


def most_threads(server: Server) -> int:
    return max(_field(f"/proc/{pid}/status", "Threads") for pid in server.workers())


def _field(file: str, name: str) -> int:
    return int(Path(file).read_text().partition(f"\n{name}:")[2].split()[0])


def two_cores() -> list[int]:
    return sorted(os.sched_getaffinity(0))[:2]


def serve_on(
    cores: Sequence[int], *flags: str, port: int = 0, program: Sequence[str] = FOXGEESE
) -> Server:
    pinned = ["taskset", "-c", ",".join(map(str, cores)), *program]
    return Server(*flags, port=port, program=pinned)
