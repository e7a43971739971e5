"""What the Web Worker loads: Pyodide, the wheels, and this package's own source."""

import io
import re
import tarfile
import zipfile
from pathlib import Path

from .. import handout
from ..frontend import PACKAGE
from ..service.messages import Json
from .downloads import PYODIDE
from .folder import Files, short_hash

NOT_IN_THE_BROWSER = {"cli", "site", "static", "templates", "web"}
UNUSED_FILES = re.compile(r"/tests/|\.(pyi|h|a)$")  # two fifths of NumPy's wheel
# Each file's name on the site, and in npm's archive. Some hosts serve .mjs with a type that browsers refuse.
RUNTIME = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
}


def files(pyodide: Path, wheels: list[Path]) -> tuple[Files, Json]:
    """Return the files, and the addresses and total size that the page needs to load them."""
    home = f"pyodide-{PYODIDE}/"
    with tarfile.open(pyodide) as archive:
        runtime = {
            home + name: member.read()
            for name, original in RUNTIME.items()
            if (member := archive.extractfile(f"package/{original}"))
        }
    packages: Files = {}
    for name, contents in [*map(_unpacked, wheels), ("perceptron", _source())]:
        zipped = _zipped(contents)
        packages[f"wheels/{name}-{short_hash(zipped)}.zip"] = zipped
    everything = runtime | packages
    size = sum(len(content) for name, content in everything.items() if name.endswith((".wasm", ".zip")))
    return everything, {"pyodide": home, "wheels": list(packages), "bytes": size}


def _unpacked(wheel: Path) -> tuple[str, Files]:
    with zipfile.ZipFile(wheel) as archive:
        needed = [name for name in archive.namelist() if not UNUSED_FILES.search(name)]
        return wheel.name.partition("-")[0], {name: archive.read(name) for name in needed}


def _source() -> Files:
    """This package, laid out as in a wheel. Of static/ and templates/ it has what a handout needs."""
    paths = (path for path in PACKAGE.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in paths
        if path.relative_to(PACKAGE).parts[0] not in NOT_IN_THE_BROWSER
    } | {f"perceptron/{name}": text.encode() for name, text in handout.sources().items()}


def _zipped(contents: Files) -> bytes:
    """A zip archive without dates, so that the same contents give the same hash."""
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name], zipfile.ZIP_DEFLATED)
    return zipped.getvalue()
