"""`perceptron serve`: start the server and open the page."""

import argparse
import errno
import ipaddress
import os
import signal
import socket
import threading
import webbrowser
from contextlib import suppress

from ..errors import refuse
from ..web.server import Server

DEFAULT_PORT = 8000  # macOS keeps 5000 for itself
POOL_DELAY = 3  # seconds, so that starting the pool's processes does not slow down the first page


def serve(options: argparse.Namespace) -> None:
    listener = _listen(options.host, options.port)
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    name = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    server = Server(options.host if address.is_loopback else "*", os.environ.get("SCRIPT_NAME", ""))
    place = f"{port}{server.prefix}/"
    url = f"http://{name}:{place}"
    print(f"Perceptron Lab is at {url}  (Ctrl-C stops it)", flush=True)
    if address.is_unspecified:
        print(
            f"Others on your network can open http://{_network_address(listener.family)}:{place}", flush=True
        )
    if not options.no_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up after `kill` as after Ctrl-C
    with suppress(KeyboardInterrupt):
        server.run(listener, POOL_DELAY)


def _network_address(family: socket.AddressFamily) -> str:
    """This computer's IP address on its network. A phone cannot look up the computer's name."""
    # Connecting a datagram socket sends nothing. It only picks a route, here to a reserved address.
    is_v6 = family == socket.AF_INET6
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect(("2001:db8::1" if is_v6 else "192.0.2.1", 9))
            return f"[{probe.getsockname()[0]}]" if is_v6 else str(probe.getsockname()[0])
    except OSError:  # a network with no gateway
        return socket.gethostname()


def _listen(host: str, port: int | None) -> socket.socket:
    """If no port was chosen and the default one is taken, listen on any free port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, DEFAULT_PORT if port is None else port), family=family)
    except (OSError, OverflowError) as error:
        if port is None and isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return _listen(host, 0)
        raise refuse("cannot_listen", "port", host=host, port=port or DEFAULT_PORT, reason=error) from None
