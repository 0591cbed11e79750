"""The protocol's commands, and what they set up."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final

from foxgeese import Engine, Game, Position, Rules, __version__
from foxgeese._cli.ugi.limits import Limits, read_number
from foxgeese._cli.ugi.searches import Search, Searches, complain, send
from foxgeese._definitions import HASH_MB, MAX_INPUT_BYTES
from foxgeese._ladder import LADDER, LEVEL_NAMES, on_ladder
from foxgeese._ranges import TABLE_MB, THREADS
from foxgeese._rules.text import quote
from foxgeese.errors import BadFieldError, FoxGeeseError

_SPINS: Final = {"threads": THREADS, "hash": TABLE_MB}
_FORMS: Final = {
    "ugi": "ugi",
    "isready": "isready",
    "setoption": "setoption name level|threads|hash value VALUE",
    "uginewgame": "uginewgame",
    "position": "position startpos|fen POSITION [moves MOVE ...]",
    "query": "query p1turn|gameover|result",
    "go": "go [LIMIT ...]",
    "stop": "stop",
    "quit": "quit",
}


@dataclass(frozen=True)
class _Options:
    level: str = "hard"
    threads: int = 1
    hash: int = HASH_MB


class Session:
    """A command that is refused changes nothing. Nor does any change a search that has begun."""

    def __init__(self, rules: Rules, engine: Engine) -> None:
        self._start = self._position = Position.start(rules)
        self._engine = engine
        self._options = _Options()
        self._searches = Searches()

    def run(self, lines: Iterable[str | None]) -> None:
        """Until `quit`, or the end of the lines. None stands for one that is too long."""
        try:
            for line in lines:
                if line == "quit":
                    return
                try:
                    self._obey(line)
                except FoxGeeseError as error:
                    complain(error)
            self._searches.finish()
        finally:
            self._searches.stop()

    def _obey(self, line: str | None) -> None:
        if line is None:
            raise BadFieldError(f"the line is longer than {MAX_INPUT_BYTES} bytes")
        match line.split():
            case ["ugi"]:
                _introduce()
            case ["isready"]:
                send("readyok")
            case ["setoption", "name", name, "value", value]:
                self._set_option(name.lower(), value.lower())
            case ["uginewgame"] | ["position", "startpos"]:
                self._position = self._start
            case ["position", "startpos", "moves", *moves]:
                self._position = Game(position=self._start, moves=moves).position
            case ["position", "fen", *words]:
                end = words.index("moves") if "moves" in words else len(words)
                game = Game(self._start.rules, " ".join(words[:end]), words[end + 1 :])
                self._position = game.position
            case ["query", "p1turn"]:
                send(f"response {str(self._position.turn == self._start.turn).lower()}")
            case ["query", "gameover"]:
                send(f"response {str(self._position.outcome is not None).lower()}")
            case ["query", "result"]:
                send(f"response {self._result()}")
            case ["go", *words]:
                self._go(Limits.read(words, self._player(self._position.turn)))
            case ["stop"]:
                self._searches.stop()
            case [command, *_] if command in _FORMS:
                raise BadFieldError(f"cannot read {quote(line)}: write {_FORMS[command]}")
            case _:
                raise BadFieldError(f"cannot read {quote(line)}: try {', '.join(_FORMS)}")

    def _set_option(self, name: str, value: str) -> None:
        if name not in ("level", *_SPINS):
            raise BadFieldError(f"unknown option {quote(name)}: try level, threads or hash")
        changed = {name: value if name == "level" else read_number(name, value, _SPINS[name])}
        options = replace(self._options, **changed)  # type: ignore[arg-type]
        engine = Engine(self._engine.kind, threads=options.threads, hash_mb=options.hash)
        try:
            # A level or memory that cannot be had is refused now, and not in the middle of a game.
            engine.search(self._start, options.level, nodes=1, time_limit_ms=1)
        except OSError as error:
            raise BadFieldError(f"{name} cannot be {value} here: {error.strerror}") from None
        self._engine, self._options = engine, options

    def _go(self, limits: Limits) -> None:
        level = self._options.level
        budget = limits.budget(uses_all_its_time=on_ladder(level) not in LADDER[:-1])
        self._searches.add(Search(self._engine, self._position, level, budget, limits.infinite))

    def _player(self, side: str) -> str:
        return "p1" if side == self._start.turn else "p2"

    def _result(self) -> str:
        if not (outcome := self._position.outcome):
            return "none"
        return f"{self._player(outcome.winner)}win" if outcome.winner else "draw"


def _introduce() -> None:
    usual = _Options()
    send(f"id name foxgeese {__version__}")
    send("id author the foxgeese project")
    send(f"option name level type combo default {usual.level} var {' var '.join(LEVEL_NAMES)}")
    for name, (least, most) in _SPINS.items():
        send(f"option name {name} type spin default {getattr(usual, name)} min {least} max {most}")
    send("ugiok")
