"""What the Web Worker loads: Pyodide, the wheels, and this package's own source."""

import io
import tarfile
import zipfile
from pathlib import Path

from ..service.messages import Json
from .downloads import PYODIDE
from .folder import Files, hashed

PACKAGE = Path(__file__).parent.parent
NOT_IN_THE_BROWSER = {"cli", "site", "static", "templates", "web"}
# Each name on the site, and in npm's archive. Some hosts give .mjs a type that stops a module.
RUNTIME = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.mjs": "pyodide.mjs",
    "pyodide.asm.mjs": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
}


def files(pyodide: Path, wheels: list[Path]) -> tuple[Files, Json]:
    """The files, and what the page is told of them."""
    home = f"pyodide-{PYODIDE}/"
    with tarfile.open(pyodide) as archive:
        runtime = {
            home + name: member.read()
            for name, original in RUNTIME.items()
            if (member := archive.extractfile(f"package/{original}"))
        }
    source = _source()
    packages = {f"wheels/{wheel.name}": wheel.read_bytes() for wheel in wheels}
    packages[f"wheels/perceptron-{hashed(source)}.zip"] = source
    everything = runtime | packages
    size = sum(
        len(content) for name, content in everything.items() if name.endswith((".wasm", ".zip", ".whl"))
    )
    return everything, {"pyodide": home, "wheels": list(packages), "bytes": size}


def _source() -> bytes:
    """A zip with no dates in it, so that the same source has the same address."""
    paths = (path for path in PACKAGE.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name in sorted(path.relative_to(PACKAGE).as_posix() for path in paths):
            if name.partition("/")[0] not in NOT_IN_THE_BROWSER:
                entry = zipfile.ZipInfo(f"perceptron/{name}")
                archive.writestr(entry, (PACKAGE / name).read_bytes(), zipfile.ZIP_DEFLATED)
    return zipped.getvalue()
