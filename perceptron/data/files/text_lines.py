"""From a file's bytes, which may be packed, to its lines of text."""

import bz2
import gzip
import re
import zlib
from typing import IO, Any

from ...errors import refuse
from .parsing import Parsing
from .text_encoding import decode

UNPACKERS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open}
BINARY = re.compile(r"[\x01-\x08\x0e-\x1a]")  # as in a picture, and in no text


def read_lines(file: IO[bytes], most: int | None, parsing: Parsing) -> tuple[list[str], bool]:
    """At least the first `most` lines, unpacked, and whether they are all that the file has."""
    file.seek(0)
    magic = file.read(3)
    file.seek(0)
    stream = UNPACKERS[magic](file) if magic in UNPACKERS else file
    data, count = bytearray(), 0
    try:
        while (chunk := stream.read(2**20)) and (most is None or count <= most):
            data += chunk
            count += max(chunk.count(b"\n"), chunk.count(b"\r"))
            parsing.limits.check_bytes(len(data))
    except (OSError, EOFError, zlib.error):
        raise refuse("damaged_archive", "file") from None
    text = decode(bytes(data), not chunk, parsing)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if "\0" in text:
        if BINARY.search(text):
            raise refuse("not_text", "file")
        raise refuse("nul_byte", "file", line=text.count("\n", 0, text.index("\0")) + 1)
    parsing.limits.check_cells(text.count("\n") // 2, 1)  # every other line may be empty
    lines = text.split("\n")
    return (lines[:-1], False) if chunk else (lines, True)
