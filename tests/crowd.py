"""Clients that keep their connections as a browser does, for the tests and the benchmarks."""

import asyncio
import gzip
import json
import re
import socket
from urllib.parse import urljoin, urlsplit

from perceptron.data.scenes import SCENES

CONNECTIONS = 6
OPENING_POINTS = json.dumps({name: SCENES["first"]()[name] for name in ("x", "y")}).encode()


class Browser:
    """It keeps up to six connections, and uses the latest first. As in Chromium, a request is sent again
    if a kept connection turns out to be closed, but fails if a new one does."""

    def __init__(self, url, patience=120):
        self.url, self.patience = url, patience
        self.kept, self.turns = [], asyncio.Semaphore(CONNECTIONS)

    async def connect_ahead(self):
        """Fill up with connections that may never be used."""
        self._forget_closed()
        async with asyncio.timeout(self.patience):
            while len(self.kept) < CONNECTIONS:
                self.kept.append(await self._connect())

    async def visit(self):
        """Ask for the page, all that it names and its first verdict. Gives the number of requests."""
        page = (await self.get("")).decode()
        files = dict.fromkeys(re.findall(r'(?:href|src)="(/[^"]+)"', page))
        await asyncio.gather(*map(self.get, files))
        status, _ = await self.post("analysis", OPENING_POINTS)
        assert status == 200, status
        return len(files) + 2

    async def get(self, path):
        status, content = await self.request("GET", path)
        assert status == 200, (path, status)
        return content

    async def post(self, route, body, kind="application/json"):
        status, content = await self.request("POST", f"api/{route}", body, kind)
        return status, json.loads(content)

    async def request(self, method, path, body=b"", kind="text/plain"):
        target = urlsplit(urljoin(self.url, path))
        head = (
            f"{method} {target.path} HTTP/1.1\r\nHost: {target.netloc}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        async with self.turns, asyncio.timeout(self.patience):
            while True:
                self._forget_closed()
                was_kept = bool(self.kept)
                reader, writer = self.kept.pop() if was_kept else await self._connect(head.encode())
                try:
                    writer.write(head.encode() + body if was_kept else body)
                    first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().split("\r\n")
                    break
                except BaseException as error:
                    writer.close()
                    if not (was_kept and isinstance(error, ConnectionError | asyncio.IncompleteReadError)):
                        raise
            headers = dict(line.split(": ", 1) for line in lines if line)
            content = await reader.readexactly(int(headers["content-length"]))
            if headers.get("connection") == "close":
                writer.close()
            else:
                self.kept.append((reader, writer))
        # Unpacking the static files would only take the processor from the server.
        is_read = "content-encoding" in headers and "immutable" not in headers.get("cache-control", "")
        return int(first.split()[1]), gzip.decompress(content) if is_read else content

    def close(self):
        while self.kept:
            self.kept.pop()[1].close()

    def _connect(self, head=b""):
        """A browser speaks as soon as it has connected. Here its next turn may be a second away."""
        address = urlsplit(self.url)
        connection = socket.create_connection((address.hostname, address.port), self.patience)
        connection.sendall(head)
        return asyncio.open_connection(sock=connection)

    def _forget_closed(self):
        for reader, writer in [kept for kept in self.kept if kept[0].at_eof()]:
            self.kept.remove((reader, writer))
            writer.close()
