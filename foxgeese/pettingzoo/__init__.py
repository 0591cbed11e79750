"""Fox and Geese as a PettingZoo environment. It needs the extra `foxgeese[pettingzoo]`.

>>> game = env(rules="classic", fox="easy")
>>> game.reset(seed=1)
>>> game.step(action_of("c3-c4"))
>>> game.agent_selection
'geese_0'
"""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError(
        "foxgeese.pettingzoo needs PettingZoo: install foxgeese[pettingzoo]", name="pettingzoo"
    )

from foxgeese.pettingzoo._encoding import action_of
from foxgeese.pettingzoo._environment import Environment as env  # noqa: N813

__all__ = ["action_of", "env"]
