"""Play and analysis from the solution tables.

The tables give each move's value, and searches choose among moves of equal value. Depth and nodes
limit only those searches. Time or a stop signal can also end a slow probe near the quiet limit:
see `WorkCounter` in foxgeese/solution/_conversion.py.
"""

from foxgeese.engine._perfect.analysis import TableAnalysis
from foxgeese.engine._perfect.level import search

__all__ = ["TableAnalysis", "search"]
