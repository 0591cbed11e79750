"""Fox and Geese: the rules, and a computer to play against.

>>> game = Game(rules="classic")
>>> game.play("c3-c4")
>>> game.play(Engine().search(game.position, level="easy").move)
>>> game.position.turn
'geese'
"""

from foxgeese._game import Game
from foxgeese._position import Outcome, Position
from foxgeese._record import Record
from foxgeese._rules import Rules
from foxgeese.engine import Engine, MoveAnalysis, SearchResult, StopSignal

__version__ = "1.0.0"

__all__ = [
    "Engine",
    "Game",
    "MoveAnalysis",
    "Outcome",
    "Position",
    "Record",
    "Rules",
    "SearchResult",
    "StopSignal",
]
