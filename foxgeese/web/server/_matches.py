"""Opens the matches that the settings ask for."""

from foxgeese._matches.limits import Limits
from foxgeese._matches.opening import open_matches
from foxgeese._matches.service import Matches
from foxgeese.web.server._settings import Settings

# A reader holds a thread. Another's WSGI server is told to have 100, and searches may take 66.
_READERS_OF_AN_UNKNOWN_SERVER = 16


def matches_for(settings: Settings) -> Matches | None:
    readers = settings.max_readers
    limits = Limits(
        matches=settings.max_matches,
        per_address=settings.matches_per_address,
        offers=settings.max_offers,
        waiting=_READERS_OF_AN_UNKNOWN_SERVER if readers is None else readers,
        idle_days=settings.match_days,
    )
    return open_matches(settings.database, limits)
