"""Plays two UGI engines against each other on a clock. It knows no rules: it asks the engines.

Usage: python referee.py 'foxgeese ugi' './my-engine' [SECONDS [INCREMENT]]
It needs only the standard library.
"""

import shlex
import subprocess
import sys
import time
from collections.abc import Sequence


class Player:
    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True)
        self.ask("ugi", "ugiok")
        self.tell("uginewgame")
        self.ask("isready", "readyok")

    def tell(self, line: str) -> None:
        print(line, file=self.process.stdin, flush=True)

    def ask(self, line: str, answer: str = "response") -> str:
        """Gives the rest of the first line that begins with `answer`."""
        self.tell(line)
        for reply in self.process.stdout or ():
            word, _, rest = reply.strip().partition(" ")
            if word == answer:
                return rest
            if reply.startswith("info string"):
                if answer == "response":  # the protocol has no other way to refuse a position
                    sys.exit(f"an engine objects: {rest.removeprefix('string ')}")
                print(reply, end="", file=sys.stderr)
        sys.exit(f"an engine ended without answering {line}")


def play(players: Sequence[Player], seconds: float = 10, increment: float = 0.1) -> str:
    clocks, bonus = [round(seconds * 1000)] * 2, round(increment * 1000)
    moves: list[str] = []
    while True:
        for player in players:
            player.tell(" ".join(["position startpos moves", *moves]))
        if players[0].ask("query gameover") == "true":
            results = {player.ask("query result") for player in players}
            return results.pop() if len(results) == 1 else "disputed"
        # A player may move twice in a row, so the turn is asked for each time.
        mover = 0 if players[0].ask("query p1turn") == "true" else 1
        started = time.monotonic()
        go = f"go p1time {clocks[0]} p2time {clocks[1]} p1inc {bonus} p2inc {bonus}"
        moves.append(players[mover].ask(go, "bestmove"))
        clocks[mover] -= round((time.monotonic() - started) * 1000)
        print(f"p{mover + 1} {moves[-1]}")
        if clocks[mover] < 0:
            return f"p{2 - mover}win on time"
        clocks[mover] += bonus


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    engines = [Player(command) for command in sys.argv[1:3]]
    print(play(engines, *map(float, sys.argv[3:5])))
    for engine in engines:
        engine.process.communicate("quit\n")
