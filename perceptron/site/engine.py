"""What the Web Worker loads: Pyodide, the wheels, and this package's own source.

The modules that a first run imports come at the start, as bytecode. All others stay as source, in an archive
for each folder, which service/late_imports.py fetches when one of its modules is first imported.
"""

import json
import re
import tarfile
import zlib
from collections import defaultdict
from pathlib import Path, PurePosixPath

from .. import handout
from ..frontend import PACKAGE
from ..service.late_imports import INDEX
from ..service.messages import Json
from . import bytecode
from .archives import short_hash, unzipped, zipped
from .downloads import PYODIDE
from .folder import Files

NOT_IN_THE_BROWSER = {"cli", "site", "static", "templates", "web"}
# What serves only to test a package, to check types, or to compile C and Fortran.
UNUSED_FILES = re.compile(r"/tests/|\.dist-info/|^numpy/f2py/|\.(pyi|pxd|pyx|h|c|a)$")
SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"]
RUNTIME = [*SCRIPTS, "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]  # in npm's archive
MODULE = re.compile(r"([\w/]+?)(/__init__)?\.(pyc?|([\w-]+\.)?so)")


def files(pyodide: Path, wheels: list[Path]) -> tuple[Files, Json]:
    """Return the files, and the addresses and total size of those that the worker loads at its start."""
    with tarfile.open(pyodide) as archive:
        runtime = {
            name: member.read() for name in RUNTIME if (member := archive.extractfile(f"package/{name}"))
        }
    standard_library = unzipped(runtime["python_stdlib.zip"])
    sources = standard_library | _packages(wheels) | _source()
    first = bytecode.of_a_first_run(pyodide, sources)
    data, late_archives, index = _left_over(sources, first)
    is_standard = {name: name.removesuffix("c") in standard_library for name in first}
    packages = {name: first[name] for name in first if not is_standard[name]} | data
    packages[INDEX] = json.dumps(index, sort_keys=True).encode()
    needed = {
        "pyodide.asm.wasm": runtime["pyodide.asm.wasm"],
        "pyodide-lock.json": runtime["pyodide-lock.json"],
        "python_stdlib.zip": zipped({name: first[name] for name in first if is_standard[name]}, False),
        "packages.zip": zipped(packages, False),
    }
    # Many hosts would send these uncompressed. Some would unpack a file that is named .gz, and others not.
    gzipped = {name: zlib.compress(content, wbits=31) for name, content in needed.items()}
    addresses = {name: _address(name.partition(".")[0], gzipped[name], "bin") for name in needed}
    home = f"pyodide-{PYODIDE}/"
    # Some hosts serve .mjs with a type that browsers refuse.
    scripts = {home + name.replace(".mjs", ".js"): runtime[name] for name in SCRIPTS}
    return scripts | {addresses[name]: gzipped[name] for name in needed} | late_archives, {
        "pyodide": home,
        "files": addresses,
        "bytes": sum(map(len, gzipped.values())),
        "environment": bytecode.ENVIRONMENT,
    }


def _left_over(sources: Files, first: Files) -> tuple[Files, Files, dict[str, tuple[str, str]]]:
    """The data files of the packages in `first`, the late archives, and where each late module is."""
    data: Files = {}
    folders: dict[str, Files] = defaultdict(dict)
    for name, content in sources.items():
        if name in first or f"{name}c" in first:
            continue
        package = _package_of(name, sources)
        if not MODULE.fullmatch(name) and f"{package}/__init__.pyc" in first:
            data[name] = content
        else:
            folders[package][name] = content
    archives: Files = {}
    index: dict[str, tuple[str, str]] = {}
    for package, contents in sorted(folders.items()):
        archive = zipped(contents)
        address = _address(package.replace("/", "-").strip("_") or "modules", archive, "zip")
        archives[address] = archive
        # A compiled module goes before a .py file of its name, as in an ordinary import.
        for name in sorted(contents, key=lambda name: name.endswith(".so")):
            if module := MODULE.fullmatch(name):
                index[module[1].replace("/", ".")] = address, name
    return data, archives, index


def _package_of(name: str, sources: Files) -> str:
    """The folder of the innermost package that holds this file, or "" if there is none."""
    folders = map(str, PurePosixPath(name).parents)
    return next((folder for folder in folders if f"{folder}/__init__.py" in sources), "")


def _address(name: str, content: bytes, suffix: str) -> str:
    return f"python/{name}-{short_hash(content)}.{suffix}"


def _packages(wheels: list[Path]) -> Files:
    return {
        name: content
        for wheel in wheels
        for name, content in unzipped(wheel.read_bytes()).items()
        if not UNUSED_FILES.search(name)
    }


def _source() -> Files:
    """This package, laid out as in a wheel. Of static/ and templates/ it has what a handout needs."""
    paths = (path for path in PACKAGE.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in paths
        if path.relative_to(PACKAGE).parts[0] not in NOT_IN_THE_BROWSER
    } | {f"perceptron/{name}": text.encode() for name, text in handout.sources().items()}
