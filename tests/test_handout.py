import gzip
import html
import json
import re
import sys
import webbrowser
from base64 import b64decode
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlparse
from urllib.request import url2pathname

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from perceptron import InputError, frontend, handout, train
from perceptron.service import respond

ROOT = Path(__file__).parent.parent
THREE = {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}


def carried(page):
    parcel = re.search(r'id="parcel"[^>]*>([^<]+)', page)[1]
    return json.loads(gzip.decompress(b64decode(parcel)))["boot"]["handout"]


@pytest.mark.parametrize(
    "settings", [{}, {"algorithm": "averaged", "epochs": 2}, {"update": "batch", "transform": "quadratic"}]
)
def test_python_and_the_service_hand_out_the_run_that_the_page_plays(settings):
    pages = [train(**THREE, **settings).to_html(), respond("handout", THREE | settings)["text"]]
    for page in pages:
        assert carried(page)["run"] == respond("run", THREE | settings)
        assert THREE.items() <= carried(page)["scene"].items()
        assert len(page.encode()) < 100_000


def test_the_listed_sources_are_enough(tmp_path, monkeypatch):
    whole = train(**THREE).to_html()
    for name, text in handout.sources().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.setattr(frontend, "HOME", tmp_path)
    assert train(**THREE).to_html() == whole


@pytest.mark.parametrize(
    ("shape", "updates", "columns", "code"),
    [
        ((0, 2), 0, None, "handout_empty"),
        ((20_001, 1), 0, None, "handout_samples"),
        ((2, 200_000), 5, None, "handout_numbers"),
        ((2, 2), 1, ["one"], "feature_count"),
    ],
)
def test_what_a_page_cannot_hold_is_refused(shape, updates, columns, code):
    run = train(np.ones(shape), np.resize([1, -1], shape[0]), max_updates=updates)
    with pytest.raises(InputError) as refusal:
        run.to_html(columns)
    assert refusal.value.code == code


@pytest.mark.parametrize("has_browser", [True, False])
def test_outside_a_notebook_it_opens_the_browser(has_browser, tmp_path, monkeypatch, capsys):
    opened, run = [], train(**THREE)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or has_browser)
    run.show()
    file = Path(url2pathname(urlparse(opened[0]).path))
    assert file.read_text("utf-8") == run.to_html()
    assert (str(file) in capsys.readouterr().out) != has_browser


@pytest.mark.slow
def test_the_example_notebook_runs(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.read(ROOT / "examples/first-run.ipynb", 4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    NotebookClient(notebook, timeout=60).execute()
    outputs = [
        output.data for cell in notebook.cells for output in cell.get("outputs", []) if "data" in output
    ]
    frames = [re.search(r'srcdoc="([^"]+)"', data["text/html"]) for data in outputs if "text/html" in data]
    runs = [carried(html.unescape(frame[1]))["run"] for frame in frames]
    assert [(run["stop"], run["answer_mistakes"]) for run in runs] == [
        ("converged", 0),
        ("limit", 1),
        ("converged", 0),
    ]
    assert outputs[-1]["text/plain"] == "array([ 1, -1])"


@pytest.mark.parametrize("columns", [3, "ab", Path("run.html")])
def test_the_columns_must_be_a_list_of_names(columns):
    with pytest.raises(InputError, match="columns must be a list"):
        train(**THREE).to_html(columns)


def test_a_single_feature_may_have_a_single_name():
    assert carried(train([[1]], [1]).to_html("length"))["scene"]["source"]["columns"] == ["length"]


@pytest.mark.parametrize("width", [7, -1, 2.5, "5"])
def test_a_picture_width_must_divide_the_features(width):
    with pytest.raises(InputError, match="picture_width"):
        train([[1] * 25], [1]).to_html(picture_width=width)


@pytest.mark.parametrize("is_spyder", [False, True])
def test_a_console_that_draws_no_html_gets_the_browser_or_a_way_to_the_picture(monkeypatch, is_spyder):
    shown, opened = [], []
    display = SimpleNamespace(display=lambda data, raw: shown.append(data["text/plain"]))
    ipython = SimpleNamespace(get_ipython=lambda: SimpleNamespace(kernel=1), display=display)
    monkeypatch.setitem(sys.modules, "IPython", ipython)
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    if is_spyder:
        monkeypatch.setitem(sys.modules, "spyder_kernels", None)
    train(**THREE).show()
    assert (len(opened), ["write(run.to_html())" in text for text in shown]) == (
        (1, []) if is_spyder else (0, [True])
    )
