import gzip
import io
import json
import re

import pytest

PAIR = {"x": [[1, 0], [-1, 0]], "y": [1, -1]}


def test_a_run_has_its_summary_and_every_state(client):
    reply = client.post("/api/run", json=PAIR).json
    summary = {"samples": 2, "updates": 2, "stop": "converged", "answer": [0, 2, 0], "answer_mistakes": 0}
    assert reply.items() >= summary.items()
    assert reply["states"] == [
        {"t": 0, "w": [0, 0, 0], "pick": None, "mistakes": 2, "pocket_t": 0},
        {"t": 1, "w": [1, 1, 0], "pick": 0, "mistakes": 1, "pocket_t": 1},
        {"t": 2, "w": [0, 2, 0], "pick": 1, "mistakes": 0, "pocket_t": 2},
    ]


def test_no_samples_is_a_run_of_no_updates(client):
    assert client.post("/api/run", json={"x": [], "y": []}).json["states"][0]["w"] == [0, 0, 0]


@pytest.mark.parametrize(
    ("body", "code", "field"),
    [
        ({"y": []}, "missing_field", "x"),
        (PAIR | {"speed": 2}, "unknown_field", "speed"),
        (PAIR | {"x": "text"}, "not_a_list", "x"),
        (PAIR | {"y": [1, None]}, "bad_label", "y"),
        (PAIR | {"x": [[1, 0], [float("nan"), 0]]}, "bad_value", "x"),
        (PAIR | {"max_updates": 100_001}, "too_many_updates", "max_updates"),
        ([1, 2], "not_json", None),
    ],
)
def test_refusals_name_the_field(client, body, code, field):
    reply = client.post("/api/run", json=body)
    assert (reply.status_code, reply.json["error"]["code"], reply.json["error"]["field"]) == (
        400,
        code,
        field,
    )


@pytest.mark.parametrize(
    ("method", "path", "data", "status"),
    [
        ("POST", "/api/run", "[" * 50_000, 400),
        ("POST", "/api/run", b"\xff\xfe{", 400),
        ("GET", "/api/run", "", 405),
        ("GET", "/api/scenes/nowhere", "", 404),
        ("GET", "/api/nothing", "", 404),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_failure_is_json(client, method, path, data, status):
    reply = client.open(path, method=method, data=data)
    assert (reply.status_code, set(reply.json["error"])) == (status, {"code", "message", "field"})


def test_plotly_is_served_compressed_and_cached_for_good(client):
    page = client.get("/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    url = re.search(r"/plotly-[\d.]+min\.js", page.text)[0]
    reply = client.get(url, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in reply.headers["Cache-Control"]
    assert gzip.decompress(reply.data) == client.get(url).data


def upload(client, content, **options):
    return client.post("/api/import", data={"file": (io.BytesIO(content), "data"), **options})


def test_import_takes_read_tables_options(client):
    content = b"kind,a,b\n2,0.5,0.6\n3,0.7,0.8\n4,0.9,1\n"
    reply = upload(client, content, label="0", positive="3.0", columns="b,1", rows="2").json
    assert [reply[name] for name in ["x", "y", "columns"]] == [[[0.6, 0.5], [0.8, 0.7]], [-1, 1], ["b", "a"]]
    assert upload(client, b"a,b,kind\n1,2,3\n", like=json.dumps(reply["layout"])).json["x"] == [[2, 1]]
    assert upload(client, content, colour="red").json["error"]["field"] == "colour"
    assert upload(client, b"0.5 1\n" * 20_001).json["error"]["code"] == "too_many_samples"


def test_debug_mode_is_off(client):
    assert not client.application.debug
