"""`perceptron serve`: start the server and open the page."""

import argparse
import errno
import ipaddress
import logging
import socket
import threading
import webbrowser

import waitress

from ..errors import refuse
from ..proof.verdict import analyze
from ..service import limits
from ..web import create_app, pages

DEFAULT_PORT = 8000  # macOS keeps 5000 for itself


def serve(options: argparse.Namespace) -> None:
    listener = _listen(options.host, options.port)
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    name = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    url = f"http://{name}:{port}/"
    print(f"Perceptron Lab is at {url}  (Ctrl-C stops it)", flush=True)
    if address.is_unspecified:
        print(
            f"Others on your network can open http://{_network_address(listener.family)}:{port}/", flush=True
        )
    threading.Thread(target=_warm_up, daemon=True).start()
    if not options.no_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    app = create_app(options.host if address.is_loopback else "*")
    logging.getLogger("waitress.queue").disabled = True  # it warns whenever a request waits its turn
    # waitress's own limit is the looser one, so that Flask refuses a large request in JSON.
    waitress.serve(app, sockets=[listener], threads=16, max_request_body_size=4 * limits.BYTES, _quiet=True)


def _network_address(family: socket.AddressFamily) -> str:
    """A phone cannot look up this computer's name, so it needs the address by which the network knows it."""
    # Connecting a datagram socket sends nothing. It picks a route, here to an address kept for examples.
    is_v6 = family == socket.AF_INET6
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect(("2001:db8::1" if is_v6 else "192.0.2.1", 9))
            return f"[{probe.getsockname()[0]}]" if is_v6 else str(probe.getsockname()[0])
    except OSError:  # a network with no gateway
        return socket.gethostname()


def _warm_up() -> None:
    """What the first visitor would otherwise wait for: Plotly's compression, and SciPy's import."""
    pages.zipped_plotly()
    analyze([[1]], [1])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, DEFAULT_PORT if port is None else port), family=family)
    except (OSError, OverflowError) as error:
        if port is None and isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return _listen(host, 0)
        raise refuse("cannot_listen", "port", host=host, port=port or DEFAULT_PORT, reason=error) from None
