"""HTTP calls to a real server, including those that a polite client library would not make."""

import json
import select
import socket
import time
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import urlsplit

import requests

from tools.server import PATIENCE_S

# No search proves anything here, so one runs until it is stopped.
ENDLESS = {"rules": "traditional", "depth": 64}


def post(server, route, **fields):
    return requests.post(f"{server.url}/api/v1/{route}", json=fields, timeout=PATIENCE_S)


def get(server, path, **options):
    return requests.get(server.url + path, timeout=PATIENCE_S, **options)


def begin(server, route, accept="*/*", **fields):
    """Sends a request, and returns its connection without waiting for the reply."""
    url = urlsplit(f"{server.url}/api/v1/{route}")
    connection = HTTPConnection(url.netloc, timeout=PATIENCE_S)
    headers = {"Content-Type": "application/json", "Accept": accept}
    connection.request("POST", url.path, json.dumps(fields), headers)
    return connection


def send_raw(server, data):
    """Sends these bytes and no more, and returns the reply's status and JSON."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as connection:
        connection.sendall(data)
        with HTTPResponse(connection) as reply:
            reply.begin()
            return reply.status, json.load(reply)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


def is_busy(server):
    return post(server, "best-move", nodes=1).status_code == 503


def occupy(server, through=None, route="best-move", **fields):
    """Starts a long search on a server with room for one, and returns once it is running."""
    connection = begin(through or server, route, **ENDLESS, **fields)

    def running():
        nonlocal connection
        if select.select([connection.sock], [], [], 0)[0]:  # our own probe took its place
            connection.close()
            connection = begin(through or server, route, **ENDLESS, **fields)
        return is_busy(server)

    wait_until(running)
    return connection
