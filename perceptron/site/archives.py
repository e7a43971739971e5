"""Archives without dates, so that the same contents always give the same bytes and the same name."""

import io
import zipfile
from hashlib import sha256

from .folder import Files


def short_hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def zipped(contents: Files, is_deflated: bool = True) -> bytes:
    method = zipfile.ZIP_DEFLATED if is_deflated else zipfile.ZIP_STORED
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name], method)
    return written.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
