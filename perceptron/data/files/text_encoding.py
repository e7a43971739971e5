"""From bytes to text, in the encoding that was chosen or else in the likeliest."""

import codecs
import math
import re

from charset_normalizer import from_bytes

from ...catalogue import say
from ...errors import refuse
from .parsing import Parsing

DOUBTFUL = {"gb18030": "GBK", "cp1252": "Windows-1252"}  # text in many another encoding passes for these
ALPHABETS = [f"cp{page}" for page in range(1250, 1259)]


def decode(data: bytes, is_all: bool, parsing: Parsing) -> str:
    """Unless `is_all`, the bytes may end within a character."""
    encoding = parsing.options.encoding or _guess(data if is_all else _whole_lines(data))
    parsing.format["encoding"] = encoding
    if encoding in DOUBTFUL and not parsing.options.encoding:
        parsing.notices.append(say("table.encoding", name=DOUBTFUL[encoding]))
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        if not is_all and error.start >= len(data) - 4:
            return before
        raise refuse("wrong_encoding", "encoding", name=encoding, line=before.count("\n") + 1) from None


def _whole_lines(data: bytes) -> bytes:
    end = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
    return data[: end + (end % 2 and data[end : end + 1] == b"\0")]  # in UTF-16 a line's end is two bytes


def _guess(data: bytes) -> str:
    """charset_normalizer ranks the encodings. A table has too few words for its `best()` to be enough."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-32" if data.startswith(codecs.BOM_UTF32_LE) else "utf-16"
    if 4 * data[1:2000:2].count(0) > len(data[1:2000:2]) > 4 * data[:2000:2].count(0):
        return "utf-16-le"  # in which every other byte of a number is 0
    if data.isascii() or data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    # At its usual threshold, it would drop the UTF-8 reading of the header "ÀÉÎ,ÖÜÅ" as noise.
    matches = from_bytes(data, cp_isolation=["utf_8", *DOUBTFUL], threshold=math.inf)
    if not matches:
        raise refuse("not_text", "file")
    # Valid UTF-8 comes first: that header ranks higher as GBK.
    best = min(matches, key=lambda match: match.encoding != "utf_8")
    if best.encoding == "utf_8" and _is_utf8_by_chance(data):
        return "gb18030"
    return codecs.lookup(best.encoding).name


def _is_utf8_by_chance(data: bytes) -> bool:
    """In UTF-8, GBK's 未录取 reads δ¼ȡ: signs of two bytes each, which no one alphabet has together."""
    if re.search(rb"[\x80-\xa0\xd8-\xff]", data):  # not among GBK's everyday characters
        return False
    words = {word.decode() for word in re.findall(rb"[\xa1-\xd7]+", data)}
    return not all(any(b"?" not in word.encode(page, "replace") for page in ALPHABETS) for word in words)
