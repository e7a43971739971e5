"""Damaged input gives a result or a clear error, never a crash."""

import bz2
import gzip
import io
import json
import os
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron.learners.settings import Settings
from perceptron.web import create_app

from .damage import damaged, scratched
from .effort import few
from .oversized import workbook

many = settings(max_examples=int(os.environ.get("EXAMPLES", few(150))))
CLIENT = create_app().test_client()

DATA = {"x": [[1, 2], [3, 0.5], [-1, 4]], "y": [1, -1, 1]}
SETTINGS = Settings().model_dump() | {"max_updates": 20, "order": "random", "patience": 9, "start": [0, 1, 2]}
FRESH = SETTINGS | {"count": 5, "features": 2, "runs": 2}
BODIES = {
    "run": DATA | SETTINGS,
    "analysis": DATA | {"x0": 1, "transform": "none"},
    "experiment": DATA | SETTINGS | {"runs": 3, "test": DATA},
    "fresh/experiment": FRESH,
    "fresh/points": FRESH,
    "random": {"count": 5, "margin": 0.1, "noise": 0.2, "seed": 0, "bias": True},
}


def assert_result_or_refusal(reply):
    body = json.loads(reply.data, parse_constant=pytest.fail)
    assert reply.status_code == 200 or (reply.status_code // 100 == 4 and body["error"]["message"])


@pytest.mark.parametrize("route", BODIES)
@many
@given(st.data())
def test_damaged_requests(route, data):
    body = BODIES[route]
    assert CLIENT.post(f"/api/{route}", json=body).status_code == 200
    for _ in range(data.draw(st.integers(1, 3))):
        body = data.draw(damaged(body))
    assert_result_or_refusal(CLIENT.post(f"/api/{route}", data=json.dumps(body)))


@many
@given(
    st.sampled_from(["/", "/?lang=", "/api/", "/api/scenes/", "/static/", "/plotly-"]), st.text(max_size=12)
)
def test_damaged_addresses(start, rest):
    assert (
        CLIENT.get(start + rest.replace("/", "%2F"), headers={"Accept-Language": ascii(rest)}).status_code
        < 500
    )


TEXTS = [
    b"# note\nid,a,b,label\n1,0.5,2,yes\n2,1.5,-3,no\n3,2.5,4e1,yes\n",
    b"0.5 1.5\t1\n-2 3\t-1\n4 5\t1\n",
    '"甲";"乙";"类别"\r\n0,5;1;是\r\n1,5;2;否\r\n'.encode("gb18030"),
    "a\tb\ty\n1\t2\t0\n3\t4\t1\n".encode("utf-16"),
    b"+1 1:0.5 3:2\n-1 2:1\n",
]


@st.composite
def files(draw, book=workbook()):  # noqa: B008
    if draw(st.integers(0, 3)) < 3:
        pack = draw(
            st.sampled_from([bytes, bytes, bytes, bz2.compress, lambda text: gzip.compress(text, mtime=0)])
        )
        return draw(scratched(pack(draw(st.sampled_from(TEXTS)))))
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(copy, "w") as new:
        target = draw(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml", None]))
        for name in sorted(old.namelist()):
            new.writestr(
                zipfile.ZipInfo(name), draw(scratched(old.read(name))) if name == target else old.read(name)
            )
    return copy.getvalue() if target else draw(scratched(copy.getvalue()))


def upload(content, **options):
    return CLIENT.post("/api/import", data={"file": (io.BytesIO(content), "data"), **options})


WORDS = st.sampled_from(
    ["0", "1", "-1", "9", "a", "yes", "a,a", "[", "[0]", "[[1]]", "[]", "[null]", "²", "9" * 5000]
)
OPTIONS = st.dictionaries(
    st.sampled_from(["label", "positive", "negative", "columns", "rows", "like"]), WORDS, max_size=2
)


@settings(many, max_examples=4 * many.max_examples)
@given(files(), st.just({}) | OPTIONS)
def test_damaged_files(content, options):
    assert_result_or_refusal(upload(content, **options))


@many
@given(st.sampled_from(TEXTS), st.sampled_from(TEXTS), st.data())
def test_damaged_layouts(training, test, data):
    like = data.draw(damaged(upload(training).json["layout"]))
    assert_result_or_refusal(upload(test, like=json.dumps(like)))
