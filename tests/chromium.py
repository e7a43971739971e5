"""Finds a Chromium for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from perceptron.web.server import Server

NAMES = [
    os.environ.get("CHROMIUM", "chromium-headless-shell"),  # which opens a page in half the time
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
INSTALLERS = [
    [sys.executable, "-m", "playwright", "install", "chromium"],
    ["sh", "-c", "apt-get update && apt-get install -y chromium"],
]


def installed():
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed(), args=flags)
        yield browser
        browser.close()


def serve_lab(prefix=""):
    """Run the product's own server on a free loopback port until this process ends, and give its address."""
    listener = socket.create_server(("127.0.0.1", 0))
    threading.Thread(target=Server(prefix=prefix).run, args=[listener], daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}/"


def serve(app):
    """The same for a WSGI application that stands in for someone else's site."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.port}/"


if __name__ == "__main__" and not installed() and all(map(subprocess.call, INSTALLERS)):
    sys.exit("No Chromium could be installed. Install Chrome or Chromium, or set CHROMIUM to its path.")
