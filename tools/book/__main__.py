"""Rebuilds foxgeese/engine/book.bin from the distances in FOXGEESE_TABLES."""

import random
import sys
from functools import cache
from typing import Final

from foxgeese._rules.position import position_of
from foxgeese.engine._book import BOOK_FILE, NEVER, Key, node_at, opening
from foxgeese.solution import Tables, _folder
from foxgeese.solution._distances import Distances
from tools.book.strategy import choose
from tools.book.writer import encode

SEED: Final = 1
OPENING_ROUNDS: Final = 4
VARIED_FROM: Final = 49  # plies to the trap
_CACHED_BLOCKS: Final = 1_000


def main() -> None:
    folder = _folder.resolve(None)
    _folder.require_distances(folder)
    distances, tables = Distances(folder, _CACHED_BLOCKS), Tables(folder)

    @cache
    def plies(key: Key) -> int:
        return distances.plies(node_at(key)) or NEVER

    strategy = choose(plies, VARIED_FROM, random.Random(SEED))
    early = opening(OPENING_ROUNDS)
    # The readers trust every distance up to the highest quiet count that the opening can reach.
    for key in (*strategy, *early):
        node = node_at(key, quiet=2 * OPENING_ROUNDS)
        may_be_drawn = plies(key) != NEVER and node.quiet + plies(key) > node.rules.quiet_limit
        if may_be_drawn and tables.winner(position_of(node)) != "geese":
            sys.exit(f"The quiet limit saves the fox in {position_of(node)}.")

    size = BOOK_FILE.write_bytes(encode(strategy, OPENING_ROUNDS, plies))
    print(f"{len(strategy):,} positions in the strategy, {len(early):,} in the opening")
    print(f"{BOOK_FILE}: {size:,} bytes")


if __name__ == "__main__":
    main()
