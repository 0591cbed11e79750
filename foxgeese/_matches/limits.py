"""What the host allows. The server's settings give each its default."""

from typing import NamedTuple


class Limits(NamedTuple):
    matches: int  # in all
    per_address: int  # new matches in a day
    offers: int  # by one player between two moves
    long_polls: int  # at once in one process
    idle_days: int  # until a match that begins here expires
