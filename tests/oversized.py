"""Requests just past each limit and far past it, for the tests and the benchmarks."""

import bz2
import gzip
import io
import json
import zipfile

import openpyxl

MEGABYTE = 2**20
PAIR = {"x": [[1, 0], [-1, 0]], "y": [1, -1]}


def as_json(route, body):
    return route, body if isinstance(body, bytes) else json.dumps(body).encode(), "application/json"


def as_upload(content):
    head = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="data"\r\n\r\n'
    return "import", head + content + b"\r\n--edge--\r\n", "multipart/form-data; boundary=edge"


def workbook(*pieces, furthest="B2", shared=b""):
    """A small workbook, whose sheet's rows are `pieces` if there are any."""
    book, saved, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active["A1"] = book.active[furthest] = 1
    book.save(saved)
    with (
        zipfile.ZipFile(saved) as old,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        new.writestr("xl/sharedStrings.xml", b"<sst><si><t>%b</t></si></sst>" % shared)
        for name in set(old.namelist()) - {"xl/sharedStrings.xml"}:
            with new.open(name, "w", force_zip64=True) as member:
                if pieces and name.endswith("sheet1.xml"):
                    member.writelines([b"<worksheet><sheetData>", *pieces, b"</sheetData></worksheet>"])
                else:
                    member.write(old.read(name))
    return changed.getvalue()


ROW = b"<row><c><v>1</v></c><c><v>1</v></c></row>"


def saved_rows(count):
    """Two numbers and a class in each, as a spreadsheet writes them."""
    row = (
        b'<row r="%d" spans="1:3" x14ac:dyDescent="0.25"><c r="A%d"><v>%r</v></c>'
        b'<c r="B%d"><v>%r</v></c><c r="C%d"><v>%d</v></c></row>'
    )
    return b"".join(row % (n, n, n / 7 % 1, n, n / 13 % 1, n, n % 2) for n in range(1, count + 1))


# A name: the error's code, and a function that makes the request.
CASES = {
    "20,001 samples": ("too_many_samples", lambda: as_json("run", {"x": [[0]] * 20_001, "y": [1] * 20_001})),
    "2,020,000 cells": (
        "too_many_cells",
        lambda: as_json("run", {"x": [[0] * 101] * 20_000, "y": [1] * 20_000}),
    ),
    "20 million empty rows": (
        "too_many_samples",
        lambda: as_json("run", b'{"x":[' + b"[]," * 20_000_000 + b"[]]}"),
    ),
    "a row of 15 million cells": (
        "too_many_cells",
        lambda: as_json("analysis", b'{"x":[[' + b"0.5," * 15_000_000 + b"0]]}"),
    ),
    "100,001 updates": ("too_many_updates", lambda: as_json("run", PAIR | {"max_updates": 100_001})),
    "3 million weights": ("too_many_weights", lambda: as_json("run", {"x": [[1] * 3000] * 2, "y": [1, -1]})),
    "10 million runs": ("too_many_runs", lambda: as_json("experiment", PAIR | {"runs": 10**7})),
    "a billion fresh cells": (
        "too_many_samples",
        lambda: as_json("fresh/points", {"count": 10**6, "features": 1000}),
    ),
    "a value of 1e101": ("bad_value", lambda: as_json("run", {"x": [[1e101]], "y": [1]})),
    "a request of 65 MB": ("too_many_bytes", lambda: as_json("run", b" " * 65 * MEGABYTE)),
    "a file of a million rows": ("too_many_samples", lambda: as_upload(b"0.5,0.25,1\n" * 10**6)),
    "a file of 15 million rows": ("too_many_samples", lambda: as_upload(b"1,1\n" * 15_000_000)),
    "a line of 20 million cells": ("file_too_wide", lambda: as_upload(b"10," * 20_000_000 + b"1")),
    "a LIBSVM index of two billion": ("file_too_wide", lambda: as_upload(b"1 1:1\n-1 2000000000:1\n")),
    "a .gz of 4 GB": ("file_too_large", lambda: as_upload(gzip.compress(b"1,1," * MEGABYTE) * 1000)),
    "a .bz2 of 4 GB": ("file_too_large", lambda: as_upload(bz2.compress(b"1" * 4 * MEGABYTE) * 1000)),
    "a workbook of 1.1 GB": ("file_too_large", lambda: as_upload(workbook(*[b" " * MEGABYTE] * 1100))),
    "a workbook of a million rows": ("too_many_samples", lambda: as_upload(workbook(ROW * 10**6))),
    "a million rows as a spreadsheet saves them": (
        "file_too_large",
        lambda: as_upload(workbook(saved_rows(10**6))),
    ),
    "a workbook that repeats a long text": (
        "file_too_large",
        lambda: as_upload(workbook(b'<row><c t="s"><v>0</v></c></row>' * 10**5, shared=b"a" * 30_000)),
    ),
    "a workbook's far cell": ("file_too_wide", lambda: as_upload(workbook(furthest="CV900000"))),
    "a workbook's last cell": ("file_too_wide", lambda: as_upload(workbook(furthest="XFD1048576"))),
    "a workbook's cells without places": (
        "file_too_wide",
        lambda: as_upload(workbook(b"<row>" + b"<c><v>1</v></c>" * 16_000 + b"</row>", ROW * 19_000)),
    ),
}
