"""A minimal HTTP client. It shares the server's cores, so it must be cheap."""

import asyncio
import json
import re
from contextlib import closing
from typing import Any

from pydantic_core import from_json

from tools.server import PATIENCE_S

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class RefusedError(Exception):
    """Its text is the problem's code."""


FAILURES = (RefusedError, OSError, EOFError)


class Connection:
    """Connects when it is first used, and again after a failure."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def fetch(self, path: str, body: object = None, token: str = "") -> bytes:
        sent = "" if body is None else json.dumps(body)
        lines = [f"{'POST' if sent else 'GET'} {path} HTTP/1.1", "Host: x", "Accept-Encoding: br"]
        lines += [f"Authorization: Bearer {token}"] if token else []
        lines += ["Content-Type: application/json", f"Content-Length: {len(sent)}"] if sent else []
        try:
            status, content = await self._exchange("\r\n".join([*lines, "", sent]).encode())
        except BaseException:
            self.close()
            raise
        if status >= 400:
            raise RefusedError(from_json(content)["code"])
        return content

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    async def _exchange(self, request: bytes) -> tuple[int, bytes]:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        return int(head[9:12]), await reader.readexactly(int(_LENGTH.findall(head)[0]))


async def ask(port: int, path: str, body: object = None, token: str = "") -> Any:
    """Asks on a new connection, and reads the reply as JSON."""
    with closing(Connection(port)) as connection:
        return from_json(await asyncio.wait_for(connection.fetch(path, body, token), PATIENCE_S))
