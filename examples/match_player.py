"""Plays one match as the computer. It needs only the standard library.

Given an invitation, it takes the open seat. Without one, it begins a match and prints its link.
It grants every undo, and declines every draw.
"""

import argparse
import json
import re
import secrets
import sys
import time
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("invitation", nargs="?", help="a link to a match, or its id")
parser.add_argument("--server", help="the link's by default, or else http://127.0.0.1:8000")
parser.add_argument("--level", default="medium")
parser.add_argument("--seconds", type=int, help="each side's time in a match that it begins")
parser.add_argument("--increment", type=int, default=0, help="the seconds gained for each turn")
options = parser.parse_args()
page = options.invitation if "://" in (options.invitation or "") else "http://127.0.0.1:8000"
server = (options.server or urljoin(page, ".")).rstrip("/")


class MovedOnError(Exception):
    """The other player acted first, or this request was a repeat of one that got through."""


def call(route: str, fields: dict[str, Any] | None = None, token: str | None = None) -> Any:
    """Asks until the server answers. Revisions and the key make a repeat harmless."""
    body = None if fields is None else json.dumps(fields).encode()
    request = Request(f"{server}/api/v1/{route}", body)
    request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Seat-Token", token)
    while True:
        try:
            with urlopen(request, timeout=40) as reply:
                return json.load(reply)
        except HTTPError as error:
            is_ours = error.headers.get_content_type() == "application/problem+json"
            problem = json.load(error) if is_ours else {"code": None, "detail": str(error)}
            if problem["code"] == "stale-revision":
                raise MovedOnError from None
            if error.code not in (502, 503, 504):  # a proxy may answer for a server that is down
                sys.exit(problem["detail"])
            trouble, seconds = problem["detail"], int(error.headers.get("Retry-After", 2))
        except (OSError, HTTPException) as error:
            trouble, seconds = str(error), 2
        print(f"{trouble}: trying again in {seconds} s", file=sys.stderr)
        time.sleep(seconds)


def take_seat() -> Any:
    if not options.invitation:
        clock = {"seconds": options.seconds, "increment": options.increment}
        return call("matches", {"side": "random", "clock": clock if options.seconds else None})
    if not (match_id := re.search("[0-9a-f]{24}", options.invitation)):
        sys.exit("the invitation has no match's id in it")
    return call(f"matches/{match_id[0]}/join", {"key": secrets.token_hex()})


def thinking_ms(match: Any) -> int | None:
    """A share of the time left. A lower level is quick, and a budget would make it stronger."""
    if not match["clock"] or options.level not in ("10", "hard", "perfect"):
        return None
    left_ms: int = match["clock"][f"{match['side']}_ms"]
    return min(1 + left_ms // 40, 1000)


def choose_action(match: Any) -> dict[str, str] | None:
    for offer in match["offers"]:
        return {"action": "accept" if offer["kind"] == "undo" else "decline"}
    if match["state"]["turn"] != match["side"] or match["open_seat"]:
        return None
    game = {name: match[name] for name in ("rules", "position", "moves")}
    search = {"level": options.level, "time_ms": thinking_ms(match)}
    return {"action": "move", "move": call("best-move", game | search)["move"]}


call("best-move", {"level": options.level, "nodes": 1})  # a wrong level must not cost a seat
seat = take_seat()
match, token = seat["match"], seat["token"]
print(f"playing the {seat['side']} at {server}/#match={match['id']}", flush=True)
while not match["result"]:
    route, revision = f"matches/{match['id']}", match["revision"]
    if action := choose_action(match):
        with suppress(MovedOnError):
            call(f"{route}/actions", action | {"revision": revision}, token)
    match = call(f"{route}?after={revision}", token=token)

print("winner:", match["result"]["winner"], match["result"]["reason"])
