"""Where the Flask application runs: small requests in threads, and large ones in a pool of processes.

Reading long JSON and SciPy's solver both hold Python's global lock, so in a thread they would stall every
other request. A process can also be killed, which is the only way to stop the solver.

The size of a request does not tell its cost. So a short request starts in a thread, and starts again in the
pool if it takes long. That is safe because a reply depends on nothing but its request.
"""

import asyncio
import multiprocessing
import os
import re
import signal
import threading
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from io import BytesIO
from time import thread_time
from typing import IO, Any, NamedTuple

from flask import Flask
from pebble import ProcessPool
from werkzeug.exceptions import GatewayTimeout, InternalServerError, TooManyRequests
from werkzeug.test import create_environ, run_wsgi_app

from .. import deadline
from ..service import limits, respond
from . import create_app

THREADS = 32
PROCESSES = 2
MAX_LARGE_REQUESTS = 50  # running or waiting
SMALL_BYTES = 2**17  # on the largest table that fits in this, SciPy's solver takes under half a second
SMALL_SECONDS = 0.2  # of processor time
TURN_SECONDS = 0.02  # enough for most of the page's requests
KILL_AFTER_SECONDS = limits.SECONDS + 10  # the service's limit does not count reading and writing JSON
GRACE_SECONDS = 1  # abandoned work may finish within this time, since replacing its process takes as long
COMPRESSED_UPLOAD = re.compile(rb"\r\n\r\n(\x1f\x8b|BZh|PK\x03\x04)")  # how .gz, .bz2 and .xlsx files begin


class Request(NamedTuple):
    """A request without its body, in a form that can be sent to another process."""

    method: str
    headers: dict[str, str]
    environ: dict[str, Any]


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


class TakesLong(BaseException):
    """Ends a request's work in a thread. It is not an Exception, which Flask would turn into a reply."""


def call_app(app: Flask, request: Request, body: bytes = b"") -> Reply:
    environ = create_environ(
        method=request.method, headers=request.headers, data=body, environ_overrides=request.environ
    )
    chunks, status, headers = run_wsgi_app(app, environ, buffered=True)
    return Reply(int(status[:3]), dict(headers), b"".join(chunks))


def warm_up() -> None:
    """Load SciPy, the encoding detector and the rest. A small request that had to would seem a large one."""
    respond("run", {"x": [[0], [1], [2]], "y": [1, -1, 1], "order": "random"})
    respond("import", {"file": BytesIO(b"0.5 1\n0.7 -1\n")})


class Workers:
    def __init__(self, extra_host: str) -> None:
        self.extra_host = extra_host
        self.app = create_app(extra_host)
        self.threads = ThreadPoolExecutor(THREADS)
        self.turn = asyncio.Lock()
        self.pool = _new_pool()
        self.free_processes = asyncio.Semaphore(PROCESSES)
        self.large_requests = 0

    async def answer(self, request: Request, body: IO[bytes]) -> Reply:
        """Return the application's reply, or raise an HTTPException. Cancelling this stops the work."""
        beginning = body.read(SMALL_BYTES + 1)
        if len(beginning) <= SMALL_BYTES and not COMPRESSED_UPLOAD.search(beginning):
            try:
                return await self._in_thread(request, beginning)
            except TakesLong:
                pass
        if self.large_requests >= MAX_LARGE_REQUESTS:
            raise TooManyRequests
        self.large_requests += 1
        try:
            async with self.free_processes:  # until then, a long body stays on disk
                body.seek(0)
                return await self._in_process(request, body.read())
        except TimeoutError:
            raise GatewayTimeout from None
        except (OSError, BrokenExecutor):  # the process died, perhaps because memory ran out
            raise InternalServerError from None
        finally:
            self.large_requests -= 1

    def start_processes(self) -> None:
        """Start them now, so that the first large request need not wait for that."""
        self.pool.schedule(_work, [self.extra_host, Request("GET", {}, {}), b""])

    def stop_processes(self) -> None:
        self.pool.stop()  # type: ignore[no-untyped-call]
        self.pool.join()

    async def _in_thread(self, request: Request, body: bytes) -> Reply:
        abandoned = threading.Event()

        def work() -> Reply:
            start = thread_time()

            def is_cancelled() -> bool:
                if thread_time() - start > SMALL_SECONDS:
                    raise TakesLong
                return abandoned.is_set()

            deadline.is_cancelled.set(is_cancelled)
            return call_app(self.app, request, body)

        # Threads that run together waste much time in handing over Python's lock, which NumPy lets go of at
        # every product. So the next request starts only when this one is done, or has had its turn.
        with ExitStack() as at_the_end:
            async with self.turn:
                reply = asyncio.wrap_future(self.threads.submit(work))
                at_the_end.callback(reply.cancel)
                at_the_end.callback(abandoned.set)
                await asyncio.wait([reply], timeout=TURN_SECONDS)
            return await reply

    async def _in_process(self, request: Request, body: bytes) -> Reply:
        if not self.pool.active:  # pebble gives up a pool if one of its processes dies while idle
            self.stop_processes()
            self.pool = _new_pool()
        task = self.pool.schedule(_work, [self.extra_host, request, body], timeout=KILL_AFTER_SECONDS)
        try:
            return await asyncio.shield(asyncio.wrap_future(task))
        except asyncio.CancelledError:
            asyncio.get_running_loop().call_later(GRACE_SECONDS, task.cancel)
            raise


def _new_pool() -> ProcessPool:
    """Its processes start with the first task. They are spawned, since forking beside threads is unsafe."""
    return ProcessPool(PROCESSES, initializer=_prepare_process, context=multiprocessing.get_context("spawn"))


def _prepare_process() -> None:
    """Make a process of the pool end at once when it is told to, or when the server is killed."""

    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # pebble's own handler would wait for the solver to return
    threading.Thread(target=end_with_server, daemon=True).start()


_app_of_this_process = cache(create_app)


def _work(extra_host: str, request: Request, body: bytes) -> Reply:
    return call_app(_app_of_this_process(extra_host), request, body)
