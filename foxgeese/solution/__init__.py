"""The solution of every rule set without `retreat`: the winner of any position, with perfect play.

`foxgeese solve` builds the tables, and `Tables().winner(position)` reads them.
"""

from foxgeese.solution._tables import Tables

__all__ = ["Tables"]
