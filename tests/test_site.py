"""`perceptron site`, with stand-ins for the downloads. tests/browser/test_site.py runs the real ones."""

import gzip
import io
import json
import mimetypes
import os
import re
import shutil
import subprocess
import sys
import tarfile
import threading
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from perceptron import cli
from perceptron.site import archives, build, bytecode, downloads, engine, folder
from perceptron.site.preview import Preview
from perceptron.web import create_app

pytestmark = pytest.mark.slow


def fill_cache(home):
    cache = home / f"pyodide-{downloads.PYODIDE}"
    cache.mkdir(parents=True)
    with tarfile.open(cache / f"pyodide-{downloads.PYODIDE}.tgz", "w:gz") as archive:
        for name in engine.RUNTIME:
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(empty := archives.zipped({}) if name.endswith(".zip") else b"")
            archive.addfile(member, io.BytesIO(empty))
    for name, version in downloads.WHEELS.items():
        with zipfile.ZipFile(cache / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(zipfile.ZipInfo(f"{name}.dist-info/licenses/LICENSE"), f"The terms of {name}.")
    return cache


def traced(_pyodide, sources):
    """Stands in for Node.js, and finds that a run imports one module."""
    return {"perceptron/__init__.pyc": b""}


def build_without_engine(place):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PERCEPTRON_CACHE", str(fill_cache(place / "cache").parent))
        patch.setattr(bytecode, "of_a_first_run", traced)
        build(place / "lab")
    return place / "lab"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_without_engine(tmp_path_factory.mktemp("site"))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """Full, and no tool could add to it."""
    monkeypatch.setenv("PERCEPTRON_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    for name, value in {"CONFIG_FILE": os.devnull, "NO_INDEX": "1", "FIND_LINKS": str(tmp_path)}.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    return fill_cache(tmp_path / "cache")


@pytest.fixture
def refusal(cache, tmp_path, monkeypatch, capsys):
    def refusal(target=tmp_path / "lab"):
        before = contents(tmp_path)
        monkeypatch.setattr(sys, "argv", ["perceptron", "site", str(target)])
        with pytest.raises(SystemExit, match="2"):
            cli.main()
        assert contents(tmp_path) == before
        return capsys.readouterr().err

    return refusal


def contents(home):
    return {
        path.relative_to(home).as_posix(): path.read_bytes() for path in home.rglob("*") if path.is_file()
    }


def boots(site):
    page = (site / "index.html").read_text("utf-8")
    found = re.findall(r'<template lang="(..)".*?<script id="boot"[^>]*>(.*?)</script>', page, re.DOTALL)
    return {language: json.loads(boot) for language, boot in found}


def test_every_address_is_relative_and_names_a_file_that_is_kept_for_offline_use(site):
    named = set(re.findall(r'(?:src|href)="([^"#]+)"', (site / "index.html").read_text("utf-8")))
    for boot in boots(site).values():
        worker = boot["site"]["worker"]
        named |= {
            *worker["files"].values(),
            *boot["site"]["replies"].values(),
            f"{worker['pyodide']}pyodide.js",
        }
    named = {address.removeprefix("./") for address in named} - {"licences.txt"}
    kept = json.loads(re.search(r'{"build".*]}', (site / "service-worker.js").read_text("utf-8"))[0])
    assert len(named) > 100
    assert named <= {*kept["files"]} <= {*contents(site)}
    assert kept["build"] == boot["site"]["build"] == json.loads((site / "build.json").read_bytes())["build"]
    assert [
        name for name in kept["files"] if re.search(r"(^|/)[._]|\.mjs$", name)
    ] == []  # hosts mistreat these


def test_the_replies_are_the_servers_in_both_languages(site):
    client = create_app().test_client()
    assert list(boots(site)) == ["en", "zh"]
    for language, boot in boots(site).items():
        assert {key.split()[0] for key in boot["site"]["replies"]} > {"run", "analysis", "words/lesson"}
        for key, address in boot["site"]["replies"].items():
            route, request = key.split(" ", 1)
            method = "GET" if request == "{}" else "POST"
            served = client.open(f"/api/{route}?lang={language}", method=method, data=request)
            assert (served.status_code, served.json) == (200, json.loads((site / address).read_bytes()))


def test_modules_that_were_not_traced_come_when_they_are_first_imported(site, tmp_path):
    packages = site / boots(site)["en"]["site"]["worker"]["files"]["packages.zip"]
    zipfile.ZipFile(io.BytesIO(gzip.decompress(packages.read_bytes()))).extractall(tmp_path)
    (tmp_path / "perceptron/__init__.pyc").rename(tmp_path / "perceptron/__init__.py")
    shutil.copy(engine.PACKAGE / "service/late_imports.py", tmp_path)
    code = """
import os, sys, zipfile
from late_imports import LateImports
LateImports(os.getcwd(), lambda address: zipfile.ZipFile(f"{sys.argv[1]}/{address}").extractall()).install()
from perceptron import handout, service
handout.sources()
print(service.__file__, service.respond("run", {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]})["answer"])
"""
    printed = subprocess.check_output([sys.executable, "-c", code, site], cwd=tmp_path, text=True)
    assert printed == f"{tmp_path / 'perceptron/service/__init__.py'} [-3.0, 1.0, 1.0]\n"
    assert not (tmp_path / "perceptron/tables").exists()


def test_each_package_has_its_notice(site):
    text = (site / "licences.txt").read_text("utf-8")
    wanted = [
        "Mozilla Public License",
        "Plotly: plotly-",
        *(f"terms of {name}." for name in downloads.WHEELS),
    ]
    assert [words for words in wanted if words not in text] == []


def test_the_same_source_gives_the_same_site_and_other_source_another_build(
    site, cache, tmp_path, monkeypatch
):
    monkeypatch.setattr(bytecode, "of_a_first_run", traced)
    build(tmp_path / "lab")
    assert contents(tmp_path / "lab") == contents(site)
    monkeypatch.setattr(engine, "NOT_IN_THE_BROWSER", engine.NOT_IN_THE_BROWSER | {"py.typed"})
    build(tmp_path / "lab")
    assert boots(tmp_path / "lab")["en"]["site"]["build"] != boots(site)["en"]["site"]["build"]


def test_a_missing_npm_is_named(refusal, cache):
    next(cache.glob("*.tgz")).unlink()
    assert "npm was not found" in refusal()


def test_a_missing_node_is_named(refusal):
    assert "Node.js was not found" in refusal()


def test_a_missing_pip_is_named(refusal, cache, monkeypatch):
    next(cache.glob("numpy-*")).unlink()
    monkeypatch.setitem(sys.modules, "pip", None)
    assert "has no pip" in refusal()


def test_a_missing_package_is_named(refusal, cache):
    next(cache.glob("python_calamine-*")).unlink()
    assert f"pip could not fetch python_calamine=={downloads.WHEELS['python_calamine']}. It said" in refusal()


@pytest.mark.parametrize("target", ["mine", "mine/index.html"])
def test_a_folder_or_file_of_the_users_is_refused_before_any_download(refusal, cache, tmp_path, target):
    next(cache.glob("*.tgz")).unlink()
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/index.html").write_text("My home page")
    assert "so it was left alone" in refusal(tmp_path / target)


def test_a_name_that_the_user_has_taken_is_refused(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(bytecode, "of_a_first_run", traced)
    folder.write(tmp_path / "lab", {"index.html": b"old"})
    (tmp_path / "lab/licences.txt").write_text("Mine")
    assert "licences.txt, but this command did not write" in refusal()


def test_a_rebuild_replaces_its_own_files_and_keeps_the_rest(tmp_path):
    folder.write(tmp_path, {"index.html": b"old", "static-1/a.js": b"old", "replies/1.json": b"old"})
    mine = {".git/HEAD": b"main", "CNAME": b"example.org"}
    (tmp_path / ".git").mkdir()
    for name, content in mine.items():
        (tmp_path / name).write_bytes(content)
    new = {"index.html": b"new", "static-2/a.js": b"new", "replies/2.json": b"new"}
    folder.write(tmp_path, new)
    assert contents(tmp_path) == mine | new | {folder.MARKER: b"index.html\nreplies\nstatic-2\n"}


@pytest.mark.parametrize(("step", "count"), [("write_bytes", 2), ("rename", 6)])
def test_a_failure_at_any_step_leaves_the_old_site_whole(tmp_path, monkeypatch, step, count):
    folder.write(tmp_path, {"index.html": b"old", "static-1/a.js": b"old"})
    before, real = contents(tmp_path), getattr(Path, step)

    def failing(*arguments):
        if next(turns) == failing_turn:
            raise OSError("No space left on device")
        return real(*arguments)

    monkeypatch.setattr(Path, step, failing)
    for failing_turn in range(count):  # noqa: B007
        turns = iter(range(100))
        with pytest.raises(OSError, match="No space"):
            folder.write(tmp_path, {"index.html": b"new", "static-2/a.js": b"new"})
        assert contents(tmp_path) == before


def test_a_killed_build_leaves_the_site_as_it_was_and_the_next_clears_up(tmp_path):
    code = """
import os, pathlib, sys
from perceptron.site import folder
pathlib.Path.rename = lambda *_: os._exit(9)
folder.write(pathlib.Path(sys.argv[1]), {"index.html": b"new"})
"""
    folder.write(lab := tmp_path / "lab", {"index.html": b"old"})
    assert subprocess.call([sys.executable, "-c", code, lab], cwd=engine.PACKAGE.parent) == 9
    assert {path.name for path in lab.iterdir()} == {"index.html", folder.MARKER}
    assert (lab / "index.html").read_bytes() == b"old"
    folder.write(lab, {"index.html": b"new"})
    assert list(tmp_path.iterdir()) == [lab]


def test_the_preview_gives_the_right_types_whatever_the_system_says(tmp_path, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    folder.write(tmp_path, {"index.html": b"", "a.js": b"", "a.css": b""})
    with Preview(tmp_path, 0) as preview:
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        types = [urlopen(preview.url + name).headers["Content-Type"] for name in ["", "a.js", "a.css"]]
        preview.shutdown()
    assert types == ["text/html", "text/javascript", "text/css"]


def test_the_server_gives_the_right_types_whatever_the_system_says():
    code = """
import mimetypes
for suffix in [".js", ".css", ".svg"]:
    mimetypes.add_type("text/plain", suffix)
from perceptron.web import create_app
get = create_app().test_client().get
print(*(get(f"/static/{name}").mimetype for name in ["js/main.js", "css/base.css", "icon.svg"]))
"""
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=engine.PACKAGE.parent, text=True)
    assert printed.split() == ["text/javascript", "text/css", "image/svg+xml"]
