"""waitress, made to serve more browsers than it has connections for.

A browser keeps six connections open long after its last request. That costs nothing while the server has
room. Once half of the room is taken, each reply ends its connection, and unused connections are closed.
"""

import logging
import socket
import sys
import time
from typing import Any

from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.server import TcpWSGIServer

from ..service import limits
from .lanes import Lanes

FILES = 1024  # select() watches no more. On Windows it watches 512 sockets, and connections() is below that
OWN_FILES = 64
# A connection may close just as a request sets out on it. Chromium and Firefox then send the request again,
# a POST too; but if the connection was never used, Firefox does so only once it is about a second old.
IDLE_SECONDS = 1
NEW_SECONDS = 10  # for a first request, which a poor network may delay, as long as there is room


def connections() -> int:
    """How many this process can hold. Each may need a temporary file too, for a long request or reply."""
    files = FILES
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        files = FILES if most == resource.RLIM_INFINITY else min(FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))  # macOS starts a process with 256
    return (files - min(OWN_FILES, files // 2)) // 2


class Server(TcpWSGIServer):
    active_channels: Any  # a channel is waitress's word for a connection

    def __init__(self, listener: socket.socket, also_named: str, prefix: str) -> None:
        room = connections()
        self.crowd = room // 2
        self.lanes = Lanes(also_named, most_waiting=self.crowd)
        self.watched: dict[int, Any] = {}
        settings: dict[str, Any] = {
            "url_prefix": prefix,
            "threads": 0,  # the lanes have their own
            "connection_limit": room,
            "backlog": 2048,
            "recv_bytes": 2**18,
            "channel_request_lookahead": 1,  # so it sees a browser give up, and drops that waiting request
            "max_request_body_size": 4 * limits.BYTES,  # the looser limit, so that Flask refuses in JSON
        }
        logging.getLogger("waitress").setLevel(logging.ERROR)  # it warns whenever it is full
        super().__init__(
            self.lanes,
            self.watched,
            _sock=listener,
            adj=Adjustments(**settings),
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            bind_socket=False,
        )

    def is_crowded(self) -> bool:
        return len(self.active_channels) > self.crowd

    def add_task(self, task: Any) -> None:
        if self.is_crowded():  # waitress lets a request ask for this, but not an application
            task.requests[0].headers["CONNECTION"] = "close"
        self.lanes.take(task)

    def run(self) -> None:
        while True:
            now = time.time()  # taken first: whatever has arrived by now is read below, and counts as use
            wasyncore.loop(timeout=0.05 if self.is_crowded() else 1, map=self.watched, count=1)
            if self.is_crowded():
                self._close_unused(now)

    def _close_unused(self, now: float) -> None:
        for channel in list(self.active_channels.values()):
            is_in_use = channel.request or channel.requests or channel.total_outbufs_len
            may_wait = channel.last_activity == channel.creation_time and not self.in_connection_overflow
            if not is_in_use and now - channel.last_activity > (NEW_SECONDS if may_wait else IDLE_SECONDS):
                channel.handle_close()
