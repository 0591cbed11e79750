"""Reviews a game. static/js/backend/reviewer/ does the same in a browser, file for file."""

from foxgeese.engine._review.reviewer import ReviewedMove, review

__all__ = ["ReviewedMove", "review"]
