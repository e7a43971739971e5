import re
import socket
import subprocess
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from perceptron.cli.serve import _network_address

from .server import APP, QUIET, serving

pytestmark = pytest.mark.slow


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


def status(url, host):
    try:
        return urlopen(Request(url, headers={"Host": host})).status
    except HTTPError as error:
        return error.status


def test_on_loopback_only_its_own_names_and_the_listed_ones_are_answered(monkeypatch):
    monkeypatch.setenv("PERCEPTRON_HOSTS", "a.example, Course.example")
    own = ["localhost:1", "127.0.0.1", "[::1]:8000", "course.example"]
    foreign = ["b.example", "localhost.b.example", "127.0.0.1.b.example:80", "a b"]
    with serving(*APP, *QUIET) as (url, _):
        assert [status(url, host) for host in own + foreign] == [200] * 4 + [400] * 4


def test_a_server_for_a_class_answers_to_any_name():
    with serving(*APP, *QUIET, "--host", "0.0.0.0") as (url, _):
        assert status(url, "teachers-laptop:8000") == 200


def test_the_address_for_phones_is_this_computers_number_on_the_network(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: None)
    monkeypatch.setattr(socket.socket, "getsockname", lambda _: ("10.1.2.3", 5555))
    assert _network_address(socket.AF_INET) == "10.1.2.3"
