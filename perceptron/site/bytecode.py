"""Finds the modules that a first run imports, and compiles them, so that no visitor's browser has to.

Bytecode belongs to one version of Python, so Pyodide itself does both, under Node.js.
"""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import refuse
from . import downloads, replies
from .archives import short_hash, unzipped, zipped
from .folder import Files

# Bytecode is smaller without docstrings. A fixed seed makes it the same in every build.
ENVIRONMENT = {"PYTHONOPTIMIZE": "2", "PYTHONHASHSEED": "0", "PYDANTIC_DISABLE_PLUGINS": "1"}

TRACE = """
import json, sys
from perceptron.service import late_imports, worker

worker.warm_up()
for route, text in json.loads(requests):
    worker.answer(route, "en", text)
imported = {getattr(module.__spec__, "origin", None) for module in list(sys.modules.values())}

import marshal, os, zipfile
from importlib.util import MAGIC_NUMBER

with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        if not any(os.path.join(home, name) in imported for home in sys.path):
            continue
        if name.endswith(".py"):
            code = compile(sources.read(name), name, "exec", dont_inherit=True)
            compiled.writestr(name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        else:
            compiled.writestr(name, sources.read(name))
"""

SCRIPT = f"""
import {{ readFileSync, writeFileSync }} from "node:fs";
import {{ loadPyodide }} from "./pyodide.mjs";

const pyodide = await loadPyodide({{ env: {json.dumps(ENVIRONMENT)} }});
const sources = new Uint8Array(readFileSync("sources.zip"));
pyodide.FS.writeFile("/sources.zip", sources);
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(sources, "zip", {{ extractDir }});
pyodide.globals.set("requests", readFileSync("requests.json", "utf8"));
pyodide.runPython({json.dumps(TRACE)});
writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));
"""


def of_a_first_run(pyodide: Path, sources: Files) -> Files:
    """The modules among `sources` that it imports, each .py file as a .pyc. The last result is cached."""
    archive = zipped(sources, is_deflated=False)
    requests = json.dumps(replies.after_a_click())
    cached = downloads.cache() / f"bytecode-{short_hash((SCRIPT + requests).encode() + archive)}.zip"
    if cached.exists():
        return unzipped(cached.read_bytes())
    if not (node := shutil.which("node")):
        raise refuse("no_node")
    print("Compiling Python's modules with Node.js", flush=True)
    with TemporaryDirectory(dir=downloads.cache()) as scratch, tarfile.open(pyodide) as package:
        for member in package:
            if content := package.extractfile(member):
                Path(scratch, Path(member.name).name).write_bytes(content.read())
        Path(scratch, "sources.zip").write_bytes(archive)
        Path(scratch, "requests.json").write_text(requests, "utf-8")
        Path(scratch, "compile.mjs").write_text(SCRIPT, "utf-8")
        done = subprocess.run([node, "compile.mjs"], cwd=scratch, capture_output=True, errors="replace")
        if done.returncode:
            raise refuse("not_compiled", reason=done.stderr.strip()[-1000:])
        compiled = Path(scratch, "compiled.zip").read_bytes()
        for older in downloads.cache().glob("bytecode-*.zip"):
            older.unlink(missing_ok=True)
        Path(scratch, "compiled.zip").replace(cached)
    return unzipped(compiled)
