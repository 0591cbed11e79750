"""The watcher's copies of the matches that long polls wait for."""

from collections.abc import Set

from foxgeese._matches.store import Store, Stored


class MatchCache:
    """One query for what has changed keeps all of them up to date."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._matches: dict[str, Stored] = {}
        self._stamp: int | None = None  # every change up to this one is in

    def get(self, match_id: str) -> Stored | None:
        return self._matches.get(match_id)

    def update(self, wanted: Set[str]) -> set[str]:
        """Takes in the changes, and loads what is wanted and missing. Returns the ids read."""
        if self._stamp is None:
            self._stamp, changes = self._store.latest_stamp(), {}
        else:
            changes = self._store.changes(self._stamp)
            self._stamp = max((each.stamp for each in changes.values()), default=self._stamp)
        fresh = {key: new for key, new in changes.items() if key in self._matches or key in wanted}
        self._matches |= fresh
        missing = wanted - self._matches.keys()
        self._matches |= self._store.load_many(missing)
        return fresh.keys() | missing

    def forget(self, match_id: str) -> None:
        self._matches.pop(match_id, None)

    def prune(self, wanted: Set[str]) -> None:
        """Drops the others, or all if an older copy of the database has been restored."""
        self._matches = {key: kept for key, kept in self._matches.items() if key in wanted}
        if self._stamp is not None and self._store.latest_stamp() < self._stamp:
            self.clear()

    def clear(self) -> None:
        self._matches, self._stamp = {}, None
