import re
from pathlib import Path

import pytest

from perceptron.catalogue import LANGUAGES, PLACEHOLDER, sentences

ROOT = Path(__file__).parent.parent
ENGLISH = sentences("en")


def placeholders(words):
    return {key: {match[1] for match in PLACEHOLDER.finditer(sentence)} for key, sentence in words.items()}


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_a_catalogue_has_every_key_and_placeholder(language):
    assert placeholders(sentences(language)) == placeholders(ENGLISH)


def test_every_sentence_that_the_source_names_exists():
    folders = [("perceptron", "py"), ("static/js", "js"), ("templates", "html")]
    source = "".join(
        path.read_text("utf-8") for folder, kind in folders for path in (ROOT / folder).rglob(f"*.{kind}")
    )
    named = re.findall(r"""\b(?:t|rich|say)\(\s*["']([\w.]+\w)["'][,)]""", source)
    refusals = [f"error.{code}" for code in re.findall(r'refuse\(\s*"(\w+)"', source)]
    assert len(named) > 100
    assert {*named, *refusals} - set(ENGLISH) == set()


@pytest.mark.parametrize(
    ("query", "preferred", "words"),
    [
        ("", "zh-CN,en;q=0.8", "缺少"),
        ("?lang=en", "zh", "missing"),
        ("?lang=zh", "", "缺少"),
        ("?lang=x", "fr", "missing"),
    ],
)
def test_messages_follow_the_address_and_then_the_browser(client, query, preferred, words):
    reply = client.post(f"/api/run{query}", json={}, headers={"Accept-Language": preferred})
    assert words in reply.json["error"]["message"]
