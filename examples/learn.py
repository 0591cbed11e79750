"""A fox learns to do better against level 3, by policy gradient on what lies ahead of each move.

Usage: python learn.py. It needs foxgeese[pettingzoo], and takes a few seconds.
"""

from typing import Any

import numpy as np

from foxgeese.pettingzoo import env

WAYS = np.array([(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)])

game = env(rules="classic", geese="3")
game.reset(seed=1)
chance = np.random.default_rng(1)
weights = np.zeros(4)


def features(planes: Any, actions: Any) -> Any:
    """For each action: whether it goes up, and the geese one, two and three points along."""
    geese = np.pad(planes[..., 0], 3)
    rank, file, way = np.unravel_index(actions, (7, 7, 8))
    up, right = WAYS[way].T
    ahead = [geese[3 + rank + far * up, 3 + file + far * right] for far in (1, 2, 3)]
    return np.stack([up, *ahead], axis=1)


def play(learning_rate: float) -> bool:
    """Plays one game, and says whether the fox won."""
    game.reset()
    gradient = np.zeros_like(weights)
    while True:
        seen, reward, is_over, _, _ = game.last()
        if is_over:
            weights[:] += learning_rate * reward * gradient
            return bool(reward > 0)
        actions = np.flatnonzero(seen["action_mask"])
        inputs = features(seen["observation"], actions)
        odds = np.exp(inputs @ weights)
        odds /= odds.sum()
        chosen = chance.choice(len(actions), p=odds)
        gradient += inputs[chosen] - odds @ inputs
        game.step(actions[chosen])


print("Untrained, the fox wins", sum(play(0) for _ in range(100)), "of 100")
for _ in range(200):
    play(learning_rate=0.1)
print("After 200 games, it wins", sum(play(0) for _ in range(100)), "of 100")
