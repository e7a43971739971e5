"""Imports point one way, and each thing is declared once."""

import ast
import graphlib
import re
import subprocess
import sys
import tomllib
from importlib.util import resolve_name
from pathlib import Path

import pytest

from perceptron.cli import flags
from perceptron.learners.settings import Settings

ROOT = Path(__file__).parent.parent
# A module imports only from its own layer and from those after it. What is not named comes last.
PYTHON = [
    "__init__",
    "__main__",
    "cli",
    "site",
    "estimator",
    "training",
    "reviews",
    "web",
    "service",
    "practice",
    "reviewing",
    "matching",
    "tables",
    "data",
    "experiments",
    "runs",
    "limit",
    "accelerators",
    "proof",
    "learners",
    "numerics",
]
JAVASCRIPT = ["main", "features", "learners", "plot", "app", "worker", "ui", "math"]


def python_imports():
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): path
        for path in ROOT.glob("perceptron/**/*.py")
    }
    for module, path in paths.items():
        named = set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                named |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
                inner = {f"{base}.{alias.name}" for alias in node.names}
                named |= {name if name in paths or f"{name}.__init__" in paths else base for name in inner}
        found = (name if name in paths else f"{name}.__init__" for name in named)
        yield tuple(module.split(".")[1:]), {tuple(name.split(".")[1:]) for name in found if name in paths}


def javascript_imports():
    home = (ROOT / "static/js").resolve()
    for path in home.rglob("*.js"):
        named = re.findall(r"""(?:from |import ?\(?)"(\.[^"]+)\"""", path.read_text("utf-8"))
        parts = [
            file.resolve().relative_to(home).with_suffix("").parts
            for file in [path, *map(path.parent.joinpath, named)]
        ]
        yield parts[0], set(parts[1:]) - {("learners", "contract")}  # which has only types


@pytest.mark.parametrize(("layers", "imports"), [(PYTHON, python_imports), (JAVASCRIPT, javascript_imports)])
def test_imports_point_one_way(layers, imports):
    def depth(module):
        return layers.index(module[0]) if module[0] in layers else len(layers)

    graph = dict(imports())
    assert sum(map(len, graph.values())) > 100
    assert [(user, used) for user in graph for used in graph[user] if depth(used) < depth(user)] == []
    graphlib.TopologicalSorter(graph).prepare()  # which raises on a cycle


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        (
            "import perceptron; perceptron.train([[1]], [1]).weights",
            "scipy flask perceptron.data perceptron.tables chardet python_calamine",
        ),
        (
            "from perceptron.service import respond; respond('run', {'x': [[1]], 'y': [1]})",
            "scipy flask werkzeug jinja2 perceptron.tables perceptron.practice perceptron.reviewing",
        ),
        ("from perceptron.cli.flags import parse; parse(['train', 'a.csv'])", "scipy flask uvicorn"),
    ],
)
@pytest.mark.slow
def test_what_is_not_needed_is_not_loaded(code, absent):
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], cwd=ROOT, text=True
    )
    assert {*loaded.split()} & {"numpy", *absent.split()} == {"numpy"}


def test_no_code_tests_for_an_algorithm_an_order_or_a_transform_by_name():
    names = "|".join(["pla", "pocket", "cyclic", "shuffled", "quadratic"])
    sources = [*ROOT.glob("perceptron/**/*.py"), *ROOT.glob("static/js/**/*.js")]
    assert [path.name for path in sources if re.search(rf'[=!]= "({names})"', path.read_text("utf-8"))] == []


def test_no_module_starts_listening_because_it_was_imported():
    calls = r"[\w.]*addEventListener|listen|render\w*|watch|everyFrame|addMarks|guardDoubleClicks"
    listening = re.compile(rf"^({calls})\(|^\S+\.on\w+ =", re.MULTILINE)
    modules = [path for path in ROOT.glob("static/js/**/*.js") if path.parent.name != "worker"]
    assert [path.name for path in modules if listening.search(path.read_text("utf-8"))] == []


def test_a_boolean_setting_becomes_a_pair_of_flags(monkeypatch):
    class WithSwitch(Settings):
        is_loud: bool = True

    monkeypatch.setattr(flags, "Settings", WithSwitch)
    monkeypatch.setattr(flags, "say", str)
    given = [vars(flags.parse(["train", "file", *words])) for words in ([], ["--is-loud"], ["--no-is-loud"])]
    assert [options.get("is_loud") for options in given] == [None, True, False]


def test_a_wheel_holds_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in ROOT.glob("perceptron/**/__init__.py")}
    assert found - set(listed) == set()
