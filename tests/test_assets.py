import gzip
import re
import shutil
from pathlib import Path

from perceptron.web import create_app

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
    (tmp_path / "static/js/added.js").write_text("export const one = 1;")
    (tmp_path / "static/js/main.js").write_text('import { one } from "./added.js";')
    assert "js/added.js" in client.get("/").text


def test_a_second_visitor_makes_the_server_read_and_compress_no_static_file(client, monkeypatch):
    def visit():
        files = re.findall(r'(?:href|src)="(/[^"]+)"', client.get("/").text)
        return {url: client.get(url, headers={"Accept-Encoding": "gzip"}).data for url in files}

    first = visit()
    assert len(first) > 100
    assert all(gzip.decompress(content) == client.get(url).data for url, content in first.items())
    monkeypatch.delattr(Path, "read_bytes")
    monkeypatch.delattr(gzip, "compress")
    assert visit() == first


def test_only_static_files_are_served(client):
    for name in ["js/nothing.js", "js", "../app.py", "..%2Fapp.py"]:
        assert client.get(f"/static-0/{name}").status_code == 404
