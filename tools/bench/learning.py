"""How fast the PettingZoo environment steps, beside PettingZoo's own Connect Four."""

import random
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pettingzoo

from foxgeese.pettingzoo import env
from tools.bench.context import Context
from tools.bench.figures import Figure, ratio

_ROUNDS = 20
_STEPS_A_ROUND = 1_000
_REFERENCE = "connect_four_v3"

Policy = Callable[[Any, Any], Any]  # from an action space and a mask, to an action


def steps(_context: Context) -> Iterator[Figure]:
    """Random games. The target is for actions drawn as PettingZoo's own benchmark draws them."""
    draw = random.Random(1).choice
    speeds = _speeds(lambda _space, mask: draw(np.flatnonzero(mask).tolist()))
    reference = speeds.pop(_REFERENCE)
    yield Figure(f"{_REFERENCE}, steps a CPU second", f"{reference:,.0f}")
    for rules, speed in speeds.items():
        yield ratio(f"{rules} / {_REFERENCE}", speed / reference, at_least=3)

    speeds = _speeds(lambda space, mask: space.sample(mask))
    reference = speeds.pop(_REFERENCE)
    for rules, speed in speeds.items():
        yield Figure(f"{rules} / {_REFERENCE}, with sample(mask)", f"{speed / reference:.2f}")


def _speeds(policy: Policy) -> dict[str, float]:
    games = {_REFERENCE: pettingzoo.make("aec", "classic/connect_four-v3")}
    games |= {rules: env(rules) for rules in ("classic", "traditional")}
    seconds = dict.fromkeys(games, 0.0)
    for _ in range(_ROUNDS):  # in turns, so that a busy moment slows them all
        for name, game in games.items():
            seconds[name] += _cpu_seconds(game, policy)
    return {name: _ROUNDS * _STEPS_A_ROUND / spent for name, spent in seconds.items()}


def _cpu_seconds(game: Any, policy: Policy) -> float:
    started, left = time.process_time(), _STEPS_A_ROUND
    while left:
        game.reset()
        for agent in game.agent_iter(left):
            seen, _, is_over, _, _ = game.last()
            game.step(None if is_over else policy(game.action_space(agent), seen["action_mask"]))
            left -= 1
    return time.process_time() - started
