"""Where the page's files are, and which JavaScript modules each module needs."""

import posixpath
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

# The path in `import … from "./path.js";`. The formatter writes every import in this form.
IMPORT_PATH = re.compile(r'(?<= from ")\.[^"]+(?=";\r?$)', re.MULTILINE)


def modules(entries: Iterable[str], read: Callable[[str], str]) -> dict[str, str]:
    """Return the source of `entries` and of all that they import, with full paths in the imports.

    >>> files = {"app/a.js": 'import { b } from "../ui/b.js";', "ui/b.js": "", "ui/unused.js": ""}
    >>> modules(["app/a.js"], files.get)
    {'app/a.js': 'import { b } from "ui/b.js";', 'ui/b.js': ''}
    """
    names = list(entries)

    def follow(importer: str, path: re.Match[str]) -> str:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(importer), path[0]))
        if name not in names:
            names.append(name)  # so the loop below reaches it too
        return name

    return {name: IMPORT_PATH.sub(partial(follow, name), read(name)) for name in names}
