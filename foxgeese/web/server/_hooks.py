"""What a server tells the app."""

from collections.abc import Callable
from typing import NamedTuple


class Hooks(NamedTuple):
    """A signal's handler calls the last two, in each worker."""

    ready: Callable[[], None]
    stopping: Callable[[], None]  # for whatever reason
    interrupted: Callable[[], None]  # and without waiting for work to finish
