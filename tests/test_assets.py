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
