"""The real server among many browsers, and beside large work. Nothing here is timed."""

import asyncio
import gzip
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest

from perceptron import deadline
from perceptron.service import respond
from perceptron.web import api, pages, workers

from .chromium import serve_lab
from .crowd import Browser
from .oversized import PAIR, as_json, as_upload
from .server import APP, QUIET, open_files, pool_processes, post, serving

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="it finds the server's children in /proc"),
]

SMALL = as_json("run", PAIR)
LONG = as_json("run", json.dumps(PAIR).encode() + b" " * 2**20)
PACKED = as_upload(gzip.compress(b"0.5 1\n0.7 -1\n"))
SLOW = as_json("run", {"x": [[0], [1], [2]], "y": [1, -1, 1], "max_updates": 30_000})
ENDLESS = as_json("experiment", json.loads(SLOW[1]) | {"order": "random", "runs": 100_000})


def test_a_class_is_served_where_a_process_starts_with_few_open_files():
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
    with serving(*APP, *QUIET, **open_files(256)) as (url, _), ThreadPoolExecutor(1) as thread:
        replies = thread.submit(asyncio.run, lesson(url)).result()
    assert [(status, reply["answer"]) for status, reply in replies] == [(200, [0, 2, 0])] * 600


def test_a_file_that_many_ask_for_at_once_is_compressed_once(monkeypatch):
    script, reads = pages.plotly_script(), []
    monkeypatch.setattr(pages, "plotly_script", lambda: reads.append(1) or script)
    request = Request(
        f"{serve_lab()}plotly-{pages.PLOTLY_VERSION}.min.js", headers={"Accept-Encoding": "gzip"}
    )
    with ThreadPoolExecutor(10) as clients:
        (body,) = set(clients.map(lambda _: urlopen(request).read(), range(10)))
    assert gzip.decompress(body) == script
    assert len(reads) == 1


def begin(url, route, body, kind, missing=0):
    """A connection on which a request has been sent, but for the last `missing` bytes."""
    connection = socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=60)
    head = f"POST /api/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    connection.sendall(head.encode() + body[: len(body) - missing])
    return connection


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("It did not happen within a minute.")


def has_ended(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return "\nState:\tZ" in Path(f"/proc/{pid}/status").read_text()
    return True


def send_signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


# The server, in which an experiment is a call that never returns or checks the time, as a solver's can be.
# The pool's processes import this script too.
STUCK_SERVER = """
import os, pathlib, threading
from perceptron import cli, service
from perceptron.web import workers

def stick(request):
    pathlib.Path(__file__).with_name(f"{os.getpid()}.stuck").touch()
    threading.Event().wait()

service.ROUTES["experiment"] = stick
workers.KILL_AFTER_SECONDS = float(os.environ["KILL_AFTER"])
if __name__ == "__main__":
    cli.main()
"""
STUCK = as_json("experiment", LONG[1])


@contextmanager
def stuck_server(folder, kill_after=600):
    """Gives its address, its process, and a function that waits for a process to stick and gives its id."""

    def stuck_process():
        wait_until(lambda: any(folder.glob("*.stuck")))
        return int(next(folder.glob("*.stuck")).stem)

    (folder / "stuck.py").write_text(STUCK_SERVER)
    env = os.environ | {"PYTHONPATH": str(Path(APP[1]).parent), "KILL_AFTER": str(kill_after)}
    command = [sys.executable, folder / "stuck.py", *QUIET]
    with serving(*command, env=env, stderr=subprocess.PIPE) as (url, server):
        yield url, server, stuck_process


def test_uploads_that_stall_hold_nobody_up():
    with serving(*APP, *QUIET) as (url, _):
        stalled = [begin(url, *LONG, missing=1) for _ in range(workers.PROCESSES + 1)]
        assert [post(url, *request)[0] for request in (SMALL, LONG)] == [200, 200]
        for connection in stalled:
            with connection:
                connection.sendall(b" ")
                assert connection.recv(12) == b"HTTP/1.1 200"


def test_small_requests_pass_any_number_of_large_ones():
    with ThreadPoolExecutor(60) as clients, serving(*APP, *QUIET) as (url, server):
        assert post(url, *LONG)[0] == 200
        send_signal(pool_processes(server), signal.SIGSTOP)
        try:
            large = [clients.submit(post, url, *request) for request in [LONG, PACKED] * 30]
            assert next(as_completed(large, 60)).result()[0] == 429  # so the queue is full
            assert [post(url, *SMALL)[0] for _ in range(20)] == [200] * 20
            assert post(url, *as_upload(b"0.5 1\n0.7 -1\n"))[0] == 200
            for route, *request in [LONG, PACKED, ENDLESS]:
                status, reply = post(url, f"{route}?lang=zh", *request)
                assert (status, reply["error"]["code"]) == (429, "busy")
                assert not reply["error"]["message"].isascii()
        finally:
            send_signal(pool_processes(server), signal.SIGCONT)
        statuses = [work.result()[0] for work in large]
    assert set(statuses) == {200, 429}
    assert statuses.count(200) >= workers.MAX_LARGE_REQUESTS


def test_after_the_warm_up_a_small_request_has_no_library_to_load():
    requests = [SMALL, as_json("analysis", PAIR), as_upload(b"x,y,kind\n1,2,a\n2,1,b\n")]
    script = f"""
import sys
from perceptron.web import create_app, workers
client = create_app().test_client()
workers.warm_up()
client.post("/api/nothing")
loaded = set(sys.modules)
for route, body, kind in {requests!r}:
    assert client.post(f"/api/{{route}}", data=body, content_type=kind).status_code == 200
print(*set(sys.modules) - loaded)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []


def test_small_requests_take_turns_and_a_long_one_passes_its_turn_on(monkeypatch):
    running, together, finish = [], [], threading.Event()

    def work(route, request):
        running.append(route)
        together.append(len(running))
        finish.wait(60) if route == "experiment" else time.sleep(0.01)
        running.remove(route)
        return {}

    monkeypatch.setattr(api, "respond", work)
    url = serve_lab()
    with ThreadPoolExecutor(8) as clients:
        monkeypatch.setattr(workers, "TURN_SECONDS", 60)
        assert [reply[0] for reply in clients.map(lambda _: post(url, *SMALL), range(8))] == [200] * 8
        assert together == [1] * 8
        monkeypatch.setattr(workers, "TURN_SECONDS", 0.01)
        long = clients.submit(post, url, *ENDLESS)
        wait_until(lambda: running)
        assert (post(url, *SMALL)[0], together[-1]) == (200, 2)
        finish.set()
        assert long.result()[0] == 200


def test_a_request_that_turns_out_large_gets_the_same_reply():
    with serving(*APP, *QUIET) as (url, _):
        assert post(url, *SLOW) == (200, respond("run", json.loads(SLOW[1])))


def test_small_work_stops_when_its_client_leaves(monkeypatch):
    started, stopped = threading.Event(), threading.Event()

    def work_until_cancelled(route, request):
        started.set()
        wait_until(deadline.is_cancelled.get())
        stopped.set()
        return {}

    monkeypatch.setattr(api, "respond", work_until_cancelled)
    with begin(serve_lab(), *SMALL):
        assert started.wait(60)
        assert not stopped.is_set()
    assert stopped.wait(60)


def test_large_work_stops_when_its_client_leaves(tmp_path):
    with stuck_server(tmp_path) as (url, _, stuck_process):
        with begin(url, *STUCK):
            pid = stuck_process()
        wait_until(lambda: has_ended(pid))
        assert post(url, *LONG)[0] == 200


@pytest.mark.parametrize("number", [signal.SIGTERM, getattr(signal, "SIGKILL", None)])
def test_work_stops_with_the_server(tmp_path, number):
    with stuck_server(tmp_path) as (url, server, stuck_process), begin(url, *STUCK):
        pid = stuck_process()
        server.send_signal(number)
        wait_until(lambda: has_ended(pid) and has_ended(server.pid))
        assert "Traceback" not in server.stderr.read()


def test_work_that_never_checks_the_time_is_killed(tmp_path):
    with stuck_server(tmp_path, kill_after=1) as (url, _, stuck_process):
        status, reply = post(url, *STUCK)
        assert (status, reply["error"]["code"]) == (400, "too_slow")
        assert "fewer runs" in reply["error"]["message"]
        assert has_ended(stuck_process())


def test_a_process_that_dies_costs_only_its_own_request(tmp_path):
    with stuck_server(tmp_path) as (url, server, stuck_process):
        with begin(url, *STUCK) as connection:
            os.kill(stuck_process(), signal.SIGKILL)
            assert connection.recv(12) == b"HTTP/1.1 500"
        assert post(url, *LONG)[0] == 200
        idle = pool_processes(server)[0]
        os.kill(idle, signal.SIGKILL)
        wait_until(lambda: not Path(f"/proc/{idle}").exists())  # the pool has noticed
        assert post(url, *LONG)[0] == 200


def test_without_a_temporary_file_a_long_request_gets_an_error(tmp_path, monkeypatch):
    url = serve_lab()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    status, reply = post(url, *LONG)
    assert (status, reply["error"]["code"]) == (503, "no_disk_space")
    assert post(url, *SMALL)[0] == 200


def test_a_body_may_come_in_chunks():
    assert post(serve_lab(), "run", iter([SMALL[1][:5], SMALL[1][5:]]))[1]["answer"] == [0, 2, 0]


def test_ctrl_c_ends_the_server_and_its_processes_quietly():
    def ignores_ctrl_c(pid):
        """Each process of the pool does, once it has started."""
        return int(Path(f"/proc/{pid}/status").read_text().split("SigIgn:")[1].split()[0], 16) & 2

    with serving(*APP, *QUIET, stderr=subprocess.PIPE, start_new_session=True) as (url, server):
        assert post(url, *LONG)[0] == 200
        wait_until(lambda: all(map(ignores_ctrl_c, pool_processes(server))))
        os.killpg(server.pid, signal.SIGINT)
        assert (server.stderr.read(), server.wait()) == ("", 0)


def test_everything_is_served_under_a_prefix(monkeypatch):
    monkeypatch.setenv("SCRIPT_NAME", "/course/lab")
    with serving(*APP, *QUIET) as (url, _):
        assert url.endswith("/course/lab/")
        assert b'"/course/lab/static-' in urlopen(url.rstrip("/")).read()
        assert [post(url, *request)[0] for request in (SMALL, LONG, PACKED)] == [200] * 3
