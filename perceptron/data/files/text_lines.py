"""From a file's bytes, which may be packed, to its lines of text."""

import bz2
import gzip
import math
import zlib
from typing import IO, Any

from charset_normalizer import from_bytes

from ...errors import refuse
from .options import Limits

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb18030", "cp1252"]
UNPACKERS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open}


def read_lines(file: IO[bytes], most: int | None, limits: Limits) -> tuple[list[str], bool]:
    """At least the first `most` lines, unpacked, and whether they are all that the file has."""
    magic = file.read(3)
    file.seek(0)
    stream = UNPACKERS[magic](file) if magic in UNPACKERS else file
    data, count = bytearray(), 0
    try:
        while (chunk := stream.read(2**20)) and (most is None or count <= most):
            data += chunk
            count += max(chunk.count(b"\n"), chunk.count(b"\r"))
            limits.check_bytes(len(data))
    except (OSError, EOFError, zlib.error):
        raise refuse("damaged_archive", "file") from None
    if chunk:  # cut at the end of a line, which in UTF-16 is two bytes long
        end = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
        del data[end + (end % 2 and data[end : end + 1] == b"\0") :]
    text = _decode(bytes(data)).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    limits.check_cells(text.count("\n") // 2, 1)  # every other line may be empty
    return text.split("\n"), not chunk


def _decode(data: bytes) -> str:
    """charset_normalizer ranks the encodings. A table has too few words for its `best()` to be enough."""
    # At its usual threshold, it would drop the UTF-8 reading of the header "ÀÉÎ,ÖÜÅ" as noise.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    # A PNG decodes too, and English in UTF-16 is valid UTF-8, but both with NULs.
    texts = [match for match in matches if "\0" not in str(match)]
    if not texts:
        raise refuse("not_text", "file")
    # Valid UTF-8 comes first: that header ranks higher as GBK.
    return str(min(texts, key=lambda match: match.encoding != "utf_8"))
