"""HTTP calls to a real server, including those that a polite client library would not make."""

import json
import re
import select
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import urlsplit

import requests

from tools.server import PATIENCE_S

# No search proves anything here, so one runs until it is stopped.
ENDLESS = {"rules": "traditional", "depth": 64}
ONE_AT_A_TIME = ("--searches", "1", "--search-wait-ms", "0", "--time-limit-ms", "600000")


def foxgeese_after(statements):
    return sys.executable, "-c", f"{statements}; from foxgeese._cli import main; main()"


# The code that Windows runs, and a server whose long polls never wait.
NO_GUNICORN = "from foxgeese.web import _serve; _serve.USE_GUNICORN = False"
WITHOUT_GUNICORN = foxgeese_after(NO_GUNICORN)
IMPATIENT = foxgeese_after("from foxgeese._matches import watcher; watcher.WAIT_S = 0")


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


def run_schemathesis(server, folder, *options):
    """Gives the number of requests that it made up, none of which may fail."""
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json"]
    # No schema can say which moves are legal, so a valid request may rightly be refused.
    command += ["--checks", "all", "--exclude-checks", "positive_data_acceptance"]
    command += ["--seed", "1", "--no-color", *options]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return int(re.search(r"(\d+) generated", run.stdout)[1])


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
