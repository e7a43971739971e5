"""The real server among many browsers, and beside large work. Nothing here is timed."""

import asyncio
import gzip
import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from perceptron.service import respond

from .crowd import Browser
from .oversized import PAIR, as_json, as_upload
from .server import APP, QUIET, family, open_files, post, serving

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it finds the server's children in /proc")

SMALL = as_json("run", PAIR)
LONG = as_json("run", json.dumps(PAIR).encode() + b" " * 2**20)
PACKED = as_upload(gzip.compress(b"0.5 1\n0.7 -1\n"))
SLOW = as_json("run", {"x": [[0], [1], [2]], "y": [1, -1, 1], "max_updates": 30_000})
ENDLESS = as_json("experiment", json.loads(SLOW[1]) | {"order": "random", "runs": 100_000})


@pytest.mark.parametrize("hard", [None, 256])
def test_more_browsers_than_connections_are_all_served(hard):
    async def lesson(url):
        browsers = [Browser(url) for _ in range(100)]
        try:
            await asyncio.gather(*(browser.connect_ahead() for browser in browsers))
            await asyncio.gather(*(browser.visit() for browser in browsers[::25]))
            return await asyncio.gather(*(browser.post(*SMALL) for browser in browsers for _ in range(6)))
        finally:
            for browser in browsers:
                browser.close()

    # After a browser test, Playwright's event loop is still running in this thread.
    with serving(*APP, *QUIET, **open_files(256, hard)) as (url, _), ThreadPoolExecutor(1) as thread:
        replies = thread.submit(asyncio.run, lesson(url)).result()
    assert [(status, reply["answer"]) for status, reply in replies] == [(200, [0, 2, 0])] * 600


def test_an_upload_that_stalls_outlasts_the_unused_connections():
    with serving(*APP, *QUIET, **open_files(256, 256)) as (url, _):
        address = ("127.0.0.1", urlsplit(url).port)
        with socket.create_connection(address, timeout=60) as stalled:
            body = SMALL[1]
            stalled.sendall(
                b"POST /api/run HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(body)
            )
            unused = [socket.create_connection(address, timeout=60) for _ in range(100)]
            assert unused[0].recv(1) == b""
            stalled.sendall(body)
            assert stalled.recv(12) == b"HTTP/1.1 200"
        for connection in unused:
            connection.close()


@contextmanager
def stuck(**options):
    """A server whose large work stands still, since both its children are stopped. `tell` signals them."""
    with ThreadPoolExecutor(70) as pool, serving(*APP, *QUIET, **options) as (url, server):
        os.kill(family(server)[1], signal.SIGSTOP)
        first = [pool.submit(post, url, *LONG) for _ in range(2)]
        assert next(as_completed(first, 60)).result()[0] == 200  # by a second child
        children = family(server)[1:]

        def tell(number):
            for pid in children:
                with suppress(ProcessLookupError):
                    os.kill(pid, number)

        tell(signal.SIGSTOP)
        try:
            yield url, pool, tell, first
        finally:
            tell(signal.SIGCONT)


def test_small_requests_pass_any_number_of_large_ones():
    with stuck(**open_files(256, 256)) as (url, pool, tell, _):
        large = [pool.submit(post, url, *request) for request in [LONG, PACKED] * 30]
        assert next(as_completed(large, 60)).result()[0] == 429  # so as many wait as may
        assert [post(url, *SMALL)[0] for _ in range(20)] == [200] * 20
        assert post(url, *as_upload(b"0.5 1\n0.7 -1\n"))[0] == 200
        for route, *request in [LONG, PACKED, ENDLESS]:
            status, reply = post(url, f"{route}?lang=zh", *request)
            assert (status, reply["error"]["code"], reply["error"]["message"].isascii()) == (
                429,
                "busy",
                False,
            )
        tell(signal.SIGCONT)
        statuses = [work.result()[0] for work in large]
    assert set(statuses) == {200, 429}
    assert statuses.count(200) >= 48


def test_a_request_that_turns_out_large_gets_the_same_reply():
    with serving(*APP, *QUIET) as (url, _):
        assert post(url, *SLOW) == (200, respond("run", json.loads(SLOW[1])))


def test_a_child_that_dies_costs_only_its_own_request():
    with stuck() as (url, _, tell, first):
        tell(signal.SIGKILL)
        assert sorted(work.result()[0] for work in first) == [200, 500]
        assert post(url, *LONG)[0] == 200


def test_ctrl_c_ends_the_server_and_its_child_quietly():
    with serving(*APP, *QUIET, stderr=subprocess.PIPE, start_new_session=True) as (url, server):
        assert post(url, *LONG)[0] == 200
        os.killpg(server.pid, signal.SIGINT)
        assert (server.stderr.read(), server.wait()) == ("", 0)


def test_a_child_does_not_outlive_a_server_that_is_killed():
    with serving(*APP, *QUIET, stderr=subprocess.PIPE) as (url, server):
        assert post(url, *LONG)[0] == 200
        server.kill()
        assert server.stderr.read() == ""  # which ends only when the child, too, has let go of it


def test_everything_is_served_under_a_prefix(monkeypatch):
    monkeypatch.setenv("SCRIPT_NAME", "/course/lab")
    with serving(*APP, *QUIET) as (url, _):
        assert url.endswith("/course/lab/")
        assert b'"/course/lab/static-' in urlopen(url.rstrip("/")).read()
        assert [post(url, *request)[0] for request in (SMALL, LONG, PACKED)] == [200] * 3
