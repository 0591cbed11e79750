"""A game by typed messages, as a chat bot would hold it: you are the geese.

Usage: python chat.py [the server's address]. Type moves such as c3-c4, and Ctrl-D to resign.
It knows no rules and draws nothing, and needs only the standard library.
"""

import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"
RULES = "traditional"


def call(route: str, **fields: object) -> Any:
    body = json.dumps({"rules": RULES, **fields}).encode()
    request = Request(f"{SERVER}/api/v1/{route}", body, {"Content-Type": "application/json"})
    with urlopen(request) as reply:
        return json.load(reply)


def show(state: Any, last: str = "") -> None:
    query = urlencode({"rules": RULES, "position": state["position"], "last": last})
    print(state["diagram"], f"{SERVER}/api/v1/board.svg?{query}", sep="\n")


moves: list[str] = []
state = call("state", diagram=True)
show(state)
while not state["outcome"] and (message := sys.stdin.readline()):
    played = [*moves, message.strip()]
    try:
        reply = {"state": call("state", moves=played, diagram=True)}
        if not reply["state"]["outcome"]:
            reply = call("best-move", moves=played, level="medium", whole_turn=True, diagram=True)
            played += reply["moves"]
            print("The fox plays", *reply["moves"])
    except HTTPError as error:
        print("Try again:", json.load(error)["detail"])
        continue
    moves, state = played, reply["state"]
    show(state, moves[-1])

ending = {} if state["outcome"] else {"result": "fox", "termination": "resignation"}
print(call("record", moves=moves, **ending)["text"], end="")
