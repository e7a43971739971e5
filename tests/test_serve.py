import re
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

APP = [sys.executable, str(Path(__file__).parent.parent / "app.py")]


@contextmanager
def serving(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0], server
        finally:
            server.terminate()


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
