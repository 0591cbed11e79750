"""Many matches at once. Both players of each always wait for news, as the page does."""

import asyncio
import random
import threading
import time
from collections.abc import Coroutine, Sequence
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import uvloop
from pydantic_core import from_json

from foxgeese import Game
from foxgeese.errors import FoxGeeseError
from tools.load.client import FAILURES, Connection, ask
from tools.server import PATIENCE_S

Result = TypeVar("Result")

RULES = "retreat,min-geese=1,quiet-limit=200"  # random play outlasts a measurement


@dataclass
class PlayedMatch:
    """One match, and what its players did and saw."""

    path: str
    tokens: dict[str, str]
    ports: dict[str, int]
    first_revision: int
    game: Game = field(default_factory=lambda: Game(RULES))  # the moves that the server has taken
    sent: dict[int, tuple[str, float]] = field(default_factory=dict)  # by revision: who, and when

    @classmethod
    async def begin(cls, geese_port: int, fox_port: int) -> Self:
        host = await ask(geese_port, "/api/v1/matches", {"side": "geese", "rules": RULES})
        path = f"/api/v1/matches/{host['match']['id']}"
        guest = await ask(fox_port, f"{path}/join", {})
        tokens = {"geese": host["token"], "fox": guest["token"]}
        return cls(path, tokens, {"geese": geese_port, "fox": fox_port}, guest["match"]["revision"])

    @property
    def revision(self) -> int:
        return self.first_revision + len(self.game.moves)

    async def is_intact(self) -> bool:
        """The server has exactly the moves that it took, and they lead to its position."""
        stored = await ask(self.ports["fox"], self.path)
        try:
            replayed = Game(stored["rules"], stored["position"], stored["moves"])
        except FoxGeeseError:
            return False
        found = stored["moves"], stored["revision"], stored["state"]["position"]
        return found == (self.game.moves, self.revision, str(replayed.position))


class Players:
    """Plays on a thread of its own. With several servers, opponents use different ones."""

    def __init__(self, ports: Sequence[int], matches: int, move_every_s: float) -> None:
        self.matches: list[PlayedMatch] = []
        self.delays_s: list[float] = []  # from sending a move until the opponent has it
        self.errors: list[str] = []
        self._ports = ports
        self._every_s = move_every_s
        self._is_finishing = False
        self._pollers: list[asyncio.Task[None]] = []
        self._movers: list[asyncio.Task[None]] = []
        self._loop = uvloop.new_event_loop()  # it leaves more of the cores to the server
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._submit(self._begin(matches)).result()

    @property
    def moves(self) -> int:
        return sum(len(match.game.moves) for match in self.matches)

    def visit(
        self, path: str, bodies: Sequence[object], every_s: float, seconds: float
    ) -> Future[list[float]]:
        """Asks for something else meanwhile. The result is how long each request took."""
        return self._submit(self._visit(path, bodies, every_s, seconds))

    def finish(self) -> int:
        """Lets the moves on their way arrive. Returns how many matches are not intact."""
        return self._submit(self._finish()).result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._submit(self._leave()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _submit(self, work: Coroutine[Any, Any, Result]) -> Future[Result]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _port(self, index: int) -> int:
        return self._ports[index % len(self._ports)]

    async def _begin(self, matches: int) -> None:
        few_at_once = asyncio.Semaphore(8)

        async def begin(index: int) -> None:
            async with few_at_once:
                match = await PlayedMatch.begin(self._port(index), self._port(index + 1))
            self.matches.append(match)
            self._pollers += [asyncio.create_task(self._long_poll(match, s)) for s in match.tokens]

        await asyncio.gather(*map(begin, range(matches)))
        for seed, match in enumerate(self.matches):
            self._movers.append(asyncio.create_task(self._play(match, random.Random(seed))))

    async def _finish(self) -> int:
        self._is_finishing = True
        deadline = time.monotonic() + PATIENCE_S
        await asyncio.wait(self._movers, timeout=PATIENCE_S)
        while len(self.delays_s) < self.moves and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
        return sum([not await match.is_intact() for match in self.matches])

    async def _leave(self) -> None:
        tasks = self._pollers + self._movers
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _visit(
        self, path: str, bodies: Sequence[object], every_s: float, seconds: float
    ) -> list[float]:
        """Each visit is timed from when it was due, so a stall counts for all that it holds up."""

        async def visit(index: int) -> float:
            due = began + index * every_s
            await asyncio.sleep(due - time.monotonic())
            with closing(Connection(self._port(index))) as connection:
                await asyncio.wait_for(
                    connection.fetch(path, bodies[index % len(bodies)]), PATIENCE_S
                )
            return time.monotonic() - due

        began = time.monotonic()
        return await asyncio.gather(*map(visit, range(round(seconds / every_s))))

    async def _long_poll(self, match: PlayedMatch, side: str) -> None:
        revision, present = match.first_revision, ""
        with closing(Connection(match.ports[side])) as connection:
            while True:
                path = f"{match.path}?after={revision}&present={present}"
                try:
                    reply = from_json(await connection.fetch(path, token=match.tokens[side]))
                except FAILURES as error:
                    await self._back_off(error)
                    continue
                for new in range(revision + 1, reply["revision"] + 1):
                    mover, sent_at = match.sent[new]
                    if mover != side:
                        self.delays_s.append(time.monotonic() - sent_at)
                revision, present = reply["revision"], ",".join(reply["present"])

    async def _play(self, match: PlayedMatch, chance: random.Random) -> None:
        due = time.monotonic() + chance.uniform(0, self._every_s)
        while not match.game.outcome:
            await asyncio.sleep(due - time.monotonic())
            if self._is_finishing:
                return
            await self._move(match, chance.choice(match.game.legal_moves))
            while due < time.monotonic():
                due += self._every_s

    async def _move(self, match: PlayedMatch, move: str) -> None:
        side = match.game.position.turn
        action = {"revision": match.revision, "action": "move", "move": move}
        match.sent[match.revision + 1] = side, time.monotonic()
        is_repeat = False
        while True:
            try:
                with closing(Connection(match.ports[side])) as connection:
                    await connection.fetch(f"{match.path}/actions", action, match.tokens[side])
                break
            except FAILURES as error:
                if is_repeat and str(error) == "stale-revision":  # only the reply was lost
                    break
                is_repeat = True
                await self._back_off(error)
        match.game.play(move)

    async def _back_off(self, error: Exception) -> None:
        self.errors.append(repr(error))
        await asyncio.sleep(self._every_s * random.uniform(0.1, 0.3))
