"""The docs' examples run, and print what the docs say."""

import doctest
import re
from pathlib import Path

import pytest

from perceptron.cli import main
from perceptron.data.scenes import SCENES
from perceptron.learners.settings import Settings

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text("utf-8") for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
}
EXAMPLES = [
    pytest.param(block, id=path.name)
    for path, text in PAGES.items()
    for block in re.findall(r"```pycon\n(.*?)```", text, re.S)
]
RECIPES = re.findall(r"\| `(perceptron .*)` \| `(.*)` \|", PAGES[ROOT / "docs/recipes.md"])


@pytest.mark.parametrize("example", EXAMPLES)
@pytest.mark.filterwarnings("ignore:Read commas as decimal marks", "ignore:Left out column 1")
def test_python_examples(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(example, {}, "docs", None, 0))
    assert result.failed == 0 < result.attempted


@pytest.mark.course_data
@pytest.mark.parametrize(("command", "printed"), RECIPES)
def test_recipes(command, printed, course, monkeypatch, capsys):
    monkeypatch.chdir(course)
    monkeypatch.setattr("sys.argv", command.split())
    main()
    assert printed in capsys.readouterr().out


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r'(?:\]\(|img src=")([^)"#]+)#?([^)"]*)', text):
            linked = (path.parent / target).resolve()
            assert linked.exists(), (path.name, target)
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in PAGES[linked].lower().replace(
                "?", ""
            ), (
                path.name,
                anchor,
            )


@pytest.mark.parametrize(("page", "names"), [("reference", Settings.setting_names()), ("scenes", SCENES)])
def test_every_setting_and_scene_is_documented(page, names):
    assert [name for name in names if f"`{name}`" not in PAGES[ROOT / f"docs/{page}.md"]] == []
