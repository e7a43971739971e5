"""The server behind the `perceptron` command.

uvicorn holds the connections, and calls `Server.handle` for each request, as the ASGI standard describes.
The Flask application makes the page in one thread, and each static file once. Anything else goes to it by way
of workers.py.
"""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import uvicorn
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, ServiceUnavailable

from ..service import limits
from .api import REFUSAL
from .assets import CACHE_FOREVER
from .workers import SMALL_BYTES, Reply, Request, Workers, call_app, warm_up

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

OPEN_FILES = 10_240  # each browser keeps six connections, and macOS starts a process with room for 256


class Server:
    def __init__(self, extra_host: str = "", prefix: str = "") -> None:
        """`extra_host` is as in `create_app`. `prefix` is the path to serve under, such as "/lab"."""
        self.prefix = f"/{prefix.strip('/')}".rstrip("/")
        self.workers = Workers(extra_host)
        self.page_thread = ThreadPoolExecutor(1)
        self.static_replies: dict[tuple[str, str], Reply] = {}  # by path and encoding

    def run(self, listener: socket.socket, pool_delay: float | None = None) -> None:
        """Serve until interrupted. The pool starts after `pool_delay` seconds, or when it is first needed."""
        _allow_many_open_files()
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply's body can lag by 40 ms
        config = uvicorn.Config(
            self.handle,
            interface="asgi3",
            lifespan="off",
            ws="none",
            proxy_headers=False,  # hosts.py needs the address that the request really came from
            log_level="error",
            access_log=False,
            timeout_graceful_shutdown=0,
        )
        try:
            asyncio.run(self._serve(config, listener, pool_delay))
        finally:
            self.workers.stop_processes()

    async def _serve(self, config: uvicorn.Config, listener: socket.socket, pool_delay: float | None) -> None:
        loop = asyncio.get_running_loop()
        # Warm up only once uvicorn has taken over Ctrl-C. Until then, Ctrl-C can break off an import with
        # Python's import lock held, and the next import would hang.
        loop.call_soon(self.workers.threads.submit, warm_up)
        if pool_delay is not None:
            loop.call_later(pool_delay, self.workers.start_processes)
        await uvicorn.Server(config).serve([listener])

    async def handle(self, scope: Message, receive: Receive, send: Send) -> None:
        is_get = scope["method"] == "GET"
        try:
            if is_get and scope["path"].endswith((".js", ".css", ".svg")):
                reply = await self._static_reply(scope)
            elif is_get and scope["path"].removeprefix(self.prefix) == "/":
                reply = await self._in_turn(lambda: call_app(self.workers.app, self._request(scope)))
            else:
                reply = await self._reply(self._request(scope), receive)
        except ConnectionAbortedError:
            return
        except asyncio.CancelledError:  # the server is shutting down
            reply = Reply(503, {}, b"")
        headers = [(name.encode(), value.encode("latin-1")) for name, value in reply.headers.items()]
        await send({"type": "http.response.start", "status": reply.status, "headers": headers})
        await send({"type": "http.response.body", "body": reply.body})

    async def _static_reply(self, scope: Message) -> Reply:
        """Ask Flask for a file once, and keep its compressed reply, as a browser would."""
        encoding = "gzip" if b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b"") else "identity"
        key = (scope["path"], encoding)

        def load() -> Reply:
            if key in self.static_replies:  # an earlier request has loaded it while this one waited
                return self.static_replies[key]
            request = self._request(scope)
            request.headers["accept-encoding"] = encoding
            reply = call_app(self.workers.app, request)
            if reply.headers.get("Cache-Control") == CACHE_FOREVER:
                self.static_replies[key] = reply
            return reply

        return self.static_replies.get(key) or await self._in_turn(load)

    async def _in_turn(self, make: Callable[[], Reply]) -> Reply:
        """The page and its files are made one at a time, since each is slow only the first time.

        Otherwise a class that arrives together would have Plotly compressed once for each student.
        """
        return await asyncio.wrap_future(self.page_thread.submit(make))

    def _request(self, scope: Message) -> Request:
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        headers.pop("transfer-encoding", None)  # uvicorn has already joined the chunks
        environ = {
            "SCRIPT_NAME": self.prefix.encode().decode("latin-1"),  # WSGI holds bytes in strings
            "PATH_INFO": scope["path"].removeprefix(self.prefix).encode().decode("latin-1"),
            "QUERY_STRING": scope["query_string"].decode("latin-1"),
            "REMOTE_ADDR": scope["client"][0],
        }
        return Request(scope["method"], headers, environ)

    async def _reply(self, request: Request, receive: Receive) -> Reply:
        """Return the application's reply. Raise ConnectionAbortedError if the client leaves first."""
        try:
            with SpooledTemporaryFile(SMALL_BYTES) as body:
                await _receive_body(receive, body)
                return await _while_connected(receive, self.workers.answer(request, body))
        except ConnectionAbortedError:
            raise
        except OSError:  # the body could not be written to a temporary file
            status = ServiceUnavailable.code
        except HTTPException as error:
            status = error.code or 500
        # Flask words the refusal, so that it has the usual form and the request's language.
        request.environ[REFUSAL] = status
        return call_app(self.workers.app, request)


async def _receive_body(receive: Receive, body: IO[bytes]) -> None:
    chunks = _chunks(receive)
    try:
        async for chunk in chunks:
            body.write(chunk)
            if body.tell() > limits.BYTES:
                raise RequestEntityTooLarge
    except (OSError, HTTPException):
        async for _ in chunks:  # a client reads the refusal only after it has sent everything
            pass
        raise
    body.seek(0)


async def _chunks(receive: Receive) -> AsyncIterator[bytes]:
    has_more = True
    while has_more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        yield message["body"]
        has_more = message["more_body"]


async def _while_connected(receive: Receive, work: Awaitable[Reply]) -> Reply:
    """Await `work`, and cancel it if the client leaves. After the body, that is the only message left."""
    reply, departure = asyncio.ensure_future(work), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([reply, departure], return_when=asyncio.FIRST_COMPLETED)
        if not reply.done():
            raise ConnectionAbortedError
        return reply.result()
    finally:
        reply.cancel()
        departure.cancel()


def _allow_many_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
