"""Looking through a long text file at its labels alone, which is many times quicker than reading it."""

import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from ... import deadline
from ...errors import refuse
from .options import Limits
from .text_lines import UNPACKERS


def bare(cell: str) -> str:
    return cell.strip().strip("\"'").strip()


@dataclass(frozen=True)
class LabelScan:
    file: IO[bytes]
    encoding: str
    limits: Limits

    def blocks(self) -> Iterator[str]:
        """The text, unpacked, in whole lines."""
        self.file.seek(0)
        unpack = UNPACKERS.get(self.file.read(3))
        self.file.seek(0)
        text = io.TextIOWrapper(unpack(self.file) if unpack else self.file, self.encoding, "replace")
        try:
            size = 0
            while block := text.read(2**20) + text.readline(self.limits.bytes):
                deadline.check()
                self.limits.check_bytes(size := size + len(block))
                yield block.replace("\ufeff", "").removesuffix("\n") + "\n"
        except (OSError, EOFError, zlib.error):
            raise refuse("damaged_archive", "file") from None
        finally:
            text.detach()  # or it would close the file

    def find_pattern(self, delimiter: str, at: int, known: dict[int, str]) -> re.Pattern[str] | None:
        """One that matches any line and catches its label, in column `at`, as `known` for some lines."""
        lines = next(self.blocks(), "").split("\n")
        labels = {lines[line - 1] + "\n": bare(label) for line, label in known.items() if line < len(lines)}
        for pattern in _patterns(re.escape(delimiter), at):
            if labels and all(bare(pattern.findall(line)[0]) == label for line, label in labels.items()):
                return pattern
        return None


def _patterns(delimiter: str, at: int) -> Iterator[re.Pattern[str]]:
    """Cells between single delimiters, and then between runs of spaces, of delimiters and of brackets."""
    runs = [r" \t", rf" \t{delimiter}", r" \t,;()\[\]"]
    for signs, lead, between in [(delimiter, "", delimiter), *((s, f"[{s}]*+", f"[{s}]++") for s in runs)]:
        cell = rf'(?:{"" if lead else " *+"}"[^"\n]*+")*+[^{signs}\n]*+'
        more = "" if at else f"(?={between})"  # a note under the table has one cell
        yield re.compile(rf"(?:(?! *[#%]| *//){lead}(?:{cell}{between}){{{at}}}({cell}){more})?[^\n]*+\n")
