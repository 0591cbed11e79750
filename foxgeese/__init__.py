"""Fox and Geese: the rules, and a computer to play against.

>>> game = Game(rules="classic")
>>> game.play("c3-c4")
>>> game.play(Engine().search(game.position, level="easy").move)
>>> game.position.turn
'geese'
"""

from foxgeese._records.record import Record
from foxgeese._rules.game import Game
from foxgeese._rules.position import Outcome, Position
from foxgeese._rules.rules import Rules
from foxgeese.engine import Analysis, Engine, MoveAnalysis, ReviewedMove, SearchResult, StopSignal

__version__ = "2.0.0"

__all__ = [
    "Analysis",
    "Engine",
    "Game",
    "MoveAnalysis",
    "Outcome",
    "Position",
    "Record",
    "ReviewedMove",
    "Rules",
    "SearchResult",
    "StopSignal",
]
