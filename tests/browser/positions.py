"""Positions and games whose next moves are certain, whatever the computer chooses."""

from pathlib import Path

from foxgeese import Engine

DATA = Path(__file__).parents[1] / "data"
RECORD = (DATA / "game.fgn").read_text()
RECORD_MOVES = [word for word in RECORD.split("]")[-1].split() if "-" in word]
WON = {"moves": RECORD_MOVES, "result": {"winner": "geese", "reason": "fox-trapped"}}

TRAP_IN_ONE = "FGG/1G1/2G4/7/GGGGGGG/3/3 g 0"  # d6-c6
TRAP_IN_TWO = "3/3/1GGGG2/F1GG3/GG2G1G/3/GGG g 0"
LAST_GOOSE = "3/3/7/3F3/GGGG1GG/3/GGG"  # d4xd2 wins
GAP_IN_THE_LINE = "3/1F1/7/7/GGGG1GG/GGG/GGG"  # d3 and e3 can shuffle in safety
FOX_BEHIND = "3/3/GGGGGGG/GGGGGG1/7/3/1F1 g 30"
ONE_WAY = "3/3/5GG/1GGG1F1/1GGGG2/1GG/GG1 g 0"  # e3-f3 wins, and e3-e4 only draws
DEAD = ["e3-e4", "f4-f3", *["b4-a4", "f3-g3", "a4-b4", "g3-f3"] * 5]  # from there, all drawn
CHAIN = "3/3/7/2F4/GGG1GGG/1G1/GG1 f 0"  # c4xc2, then c2xe2 or stop
CHAIN_RULES = "chains,min-geese=4"


def best(position):
    return Engine().search(position, "hard", nodes=20_000, seed=1).move


def first(position):
    return position.legal_moves[0]
