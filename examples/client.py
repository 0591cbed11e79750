"""Plays a whole game through the API: random geese against the computer's fox.

Usage: python client.py [the server's address]. It needs only the standard library.
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def call(route: str, **fields: object) -> Any:
    body, headers = json.dumps(fields).encode(), {"Content-Type": "application/json"}
    while True:
        try:
            with urlopen(Request(f"{SERVER}/api/v1/{route}", body, headers)) as reply:
                return json.load(reply)
        except HTTPError as error:
            if error.code != 503:
                sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers["Retry-After"]))


state = call("state")
while not state["outcome"]:
    side, position = state["turn"], state["position"]
    if side == "geese":
        move = random.choice(state["legal_moves"])
        state = call("move", position=position, move=move)
    else:
        reply = call("best-move", position=position, level="medium")
        move, state = reply["move"], reply["state"]
    print(side, move)

print("winner:", state["outcome"]["winner"], state["outcome"]["reason"])
