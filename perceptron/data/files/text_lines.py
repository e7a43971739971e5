"""From a file's bytes, which may be packed, to its lines of text."""

import bz2
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

from ...errors import refuse
from .parsing import Parsing
from .text_encoding import decode

UNPACKERS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open}
BLOCK = 2**16  # characters
BINARY = re.compile(r"[\x01-\x08\x0e-\x1a]")  # as in a picture, and in no text


def read_text(file: IO[bytes], most: int | None, parsing: Parsing) -> tuple[str, bool]:
    """At least the first `most` lines, unpacked, and whether they are all that the file has."""
    file.seek(0)
    magic = file.read(3)
    file.seek(0)
    stream = UNPACKERS[magic](file) if magic in UNPACKERS else file
    chunks, size, count = [], 0, 0
    try:
        # Joining chunks costs as much as reading them, so a file that is wanted whole comes in large ones.
        while (chunk := stream.read(2**20 if most else 2**26)) and (most is None or count <= most):
            chunks.append(chunk)
            count += max(chunk.count(b"\n"), chunk.count(b"\r")) if most else 0
            parsing.limits.check_bytes(size := size + len(chunk))
    except (OSError, EOFError, zlib.error):
        raise refuse("damaged_archive", "file") from None
    text = decode(b"".join(chunks), not chunk, parsing).replace("\ufeff", "").rstrip("\x1a")
    text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    if "\0" in text:
        if BINARY.search(text):
            raise refuse("not_text", "file")
        raise refuse("nul_byte", "file", line=text.count("\n", 0, text.index("\0")) + 1)
    if len(text) > parsing.limits.cells:
        parsing.limits.check_cells(text.count("\n") // 2, 1)  # every other line may be empty
    return (text[: text.rfind("\n") + 1], False) if chunk else (text, True)


def blocks_of(text: str, start: int = 0) -> Iterator[str]:
    """Some whole lines at a time, down to the last that is not empty."""
    end = len(text) - len(tail := text[-BLOCK:]) + len(tail.rstrip("\n"))
    while start < end:
        stop = text.find("\n", start + BLOCK, end) % (end + 1)  # or the end, if there is none
        yield text[start:stop]
        start = stop + 1


def lines_of(text: str) -> Iterator[str]:
    """Split only as far as they are read, since a clean table never needs them all."""
    return chain.from_iterable(block.split("\n") for block in blocks_of(text))
