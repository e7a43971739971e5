import re
import socket
import subprocess
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from .server import APP, QUIET, serving


def test_a_busy_default_port_gives_way_to_another():
    with socket.socket() as blocker:
        blocker.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        with suppress(OSError):  # then something else has the port, which serves as well
            blocker.bind(("127.0.0.1", 8000))
            blocker.listen()
        with serving(*APP, "--no-browser") as (url, _):
            assert re.fullmatch(r"http://127\.0\.0\.1:(?!8000/)\d+/", url)
            assert b"Perceptron Lab" in urlopen(url).read()


def test_a_busy_chosen_port_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as blocker:
        port = str(blocker.getsockname()[1])
        done = subprocess.run(
            [*APP, "--port", port, "--no-browser"], capture_output=True, text=True, timeout=30
        )
    assert done.returncode == 2
    assert f"port {port}" in done.stderr


def test_the_browser_is_opened_at_the_address(monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with serving(*APP, "--port", "0") as (url, server):
        assert server.stdout.readline() == f"opened {url}\n"
