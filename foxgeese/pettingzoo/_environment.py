"""The game, turn by turn, as PettingZoo's agents see it."""

import io
import operator
import random
from typing import Any, ClassVar, Final, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from foxgeese import Engine, Game, Position, Rules
from foxgeese._picture import draw
from foxgeese._rules.node import Node, Side
from foxgeese._rules.notation import Move
from foxgeese._rules.position import node_of, position_of
from foxgeese.errors import BadFieldError, GameOverError, IllegalMoveError
from foxgeese.pettingzoo._encoding import (
    ACTION_OF_MOVE,
    Mask,
    Planes,
    action_count,
    mask_of,
    meaning_of,
    planes_of,
    planes_shape,
)

_AGENTS: Final = {"geese": "geese_0", "fox": "fox_0"}  # PettingZoo wants a number in a name


class Environment(AECEnv):  # type: ignore[misc]
    """A game under `rules`, as an AEC environment.

    With a level for `geese` or for `fox`, the computer plays that side within `reset` and `step`,
    and the other is the only agent. `nodes` replaces that level's budget.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "foxgeese_v0",
        "render_modes": ["ansi", "human", "rgb_array"],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str = "classic",
        *,
        geese: str | None = None,
        fox: str | None = None,
        nodes: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BadFieldError(f"render_mode is ansi, human or rgb_array, not {render_mode!r}")
        if geese is not None and fox is not None:
            raise BadFieldError("the computer can play the geese or the fox, but not both")
        self.render_mode = render_mode
        self._start = Position.start(rules)
        self._actions = action_count(self._start.rules)
        self._levels = {"geese": geese, "fox": fox}
        self._nodes = nodes
        self._engine = Engine()
        self._random = random.Random()
        if (level := fox if geese is None else geese) is not None:
            self._engine.search(self._start, level, nodes=nodes, time_limit_ms=1)  # checks both
        elif nodes is not None:
            raise BadFieldError("nodes is for the computer, which needs a level as geese or fox")

        sides = sorted(_AGENTS, key=lambda side: side != self._start.turn)
        self.possible_agents = [_AGENTS[side] for side in sides if self._levels[side] is None]
        self.state_space = _planes_space(self._start.rules)
        self.action_spaces = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_planes_space(self._start.rules),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """A copy of the game so far, for the engine or a record."""
        return Game(position=self._began, moves=map(str, self._moves))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`seed` repeats the computer's moves. `options` may have a `position` to start from."""
        start = Game(self._start.rules, (options or {}).get("position")).start
        node_of(start).require_unfinished()
        if seed is not None:
            self._random.seed(operator.index(seed))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._began = start
        self._moves: list[Move] = []
        self._go_on_from(node_of(start))

    def step(self, action: SupportsIndex | None) -> None:
        """A refused action leaves the game as it was."""
        if not self.agents:
            raise GameOverError("the game is over: call reset")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = self._move_for(action)
        self._moves.append(move)
        self._go_on_from(self._node.after(move))
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Planes | Mask]:
        if agent not in self.possible_agents:
            raise BadFieldError(f"the agents are {self.possible_agents}, and not {agent!r}")
        actions = self._legal if agent == self.agent_selection else ()
        return {
            "observation": planes_of(self._node),
            "action_mask": mask_of(actions, self._actions),
        }

    def state(self) -> Planes:
        return planes_of(self._node)

    def render(self) -> str | NDArray[np.uint8] | None:
        position = position_of(self._node)
        match self.render_mode:
            case "ansi":
                return position.diagram()
            case "human":
                print(f"{position.diagram()}\n")
            case "rgb_array":
                return _pixels(draw(position, str(self._moves[-1]) if self._moves else None))
            case _:
                logger.warn("render() draws nothing, since the environment has no render_mode")
        return None

    def close(self) -> None:
        """It holds nothing to release, but PettingZoo wants this beside `render`."""

    def _move_for(self, action: Any) -> Move:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if number in self._legal:
            return self._legal[number]
        if not 0 <= number < self._actions:
            raise BadFieldError(
                f"an action is an integer from 0 to {self._actions - 1}, not {action!r}"
            )
        if move := meaning_of(number, self._node):
            return self._node.find(str(move))  # refused, with the reason
        raise IllegalMoveError(f"action {number} follows no line: see the action_mask", "no-line")

    def _go_on_from(self, node: Node) -> None:
        """Until an agent is to move, or the game is over."""
        while not (outcome := node.outcome) and (level := self._levels[node.turn]):
            seed = self._random.getrandbits(32)
            found = self._engine.search(position_of(node), level, nodes=self._nodes, seed=seed)
            self._moves.append(node.find(found.move))
            node = node.after(self._moves[-1])
        self._node = node
        self._legal = {} if outcome else {ACTION_OF_MOVE[move]: move for move in node.moves()}
        if _AGENTS[node.turn] in self.agents:
            self.agent_selection = _AGENTS[node.turn]
        if outcome:
            self._end(outcome.winner, outcome.reason)

    def _end(self, winner: Side | None, reason: str) -> None:
        for agent in self.agents:
            self.rewards[agent] = 0 if winner is None else 1 if agent == _AGENTS[winner] else -1
            self.terminations[agent] = True
            self.infos[agent] = {"reason": reason}
        self._accumulate_rewards()


def _planes_space(rules: Rules) -> spaces.Box:
    return spaces.Box(0, 1, planes_shape(rules), np.float32)


def _pixels(svg: str) -> NDArray[np.uint8]:
    import pygame  # slow to load, and only this mode needs it

    picture = pygame.image.load(io.BytesIO(svg.encode()), "board.svg")
    return np.ascontiguousarray(pygame.surfarray.array3d(picture).swapaxes(0, 1))
