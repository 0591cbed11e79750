"""The computer player: a C engine, and a Python one behind the same interface."""

from foxgeese.engine._core import Analysis, MoveAnalysis, SearchResult, StopSignal
from foxgeese.engine._engine import Engine
from foxgeese.engine._review import ReviewedMove

__all__ = ["Analysis", "Engine", "MoveAnalysis", "ReviewedMove", "SearchResult", "StopSignal"]
