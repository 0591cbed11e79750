"""Counts what a server really sends, as a proxy between it and the browser."""

import re
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

_REQUEST_LINE = re.compile(rb"[A-Z]+ (/\S*) HTTP/")


class _Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


@dataclass
class Exchange:
    """A request, and the size of its reply with the headers."""

    path: str
    size: int = 0


@contextmanager
def counting_proxy(server_url: str, exchanges: list[Exchange]) -> Iterator[str]:
    """Gives another address for a server. Each request to it adds to `exchanges`."""
    address = "127.0.0.1", urlsplit(server_url).port

    class Connection(BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection(address) as server, suppress(ConnectionError):
                other_end, exchange = {self.request: server, server: self.request}, Exchange("")
                while data := (source := select(list(other_end), [], [])[0][0]).recv(1 << 16):
                    if source is server:
                        exchange.size += len(data)
                    elif request := _REQUEST_LINE.match(data):
                        exchanges.append(exchange := Exchange(request[1].decode()))
                    other_end[source].sendall(data)

    with _Relay(("127.0.0.1", 0), Connection) as relay:
        threading.Thread(target=relay.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()
