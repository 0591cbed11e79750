"""The protocol's commands, and what they set up."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final

from foxgeese import Engine, Game, Position, Rules, __version__
from foxgeese._cli._input import check_line
from foxgeese._cli.ugi.limits import Limits, read_number
from foxgeese._cli.ugi.searches import Search, Searches, complain, send
from foxgeese._definitions import HASH_MB
from foxgeese._ladder import LADDER, LEVEL_NAMES, on_ladder
from foxgeese._ranges import SEED, TABLE_MB, THREADS
from foxgeese._records.text import tidy
from foxgeese._rules.text import quote
from foxgeese.errors import BadFieldError, FoxGeeseError

_FORMS: Final = {
    "ugi": "ugi",
    "isready": "isready",
    "setoption": "setoption name level|threads|hash|seed value VALUE",
    "uginewgame": "uginewgame",
    "position": "position startpos|fen POSITION [moves MOVE ...]",
    "query": "query p1turn|gameover|result",
    "go": "go [LIMIT ...]",
    "stop": "stop",
    "quit": "quit",
}


@dataclass(frozen=True)
class _Options:
    level: str
    threads: int = 1
    hash: int = HASH_MB
    seed: int | None = None

    def changed(self, name: str, value: str) -> "_Options":
        match name:
            case "level":
                return replace(self, level=value)
            case "threads":
                return replace(self, threads=read_number(name, value, THREADS))
            case "hash":
                return replace(self, hash=read_number(name, value, TABLE_MB))
            case "seed" if value == "random":
                return replace(self, seed=None)
            case "seed":
                return replace(self, seed=read_number(name, value, SEED))
        raise BadFieldError(f"unknown option {quote(name)}: try level, threads, hash or seed")


class Session:
    """No command changes a search that has begun, and a refused one changes nothing.

    The exception is a refused `position`, after which the game counts as over. Referees ignore
    complaints, and would ask for moves in the earlier position without end.
    """

    def __init__(self, rules: Rules, engine: Engine, level: str) -> None:
        self._start = Position.start(rules)
        self._position: Position | None = self._start
        self._engine = engine
        self._options = self._defaults = _Options(level)
        self._searches = Searches()
        if level == "perfect":
            self._set_option("level", level)  # fails now if there are no tables

    def run(self, lines: Iterable[str]) -> None:
        """Until `quit`, or the end of the lines."""
        try:
            for line in lines:
                words = tidy(line).split()
                if words == ["quit"]:
                    return
                if words[:1] == ["position"]:
                    self._position = None
                try:
                    check_line(line, BadFieldError)
                    self._obey(words)
                except FoxGeeseError as error:
                    complain(error)
            self._searches.finish()
        finally:
            self._searches.stop()

    def _obey(self, command: list[str]) -> None:
        line = " ".join(command)
        match command:
            case []:
                pass
            case ["ugi"]:
                _introduce(self._defaults)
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
                send(f"response {str(self._mover() == 'p1').lower()}")
            case ["query", "gameover"]:
                is_over = self._position is None or self._position.outcome is not None
                send(f"response {str(is_over).lower()}")
            case ["query", "result"]:
                send(f"response {self._result()}")
            case ["go", *words]:
                self._go(Limits.read(words, self._mover()))
            case ["stop"]:
                self._searches.stop()
            case [name, *_] if name in _FORMS:
                raise BadFieldError(f"cannot read {quote(line)}: write {_FORMS[name]}")
            case _:
                raise BadFieldError(f"cannot read {quote(line)}: try {', '.join(_FORMS)}")

    def _set_option(self, name: str, value: str) -> None:
        options = self._options.changed(name, value)
        engine = Engine(self._engine.kind, threads=options.threads, hash_mb=options.hash)
        try:
            # A level or memory that cannot be had is refused now, and not in the middle of a game.
            engine.search(self._start, options.level, nodes=1, time_limit_ms=1)
        except OSError as error:
            raise BadFieldError(f"{name} cannot be {value} here: {error.strerror}") from None
        self._engine, self._options = engine, options

    def _go(self, limits: Limits) -> None:
        level, seed = self._options.level, self._options.seed
        budget = limits.budget(uses_all_its_time=on_ladder(level) not in LADDER[:-1])
        search = Search(self._engine, self._position, level, seed, budget, limits.infinite)
        self._searches.add(search)

    def _mover(self) -> str:
        return self._player((self._position or self._start).turn)

    def _player(self, side: str) -> str:
        return "p1" if side == self._start.turn else "p2"

    def _result(self) -> str:
        if not (outcome := self._position and self._position.outcome):
            return "none"
        return f"{self._player(outcome.winner)}win" if outcome.winner else "draw"


def _introduce(usual: _Options) -> None:
    send(f"id name foxgeese {__version__}")
    send("id author the foxgeese project")
    send(f"option name level type combo default {usual.level} var {' var '.join(LEVEL_NAMES)}")
    for name, (least, most) in {"threads": THREADS, "hash": TABLE_MB}.items():
        send(f"option name {name} type spin default {getattr(usual, name)} min {least} max {most}")
    send("option name seed type string default random")
    send("ugiok")
