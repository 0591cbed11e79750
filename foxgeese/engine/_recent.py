"""Caches the latest analyses, so that they can be resumed."""

from typing import Final, Generic, TypeVar

from foxgeese._rules.position import Position

_POSITIONS: Final = 64

Progress = TypeVar("Progress")


class Recent(Generic[Progress]):
    """Threads share it through atomic dict operations, since a fork could copy a held lock."""

    def __init__(self) -> None:
        self._oldest_first: dict[Position, Progress] = {}

    def __reduce__(self) -> tuple[type["Recent[Progress]"], tuple[()]]:
        return Recent, ()

    def get(self, position: Position) -> Progress | None:
        return self._oldest_first.get(position)

    def put(self, position: Position, progress: Progress) -> None:
        self._oldest_first.pop(position, None)
        self._oldest_first[position] = progress
        for old in list(self._oldest_first)[:-_POSITIONS]:
            self._oldest_first.pop(old, None)
