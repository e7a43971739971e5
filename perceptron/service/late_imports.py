"""On a static site, downloads a module when it is first imported. site/engine.py writes the archives."""

import json
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path

INDEX = "late-modules.json"  # for each module's name, its archive's address and its file there


class LateImports:
    """A finder for `sys.meta_path`. `unpack` downloads the archive at an address into `home`."""

    def __init__(self, home: str, unpack: Callable[[str], object]) -> None:
        self.home = Path(home)
        self.index = json.loads((self.home / INDEX).read_bytes())
        self.unpack_once = cache(unpack)

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(self, name: str, _path: object, _target: object = None, /) -> ModuleSpec | None:
        if name not in self.index:
            return None
        address, file = self.index[name]
        self.unpack_once(address)
        return spec_from_file_location(name, self.home / file)
