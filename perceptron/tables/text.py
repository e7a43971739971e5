"""From a file's bytes, which may be packed, to its lines of text."""

import bz2
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from typing import IO, Any

from ..errors import refuse
from .options import Reading

UNPACKERS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open}
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "gb18030", "cp1252"]
DOUBTFUL = {"gb18030": "GBK", "cp1252": "Windows-1252"}  # text in many another encoding passes for these
EXAMINED_BYTES = 2**20
BLOCK = 2**16  # characters
UNDECODED = re.compile("[\udc80-\udcff]")  # what "surrogateescape" makes of a byte that does not fit


def read_text(file: IO[bytes], reading: Reading) -> Iterator[str]:
    """Some whole lines at a time, so that a reader who has enough can stop."""
    unpack = UNPACKERS.get(file.read(3))
    file.seek(0)
    try:
        yield from _blocks(unpack(file) if unpack else file, reading)
    except (OSError, EOFError, zlib.error):
        raise refuse("damaged_archive", "file") from None
    except UnicodeError:
        raise refuse("not_text", "file") from None


def _blocks(stream: IO[bytes], reading: Reading) -> Iterator[str]:
    reading.format["encoding"] = encoding = reading.options.encoding or _detect(stream, reading)
    text, size, line = io.TextIOWrapper(stream, encoding, "surrogateescape"), 0, 1
    while block := text.read(BLOCK) + text.readline(reading.limits.bytes):
        reading.limits.check_bytes(size := size + len(block))
        if not block.isascii() and (fault := UNDECODED.search(block)):
            line += block.count("\n", 0, fault.start())
            raise refuse("wrong_encoding", "encoding", name=encoding, line=line)
        if "\0" in block:
            raise refuse("nul_byte", "file", line=line + block.count("\n", 0, block.index("\0")))
        if len(block) > 2 * BLOCK:  # it ends in a very long line, whose cells could fill the memory
            reading.limits.check_cells(1, max(map(block[BLOCK:].count, ",;\t|")))
        line += block.count("\n")
        yield block.replace("\ufeff", "").rstrip("\x1a")


def _detect(stream: IO[bytes], reading: Reading) -> str:
    from chardet import detect  # slow to load, and not needed where the encoding is known

    beginning = stream.read(2 * EXAMINED_BYTES)
    stream.seek(0)
    found = detect(beginning, max_bytes=EXAMINED_BYTES, include_encodings=ENCODINGS, compat_names=False)
    if not (encoding := found["encoding"]):
        raise refuse("not_text", "file")
    if encoding in DOUBTFUL:
        reading.notify("encoding", name=DOUBTFUL[encoding])
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding
