"""A plain static host on this computer, for looking at a site before it is published."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..errors import refuse


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # These go before the system's own types. Windows' registry may give text/plain, which browsers refuse.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html",
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".json": "application/json",
        ".txt": "text/plain; charset=utf-8",
    }

    def log_message(self, format: str, *args: object) -> None:
        """A first visit makes hundreds of requests."""


class Preview(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder: Path, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), partial(Handler, directory=str(folder)))
        except (OSError, OverflowError) as error:
            raise refuse("cannot_preview", "port", port=port, reason=error) from None
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, *_: object) -> None:
        """A tab that closes drops its connections."""
