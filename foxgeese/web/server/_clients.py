"""Who sent a request, and whether they still wait for the reply."""

import re
import socket
import time
from collections.abc import Callable
from functools import partial
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

HAS_LEFT = "foxgeese.has_left"  # the key under which our own server puts a function that tells

_WITH_PORT = re.compile(r"(?:\[(.*)\]|([\d.]+))(?::\d+)?")  # as Azure's proxy writes an address


class Client(NamedTuple):
    address: str
    has_left: Callable[[], bool]
    arrived: float  # on the monotonic clock


def client_of(environ: WSGIEnvironment) -> Client:
    return Client(address_of(environ), partial(has_left, environ), time.monotonic())


def address_of(environ: WSGIEnvironment) -> str:
    """For IPv6 it is the /64 network, since one home or school has a whole one."""
    text: str = environ.get("REMOTE_ADDR") or ""
    parts = _WITH_PORT.fullmatch(text)
    try:
        address = ip_address((parts[1] or parts[2]) if parts else text)
    except ValueError:  # a Unix socket, or whatever a proxy wrote
        return text
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def has_left(environ: WSGIEnvironment) -> bool:
    """Whether the request's connection has been closed. False on a server that cannot tell."""
    if ask := environ.get(HAS_LEFT) or environ.get("waitress.client_disconnected"):
        return bool(ask())
    if not (connection := environ.get("gunicorn.socket")):
        return False
    try:
        # Through the base class, since a TLS socket takes no flags.
        return not socket.socket.recv(connection, 1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except BlockingIOError:
        return False
    except OSError:
        return True
