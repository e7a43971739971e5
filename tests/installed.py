"""Uses an installed `perceptron` command from another folder. .ci/wheel runs this."""

import json
import subprocess
import sys
from pathlib import Path

from .browser.lab import Lab
from .chromium import chromium
from .server import QUIET, serving


def check(command, folder):
    Path(folder, "points.csv").write_text("a,b,label\n3,3,1\n4,3,1\n1,1,-1\n")
    printed = subprocess.check_output([command, "train", "points.csv", "--json"], cwd=folder)
    assert json.loads(printed)["answer"] == [-3, 1, 1]
    with serving(command, *QUIET, cwd=folder) as (url, _), chromium() as browser:
        page, missing = browser.new_page(), []
        page.on("response", lambda response: response.ok or missing.append(response.url))
        lab = Lab(page, f"{url}?lang=zh#scene=li-hang")
        lab.press("到结尾")
        assert (lab.position(), len(lab.drawn("circles")), missing) == ((7, 7), 2, [])
    print("The installed command trains on a file and serves the page.")


if __name__ == "__main__":
    check(*sys.argv[1:])
