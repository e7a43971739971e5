"""Two lanes for requests, so that small ones never queue behind large ones.

A request is large if it is long or packed, or if it turns out to take long. Then it starts again in the other
lane, which is safe because a reply depends on nothing but its request. One that waits there holds no thread.
"""

import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from queue import Empty, LifoQueue, Queue
from threading import Thread
from time import thread_time
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import abort, request

from .. import deadline
from ..service import limits
from . import create_app
from .child import Child

SMALL_AT_ONCE, LARGE_AT_ONCE = 6, 2
SMALL_BYTES = 2**18
SMALL_SECONDS, HURRIED_SECONDS = 0.3, 0.1  # of the processor's time; the second applies while others wait
PACKED = re.compile(rb"\r\n\r\n(\x1f\x8b|BZh|PK\x03\x04)")  # an upload that begins as .gz, .bz2 or .xlsx does
REFUSAL = "perceptron.refusal"

Channel = Any  # waitress's connection. Its service() answers its first request, by calling the Lanes
_answerer: ContextVar[WSGIApplication] = ContextVar("answerer")


class TurnedOutLarge(BaseException):
    """It is no Exception, so that neither Flask nor waitress makes a reply of it."""


class BothEnds(Queue[Channel]):
    """Gives the oldest and the newest in turn, so a burst of requests that look small holds nobody up."""

    is_newest_next = False

    def _get(self) -> Channel:
        self.is_newest_next = not self.is_newest_next
        return self.queue.pop() if self.is_newest_next else self.queue.popleft()


class Lanes:
    def __init__(self, also_named: str, most_waiting: int) -> None:
        self.most_waiting = most_waiting
        self.small: Queue[Channel] = BothEnds()
        self.large: Queue[Channel] = Queue()
        # The child that was used last is used next, so a second one starts only when two are needed at once.
        self.children: LifoQueue[Child] = LifoQueue()
        for _ in range(LARGE_AT_ONCE):
            self.children.put(child := Child(also_named))
        child.start()
        self.app = create_app(also_named)
        self.app.before_request(_refuse_if_told)
        for work in [self._work_on_small] * SMALL_AT_ONCE + [self._work_on_large] * LARGE_AT_ONCE:
            Thread(target=work, daemon=True).start()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return _answerer.get()(environ, start_response)

    def take(self, channel: Channel) -> None:
        self.small.put(channel)

    def _work_on_small(self) -> None:
        while True:
            channel = self.small.get()
            try:
                _serve(channel, self._try_here)
            except TurnedOutLarge:
                channel.requests[0].get_body_stream().seek(0)
                if self.large.qsize() < self.most_waiting:
                    self.large.put(channel)
                else:  # or those that wait would take up every connection
                    _serve(channel, self._turn_away)

    def _work_on_large(self) -> None:
        while True:
            channel = self.large.get()
            _serve(channel, lambda environ, respond: self._ask(self.children.get(), environ, respond))

    def _try_here(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if _looks_large(environ):
            raise TurnedOutLarge
        if 0 < _length(environ) <= SMALL_BYTES and not self.small.empty() and self.large.empty():
            with suppress(Empty):  # a child with nothing to do helps out, on another core
                return self._ask(self.children.get_nowait(), environ, start_response)
        deadline.is_cancelled.set(partial(self._stop_if_long, thread_time()))
        return self.app(environ, start_response)

    def _stop_if_long(self, start: float) -> bool:
        if thread_time() - start > (SMALL_SECONDS if self.small.empty() else HURRIED_SECONDS):
            raise TurnedOutLarge
        return False

    def _ask(self, child: Child, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            return child.answer(environ)(environ, start_response)
        except ChildProcessError:
            return self.app(environ | {REFUSAL: 500}, start_response)
        finally:
            self.children.put(child)

    def _turn_away(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return self.app(environ | {REFUSAL: 429}, start_response)


def _serve(channel: Channel, answerer: WSGIApplication) -> None:
    _answerer.set(answerer)
    try:
        channel.service()
    except Exception:  # the thread has to outlive any one connection
        logging.exception("A connection failed")


def _length(environ: WSGIEnvironment) -> int:
    return int(environ.get("CONTENT_LENGTH") or 0)


def _looks_large(environ: WSGIEnvironment) -> bool:
    length, body = _length(environ), environ["wsgi.input"]
    if length > SMALL_BYTES:
        return length <= limits.BYTES  # a longer one is refused unread
    is_packed = PACKED.search(body.read())
    body.seek(0)
    return bool(is_packed)


def _refuse_if_told() -> None:
    """Within the application, so that the refusal has the request's language and the usual form."""
    if REFUSAL in request.environ:
        abort(request.environ[REFUSAL])
