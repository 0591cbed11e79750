"""A match as the body of a reply."""

from functools import lru_cache

from pydantic_core import to_json
from werkzeug import Response

from foxgeese._matches.match import SIDES, Match
from foxgeese._matches.views import Changes, View
from foxgeese._state import describe
from foxgeese.web.api._match_shapes import MatchClock, MatchRevision, MatchViewer


def match_reply(view: View) -> Response:
    return _reply(_match_json(view), 200)


def seat_reply(view: View, token: str, status: int = 200) -> Response:
    seat = to_json({"side": view.side, "token": token})
    return _reply(_merged(b'{"match":%b}' % _match_json(view), seat), status)


def changes_reply(changes: Changes) -> Response:
    matches = b",".join(map(_match_json, changes.views))
    return _reply(b'{"matches":[%b],"problems":%b}' % (matches, to_json(changes.problems)), 200)


def _match_json(view: View) -> bytes:
    present = [side for side in SIDES if side in view.present]
    viewer = MatchViewer(present=present, side=view.side, clock=_clock_now(view))
    return _merged(_revision_json(view.match), to_json(viewer))


def _clock_now(view: View) -> MatchClock | None:
    if not (clock := view.match.clock):
        return None
    return {
        "seconds": clock.seconds,
        "increment": clock.increment,
        "geese_ms": clock.left_ms("geese", view.uptime),
        "fox_ms": clock.left_ms("fox", view.uptime),
        "running": clock.running,
    }


@lru_cache(maxsize=256)
def _revision_json(match: Match) -> bytes:
    """Built once for the mover, the opponent and every spectator."""
    result, offer = match.result, match.offer
    revision: MatchRevision = {
        "id": match.id,
        "revision": match.revision,
        "rules": str(match.start.rules),
        "position": str(match.start),
        "moves": match.moves,
        "state": describe(match.position),
        "result": {"winner": result.winner, "reason": result.reason} if result else None,
        "open_seat": match.open_seat,
        "offers": [{"kind": offer.kind, "by": offer.by}] if offer else [],
        "next": match.next,
    }
    return to_json(revision)


def _merged(first: bytes, second: bytes) -> bytes:
    """Two JSON objects as one."""
    return first[:-1] + b"," + second[1:]


def _reply(body: bytes, status: int) -> Response:
    return Response(body, status, {"Cache-Control": "no-store"}, content_type="application/json")
