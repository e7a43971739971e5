import io
import itertools
import json

import numpy as np
import pytest

from perceptron import InputError, deadline, train
from perceptron.numerics.signs import CELLS, slices
from perceptron.service import ROUTES, limits, respond, worker

NOISE = np.random.default_rng(0).normal(size=(300, 3)).round(3)
MANY = {"x": NOISE[:, :2].tolist(), "y": np.where(NOISE[:, 2] > 0, 1, -1).tolist()}
XOR = {"x": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [-1, 1, 1, -1]}


@pytest.fixture
def clock(monkeypatch):
    """Each look at this clock takes a second, so only work that keeps looking runs out of time."""
    monkeypatch.setattr(deadline, "monotonic", itertools.count().__next__)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("run", XOR),
        ("run", MANY | {"max_updates": 1000}),
        ("run", MANY | {"order": "random"}),
        ("run", {"x": [[n] for n in range(20_000)], "y": [1, -1] * 10_000, "max_updates": 100}),  # counting
        ("csv/steps", XOR),
        ("analysis", {"x": NOISE.reshape(-1, 12)[:10].tolist(), "y": [1, -1] * 5}),
        ("experiment", MANY | {"order": "shuffled", "runs": 4}),
        ("fresh/experiment", {"runs": 20}),
    ],
)
def test_a_request_is_stopped_in_mid_work_at_its_deadline(client, clock, route, body, monkeypatch):
    reply = client.post(f"/api/{route}", json=body)
    assert (reply.status_code, reply.json["error"]["code"]) == (400, "too_slow")
    assert "10 seconds" in reply.json["error"]["message"]
    monkeypatch.setattr(limits, "SECONDS", 10**6)
    assert client.post(f"/api/{route}", json=body).status_code == 200


def test_work_in_slices_looks_at_the_deadline(clock):
    with deadline.within(3), pytest.raises(InputError, match="3 seconds"):
        list(slices(4 * CELLS, 1))


def test_reading_a_file_is_stopped_at_the_deadline(client, clock, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 1)
    reply = client.post("/api/import", data={"file": (io.BytesIO(b"0.5 1\n0.7 -1\n" * 500), "data")})
    assert reply.json["error"]["code"] == "too_slow"


def test_a_requests_deadline_ends_with_it(client, clock):
    assert client.post("/api/run", json=XOR).status_code == 400
    assert train(**XOR).updates == 1000


def test_a_cancelled_request_is_dropped():
    token = deadline.is_cancelled.set(lambda: True)
    try:
        reply = respond("analysis", {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]})
    finally:
        deadline.is_cancelled.reset(token)
    assert reply["error"]["code"] == "too_slow"


@pytest.mark.parametrize(
    ("route", "body", "english", "chinese"),
    [
        ("run", XOR, "update limit", "更新上限"),
        ("analysis", XOR, "fewer samples or features", "样本或特征"),
        ("experiment", XOR, "fewer runs", "训练次数"),
        ("fresh/experiment", {}, "fewer points", "点数"),
        ("handout", XOR, "to_html", "to_html"),
        ("visits/table", XOR, "fewer passes", "轮数"),
        ("csv/steps", XOR, "--steps", "--steps"),
        ("import", {}, "fewer rows", "行数"),
    ],
)
def test_a_time_out_names_its_own_remedy(route, body, english, chinese, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0)
    file = b"0.5 1\n0.7 -1\n" * 500 if route == "import" else None
    for language, remedy in [("en", english), ("zh", chinese)]:
        error = json.loads(worker.answer(route, language, json.dumps(body), file))["error"]
        assert (error["code"], error["field"], "plain" in error) == ("too_slow", None, False)
        assert remedy in error["message"]


def test_only_routes_that_do_no_long_work_share_a_remedy(monkeypatch):
    families = {}
    for route in ROUTES:
        monkeypatch.setitem(ROUTES, route, lambda _: deadline.check())
        monkeypatch.setattr(limits, "SECONDS", 0)
        families.setdefault(respond(route, {})["error"]["message"], set()).add(route.partition("/")[0])
    assert [names for names in families.values() if len(names) > 1] == [
        {"new_points", "scenes", "statistics", "words"}
    ]
    assert ["update limit" in message for message, names in families.items() if "analysis" in names] == [
        False
    ]
