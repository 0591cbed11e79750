"""The solution of the classic rules: the winner of any position, with perfect play.

`foxgeese solve` builds the tables, and `Tables().winner(position)` reads them.
"""

from foxgeese.solution._tables import Tables

__all__ = ["Tables"]
