"""A workbook is a zip archive of XML. calamine reads a sheet whole, so it is given shortened ones."""

import re
import zipfile
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import IO
from xml.etree import ElementTree

from ... import deadline
from .options import Limits

SHARED_TEXTS = "xl/sharedStrings.xml"
# <c t="s"><v>0</v> is a cell with shared text 0.
SHARED_TEXT_USE = re.compile(
    rb"""t\s*=\s*["']s["'][^<>]*>(?:<f\b[^<>]*>[^<>]*</f>)?\s*<[\w:]+>\s*0*(\d{1,9})"""
)


@dataclass
class Parts:
    contents: dict[str, bytes] = field(default_factory=dict)
    cut: dict[str, float] = field(default_factory=dict)
    """For each part that was cut short, how many times longer the whole is."""

    def cut_sheets(self) -> dict[str, float]:
        """The same, by the sheets' names."""
        if not self.cut:
            return {}
        times = {PurePosixPath(name).name: longer for name, longer in self.cut.items()}
        links = ElementTree.fromstring(self.contents["xl/_rels/workbook.xml.rels"])
        files = {link.attrib["Id"]: PurePosixPath(link.attrib["Target"]).name for link in links}
        return {
            sheet.attrib["name"]: times[files[link]]
            for sheet in ElementTree.fromstring(self.contents["xl/workbook.xml"]).iterfind(".//{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id") and files[link] in times
        }


def unpack(file: IO[bytes], rows: int | None, limits: Limits) -> Parts:
    """With each sheet's first `rows` rows, or all of them. A sheet's own word on its size may be false."""
    parts = Parts()
    with zipfile.ZipFile(file) as archive:
        archive.getinfo("xl/workbook.xml")
        if rows is None:
            limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        for member in sorted(archive.infolist(), key=lambda member: member.filename == SHARED_TEXTS):
            count, tags = rows, [b"row", b"sheetData", b"worksheet"]
            if member.filename == SHARED_TEXTS and parts.cut:
                used = (int(use) for part in parts.contents.values() for use in SHARED_TEXT_USE.findall(part))
                count, tags = max(used, default=0) + 1, [b"si", b"sst"]
            with archive.open(member) as stream:
                content, is_cut = _beginning(
                    stream, count, tags, sum(map(len, parts.contents.values())), limits
                )
            parts.contents[member.filename] = content
            if is_cut:
                parts.cut[member.filename] = member.file_size / len(content)
    return parts


def _beginning(
    stream: IO[bytes], count: int | None, tags: list[bytes], spent: int, limits: Limits
) -> tuple[bytes, bool]:
    """The XML to the `count`th element of the first tag, closed by the others; and whether it went on."""
    closing = re.compile(rb"</(\w{1,20}:|)%b>" % tags[0])
    data, found, end = bytearray(), 0, 0
    while chunk := stream.read(2**18):
        deadline.check()
        searched = max(end, len(data) - 30)
        data += chunk
        limits.check_bytes(spent + len(data))
        for element in closing.finditer(bytes(data[searched:])) if count else []:
            if found == count and tags[1] in data:  # a drawing has rows too
                return bytes(data[:end]) + b"".join(b"</%b%b>" % (element[1], tag) for tag in tags[1:]), True
            found, end = found + 1, searched + element.end()
    return bytes(data), False
