import gzip
import re
import shutil
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from flask import request, request_started

from perceptron.web import create_app

from .chromium import serve_lab

ROOT = Path(__file__).parent.parent


def test_static_files_are_cached_for_good_and_an_edit_changes_their_address(tmp_path):
    for folder in ["static", "templates"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    app = create_app()
    app.root_path = str(tmp_path)
    client = app.test_client()

    def main():
        return re.search(r'type="module" src="(.*?/main\.js)"', client.get("/").text)[1]

    before = main()
    assert main() == before
    assert "immutable" in client.get(before).headers["Cache-Control"]
    (tmp_path / "static/js/main.js").write_text("// edited")
    assert main() != before
    assert client.get(main()).text == "// edited"
    assert client.get(before).headers["Cache-Control"] == "no-store"
    (tmp_path / "static/js/added.js").write_text("export const one = 1;")
    (tmp_path / "static/js/main.js").write_text('import { one } from "./added.js";')
    assert "js/added.js" in client.get("/").text


@pytest.mark.slow
def test_flask_is_asked_for_each_static_file_only_once():
    def visit():
        files = re.findall(r'(?:href|src)="(/[^"]+)"', urlopen(url).read().decode())
        replies = {
            name: urlopen(Request(url + name[1:], headers={"Accept-Encoding": "br, gzip"})) for name in files
        }
        return {name: (reply.headers["Content-Encoding"], reply.read()) for name, reply in replies.items()}

    url, asked = serve_lab(), []
    first = visit()
    assert len(first) > 100
    with request_started.connected_to(lambda _: asked.append(request.path)):
        assert visit() == first
    assert asked == ["/"]
    main = next(name for name in first if name.endswith("/js/main.js"))
    assert first[main][0] == "gzip"
    assert (
        gzip.decompress(first[main][1])
        == urlopen(url + main[1:]).read()
        == (ROOT / "static/js/main.js").read_bytes()
    )


def test_only_static_files_are_served(client):
    for name in ["js/nothing.js", "js", "../app.py", "..%2Fapp.py"]:
        assert client.get(f"/static-0/{name}").status_code == 404
