"""Finds a Chromium for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager

import waitress
from playwright.sync_api import sync_playwright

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
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed())
        yield browser
        browser.close()


def serve(app):
    """Serve `app` on a free loopback port until this process ends, and give its address."""
    server = waitress.create_server(app, host="127.0.0.1", port=0, threads=8)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}/"


if __name__ == "__main__" and not installed() and all(map(subprocess.call, INSTALLERS)):
    sys.exit("No Chromium could be installed. Install Chrome or Chromium, or set CHROMIUM to its path.")
