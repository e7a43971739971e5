"""index.html. A static host cannot choose a language, so the file holds them all and a script picks one."""

from flask import render_template

from .. import catalogue
from ..service.messages import Json
from ..web import assets, pages
from .replies import each_language


def page(static: str, plotly: str, site: Json, replies: dict[str, dict[str, str]]) -> bytes:
    versions = []
    for code in each_language():
        values = pages.template_context(f"./{static}", plotly)
        boot = values["boot"]
        # Sentences that mention a server are replaced by versions for the static site.
        replacements = catalogue.sentences(code, "on-demand/site")
        words = boot["words"] | {
            key.removeprefix("site.instead."): text for key, text in replacements.items()
        }
        values["boot"] = boot | {"words": words, "site": site | {"replies": replies[code]}}
        body = render_template("body.html", **values)
        versions.append({"language": code, "title": catalogue.say("page.title"), "body": body})
    chooser = (assets.folder() / "js/choose-language.js").read_text("utf-8")
    values = pages.template_context(f"./{static}", plotly)
    values["modules"] = assets.modules(
        "js/main.js", "js/app/engine.js", "js/features/site/engine-progress.js"
    )
    policy = pages.policy(values["import_map"], chooser) + " 'wasm-unsafe-eval'"
    return render_template("site.html", **values, versions=versions, chooser=chooser, policy=policy).encode()
