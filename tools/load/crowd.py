"""Many matches at once. Both players of each always wait for news, as the page does."""

import json
import random
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from typing import Any, Self

from foxgeese import Game
from foxgeese.errors import FoxGeeseError
from tools.server import PATIENCE_S

RULES = "retreat,min-geese=1,quiet-limit=200"  # random play outlasts a measurement
_RETRY_S = 1


class RefusedError(Exception):
    """Its text is the problem's code."""


FAILURES = (RefusedError, OSError, HTTPException)


def connect(port: int) -> HTTPConnection:
    return HTTPConnection("127.0.0.1", port, timeout=PATIENCE_S)


def fetch(connection: HTTPConnection, path: str, body: object = None, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json", "Accept-Encoding": "br"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    try:
        sent = None if body is None else json.dumps(body).encode()
        connection.request("POST" if sent else "GET", path, sent, headers)
        reply = connection.getresponse()
        content = reply.read()
    except (OSError, HTTPException):
        connection.close()  # the next request opens it again
        raise
    if reply.status >= 400:
        raise RefusedError(json.loads(content)["code"])
    return content


def ask(port: int, path: str, body: object = None, token: str = "") -> Any:
    connection = connect(port)
    try:
        return json.loads(fetch(connection, path, body, token))
    finally:
        connection.close()


@dataclass
class Table:
    """One match, and what its players did and saw."""

    path: str
    tokens: dict[str, str]
    ports: dict[str, int]
    first_revision: int
    game: Game = field(default_factory=lambda: Game(RULES))  # the moves that the server has taken
    sent: dict[int, tuple[str, float]] = field(default_factory=dict)  # by revision: who, and when

    @classmethod
    def begin(cls, geese_port: int, fox_port: int) -> Self:
        host = ask(geese_port, "/api/v1/matches", {"side": "geese", "rules": RULES})
        path = f"/api/v1/matches/{host['match']['id']}"
        guest = ask(fox_port, f"{path}/join", {})
        tokens = {"geese": host["token"], "fox": guest["token"]}
        return cls(path, tokens, {"geese": geese_port, "fox": fox_port}, guest["match"]["revision"])

    @property
    def revision(self) -> int:
        return self.first_revision + len(self.game.moves)

    def is_intact(self) -> bool:
        """The server has exactly the moves that it took, and they lead to its position."""
        match = ask(self.ports["fox"], self.path)
        try:
            replayed = Game(match["rules"], match["position"], match["moves"])
        except FoxGeeseError:
            return False
        found = match["moves"], match["revision"], match["state"]["position"]
        return found == (self.game.moves, self.revision, str(replayed.position))


class Crowd:
    """Where there are several servers, opponents use different ones."""

    def __init__(self, ports: Sequence[int], matches: int, move_every_s: float) -> None:
        self.tables: list[Table] = []
        self.delays_s: list[float] = []  # from sending a move until the opponent has it
        self.errors: list[str] = []
        self._every_s = move_every_s
        self._resting = threading.Event()
        self._leaving = threading.Event()
        for index in range(matches):
            table = Table.begin(ports[index % len(ports)], ports[(index + 1) % len(ports)])
            self.tables.append(table)
            for side in table.tokens:
                _in_background(self._follow, table, side)
        self._movers = [
            _in_background(self._play, table, random.Random(seed))
            for seed, table in enumerate(self.tables)
        ]

    @property
    def moves(self) -> int:
        return sum(len(table.game.moves) for table in self.tables)

    def finish(self) -> int:
        """Lets the moves on their way arrive. Gives how many matches are not intact."""
        self._resting.set()
        deadline = time.monotonic() + PATIENCE_S
        for mover in self._movers:
            mover.join(deadline - time.monotonic())
        while len(self.delays_s) < self.moves and time.monotonic() < deadline:
            time.sleep(0.05)
        return sum(not table.is_intact() for table in self.tables)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._resting.set()
        self._leaving.set()

    def _follow(self, table: Table, side: str) -> None:
        connection, revision, present = connect(table.ports[side]), table.first_revision, ""
        while not self._leaving.is_set():
            path = f"{table.path}?after={revision}&present={present}"
            try:
                match = json.loads(fetch(connection, path, token=table.tokens[side]))
            except FAILURES as error:
                self._back_off(error)
                continue
            for new in range(revision + 1, match["revision"] + 1):
                mover, sent_at = table.sent[new]
                if mover != side:
                    self.delays_s.append(time.monotonic() - sent_at)
            revision, present = match["revision"], ",".join(match["present"])
        connection.close()

    def _play(self, table: Table, chance: random.Random) -> None:
        due = time.monotonic() + chance.uniform(0, self._every_s)
        while not self._resting.wait(due - time.monotonic()) and not table.game.outcome:
            self._move(table, chance.choice(table.game.legal_moves))
            while due < time.monotonic():
                due += self._every_s

    def _move(self, table: Table, move: str) -> None:
        side = table.game.position.turn
        action = {"revision": table.revision, "action": "move", "move": move}
        table.sent[table.revision + 1] = side, time.monotonic()
        is_repeat = False
        while not self._leaving.is_set():
            try:
                ask(table.ports[side], f"{table.path}/actions", action, table.tokens[side])
                break
            except FAILURES as error:
                if is_repeat and str(error) == "stale-revision":  # only the reply was lost
                    break
                is_repeat = True
                self._back_off(error)
        table.game.play(move)

    def _back_off(self, error: Exception) -> None:
        self.errors.append(repr(error))
        self._leaving.wait(_RETRY_S * random.uniform(0.5, 1.5))


def _in_background(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
