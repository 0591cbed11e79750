"""A game: a starting position and the moves played from it."""

from collections.abc import Iterable

from foxgeese._rules.position import Outcome, Position, node_of, position_of
from foxgeese._rules.rules import Rules, as_rules
from foxgeese.errors import BadFieldError, BadPositionError, FoxGeeseError


class Game:
    """A game in progress. A refused move leaves it as it was.

    The rules default to those of `position` if that is a `Position`, else to the classic ones.
    """

    def __init__(
        self,
        rules: Rules | str | None = None,
        position: Position | str | None = None,
        moves: Iterable[str] = (),
    ) -> None:
        if isinstance(moves, str):
            raise BadFieldError("moves must be a list of moves, not one text")
        self._positions = [_starting_position(rules, position)]
        self._moves: list[str] = []
        for index, move in enumerate(moves):
            try:
                self.play(move)
            except FoxGeeseError as error:
                error.index = index
                raise

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def start(self) -> Position:
        return self._positions[0]

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def positions(self) -> list[Position]:
        """The start, then the position after each move."""
        return self._positions.copy()

    @property
    def moves(self) -> list[str]:
        """The moves played, in their standard spelling."""
        return self._moves.copy()

    @property
    def legal_moves(self) -> list[str]:
        return self.position.legal_moves

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome

    def play(self, move: str) -> None:
        node = node_of(self.position)
        found = node.find(move)
        self._positions.append(position_of(node.after(found)))
        self._moves.append(str(found))

    def undo(self) -> str:
        """Take back the last move, and return it. Raises IndexError if there is none."""
        if not self._moves:
            raise IndexError("there is no move to take back")
        self._positions.pop()
        return self._moves.pop()

    def __repr__(self) -> str:
        return f"Game({str(self.rules)!r}, {str(self.start)!r}, {self._moves!r})"


def _starting_position(rules: Rules | str | None, position: Position | str | None) -> Position:
    if isinstance(position, Position):
        if rules is not None and as_rules(rules) != position.rules:
            raise BadPositionError(f"the position's rules are {position.rules}, not {rules}")
        return position
    rules = "classic" if rules is None else rules
    return Position.start(rules) if position is None else Position.parse(position, rules)
