"""The application in a child process, for large requests.

Reading or writing long JSON holds Python's lock for a second or more, which would stop every thread of the
server. And memory that one thread frees is kept for that thread, whereas the child has one, which reuses it.
"""

import os
import pickle
import shutil
import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from typing import IO, cast
from wsgiref.types import WSGIEnvironment

from werkzeug import Response

from . import create_app

# Ctrl-C reaches the child too, which then ends without a word.
PROGRAM = f"import signal; signal.signal(2, signal.SIG_DFL); from {__name__} import serve; serve()"


class Child:
    def __init__(self, also_named: str) -> None:
        self.also_named = also_named
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> subprocess.Popen[bytes]:
        """Unless it is running already."""
        if self.process is None or self.process.poll() is not None:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", PROGRAM, self.also_named],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        return self.process

    def answer(self, environ: WSGIEnvironment) -> Response:
        process = self.start()
        requests, replies = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        texts = {name: value for name, value in environ.items() if isinstance(value, str)}
        try:
            pickle.dump(texts, requests)
            shutil.copyfileobj(environ["wsgi.input"], requests)
            requests.flush()
            return Response(*pickle.load(replies))
        except (OSError, EOFError, pickle.UnpicklingError) as error:  # perhaps the system ran out of memory
            process.kill()
            process.wait()
            raise ChildProcessError from error


def serve() -> None:
    """The child's side. It ends when the server does."""
    app, requests, replies = create_app(sys.argv[1]), sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # a print() that someone adds to the loop must not end up in a reply
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        while True:
            texts = pickle.load(requests)
            body = BytesIO(requests.read(int(texts.get("CONTENT_LENGTH") or 0)))
            reply = Response.from_app(app, texts | {"wsgi.input": body, "wsgi.errors": sys.stderr})
            pickle.dump((reply.get_data(), reply.status, list(reply.headers)), replies)
            replies.flush()
