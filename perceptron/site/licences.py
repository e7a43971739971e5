"""The licence notices of the third-party software that a site distributes."""

import re
import zipfile
from importlib import metadata
from pathlib import Path

from .downloads import PYODIDE, PYTHON

NOTICE = re.compile(r"\.dist-info/(licenses/.*[^/]|LICEN[CS]E[^/]*)$")

# Its npm package has no licence file to copy.
PYODIDE_NOTICE = f"""\
Pyodide is by the Pyodide contributors and Mozilla, under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/
Its source, unchanged here, is at https://github.com/pyodide/pyodide/tree/{PYODIDE}

It contains Python {PYTHON}, Copyright (c) 2001 Python Software Foundation; All Rights Reserved. The text of
Python's licence is below, under typing_extensions, which shares it. The notices of the libraries within
Python are at https://docs.python.org/{PYTHON}/license.html

It is built with Emscripten, under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def text(wheels: list[Path]) -> str:
    notices = {f"Pyodide {PYODIDE}": PYODIDE_NOTICE}
    plotly = metadata.distribution("plotly")
    for file in plotly.files or []:
        if NOTICE.search(file.as_posix()):
            notices[f"Plotly: {file}"] = file.read_text("utf-8")
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            for name in filter(NOTICE.search, archive.namelist()):
                notices[name] = archive.read(name).decode(errors="replace")
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{notice}" for title, notice in notices.items())
