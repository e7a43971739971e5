"""`perceptron site`: the whole product as plain files, with the service running in the browser."""

import json
from hashlib import sha256
from pathlib import Path

from ..service.messages import Json
from ..web import assets, create_app, pages
from . import downloads, engine, folder, index, licences, replies
from .folder import Files


def build(target: Path) -> int:
    """Write the site into `target`, and return its size in bytes."""
    folder.replaceable_names(target)  # refuse an unsuitable folder before the downloads
    files = _files(downloads.pyodide(), downloads.wheels())
    folder.write(target, files)
    return sum(map(len, files.values()))


def _files(pyodide: Path, wheels: list[Path]) -> Files:
    """The site's files. Those in folders have a version or a hash in their path, for caching."""
    with create_app().test_request_context():
        static, plotly = assets.address().lstrip("/"), f"plotly-{pages.PLOTLY_VERSION}.min.js"
        files = {static + name: content for name, content in assets.contents().items()}
        files[plotly] = pages.plotly_script()
        engine_files, worker = engine.files(pyodide, wheels)
        reply_files, addresses = replies.files()
        files |= engine_files | reply_files
        site: Json = {"worker": worker, "build": ""}
        # The build's name is a hash of the page and the files' paths, and then goes into the page.
        page_without_name = index.page(static, plotly, site, addresses)
        site["build"] = sha256(page_without_name + " ".join(files).encode()).hexdigest()[:12]
        files["index.html"] = index.page(static, plotly, site, addresses)
    offline_list = json.dumps({"build": site["build"], "files": list(files)}).encode()
    service_worker = files[f"{static}service-worker.js"]
    return files | {
        "service-worker.js": service_worker.replace(b'{ build: "", files: [] }', offline_list),
        "build.json": json.dumps({"build": site["build"]}).encode(),  # which open tabs compare with their own
        "licences.txt": licences.text(wheels).encode(),
        ".nojekyll": b"",  # GitHub Pages then publishes the files as they are
    }
