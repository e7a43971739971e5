"""The real server in a process of its own, and requests to it."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

APP = [sys.executable, str(Path(__file__).parent.parent / "app.py")]
QUIET = ["--no-browser", "--port", "0"]


@contextmanager
def serving(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0], server
        finally:
            server.terminate()


def capped(megabytes):
    """Options for a process that may allocate no more than this. Only Linux enforces it."""
    if sys.platform != "linux":
        return {}
    import resource

    return {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20,) * 2),
        "env": os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # which otherwise reserves a buffer for each core
    }


def post(url, route, body, kind="application/json"):
    """The status and the decoded reply."""
    try:
        reply = urlopen(Request(f"{url}api/{route}", body, {"Content-Type": kind}))
    except HTTPError as error:
        reply = error
    with reply:
        return reply.status, json.load(reply)


def open_files(soft, hard=None):
    """Options for a process with these limits on its open files. It may raise the soft one to the hard."""
    import resource

    hard = hard or resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))}


def family(server):
    """The ids of the server's process and of its children. Linux only."""
    lists = Path(f"/proc/{server.pid}/task").glob("*/children")
    return [server.pid, *(int(pid) for path in lists for pid in path.read_text().split())]


def pool_processes(server):
    """The ids of the processes that do its large work. Linux only."""
    return [pid for pid in family(server) if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]
