"""Clients of the match routes, for an app in this process or for a real server."""

import json
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import requests
from flask import Flask

from foxgeese.web import create_app
from tools.server import PATIENCE_S


class Reply(NamedTuple):
    status: int
    body: Any
    headers: Any

    @property
    def problem(self):
        return self.status, self.body.get("code")


class Api:
    def __init__(self, host):
        self.host = host

    def call(self, method, path, body=None, token=None, headers=()):
        path = f"/api/v1/{path}"
        headers = dict(headers) | ({"Seat-Token": token} if token else {})
        options = {"method": method, "headers": headers} | ({} if body is None else {"json": body})
        if isinstance(self.host, Flask):
            reply = self.host.test_client().open(path, **options)
        else:
            reply = requests.request(url=self.host.url + path, timeout=PATIENCE_S, **options)
        return Reply(reply.status_code, json.loads(reply.text), reply.headers)

    def create(self, side="geese", **fields):
        reply = self.call("POST", "matches", {"side": side, **fields})
        assert reply.status == 201, reply
        return Player(self, reply.body["match"]["id"], reply.body["token"])

    def pair(self, **fields):
        """The geese and the fox of a new match, which is at revision 2."""
        geese = self.create(**fields)
        return geese, Player(self, geese.id, geese.stranger.join().body["token"])


@dataclass
class Player:
    api: Api
    id: str
    token: str | None

    @property
    def stranger(self):
        return Player(self.api, self.id, None)

    @property
    def match(self):
        reply = self.get()
        assert reply.status == 200, reply
        return reply.body

    def through(self, api):
        return Player(api, self.id, self.token)

    def get(self, query=""):
        return self.api.call("GET", f"matches/{self.id}{query}", token=self.token)

    def join(self, **fields):
        return self.api.call("POST", f"matches/{self.id}/join", fields, self.token)

    def act(self, action, **fields):
        if "revision" not in fields:
            fields["revision"] = self.stranger.match["revision"]
        body = {"action": action, **fields}
        return self.api.call("POST", f"matches/{self.id}/actions", body, self.token)

    def does(self, action, **fields):
        reply = self.act(action, **fields)
        assert reply.status == 200, reply
        return reply.body

    def plays(self, move):
        return self.does("move", move=move)

    def waits(self, query):
        """Gives the reply as a future."""
        reply = Future()
        threading.Thread(target=lambda: reply.set_result(self.get(query)), daemon=True).start()
        return reply

    def opens_tab(self, query):
        """Asks a real server, and gives the connection without waiting for the reply."""
        url = urlsplit(self.api.host.url)
        connection = HTTPConnection(url.netloc, timeout=PATIENCE_S)
        headers = {"Seat-Token": self.token} if self.token else {}
        connection.request("GET", f"{url.path}/api/v1/matches/{self.id}{query}", headers=headers)
        return connection


@contextmanager
def apps_on(url):
    """Starts apps in this process that share the database, as workers do."""
    apps = []

    def start(**settings):
        apps.append(create_app(database=url, **settings))
        return Api(apps[-1])

    yield start
    for app in apps:
        app.matches.close()


def long_polls(api):
    """Those that wait in an app of this process."""
    return set(api.host.matches._watcher._polls.values())


def at_once(calls):
    barrier = threading.Barrier(len(calls))

    def together(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(together, calls))
