"""Opens the matches that the settings ask for."""

from foxgeese._matches.limits import Limits
from foxgeese._matches.opening import open_matches
from foxgeese._matches.service import Matches
from foxgeese.web.server._settings import Settings

# There a long poll holds a thread. The manual asks for 100 threads, and searches may take 70.
_LONG_POLLS_UNDER_WSGI = 16


def matches_for(settings: Settings) -> Matches | None:
    long_polls = settings.max_readers
    limits = Limits(
        matches=settings.max_matches,
        per_address=settings.matches_per_address,
        offers=settings.max_offers,
        long_polls=_LONG_POLLS_UNDER_WSGI if long_polls is None else long_polls,
        idle_days=settings.match_days,
    )
    return open_matches(settings.database, limits)
