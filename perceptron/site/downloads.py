"""Pyodide and the wheels that run in it. npm and pip fetch each once, into a cache."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import refuse

PYODIDE = "314.0.8"
# These two follow from Pyodide's version: see `info` in its pyodide-lock.json.
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
WHEELS = {
    "annotated_types": "0.8.0",
    "chardet": "7.8.0",
    "numpy": "2.6.0rc1",  # its first release for this platform
    "pydantic": "2.14.4",
    "pydantic_core": "2.50.5",
    "python_calamine": "0.11.0",
    "typing_extensions": "4.16.0",
    "typing_inspection": "0.4.5",
}


def pyodide() -> Path:
    """The path of Pyodide's npm archive."""
    archive = cache() / f"pyodide-{PYODIDE}.tgz"
    if not archive.exists():
        if not (npm := shutil.which("npm")):
            raise refuse("no_npm")
        _fetch("npm", [npm, "pack", "--loglevel=error"], [f"pyodide@{PYODIDE}"])
    return archive


def wheels() -> list[Path]:
    """The paths of the wheels in WHEELS."""
    if missing := [f"{name}=={version}" for name, version in WHEELS.items() if not _cached(name)]:
        if not find_spec("pip"):
            raise refuse("no_pip", python=sys.executable)
        options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
        target = [f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
        _fetch("pip", [sys.executable, "-m", "pip", "download", *options, *target], missing)
    return [_cached(name)[0] for name in WHEELS]


def cache() -> Path:
    home = os.environ.get("PERCEPTRON_CACHE") or Path.home() / ".cache/perceptron-lab"
    return Path(home, f"pyodide-{PYODIDE}")


def _cached(name: str) -> list[Path]:
    return sorted(cache().glob(f"{name}-{WHEELS[name]}-*.whl"))


def _fetch(tool: str, command: list[str], packages: list[str]) -> None:
    """Download into a scratch folder first, so that the cache never holds half a file."""
    print(f"Fetching {', '.join(packages)} with {tool}", flush=True)
    cache().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache()) as scratch:
        done = subprocess.run([*command, *packages], cwd=scratch, capture_output=True, errors="replace")
        if done.returncode:
            reason = "\n".join(done.stderr.strip().splitlines()[-6:])
            raise refuse("not_fetched", tool=tool, packages=", ".join(packages), reason=reason)
        for file in Path(scratch).iterdir():
            file.replace(cache() / file.name)
