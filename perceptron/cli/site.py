"""`perceptron site`: write the static site, and say how to look at it."""

import argparse
from pathlib import Path

from ..errors import refuse
from ..site import build


def site(options: argparse.Namespace) -> None:
    try:
        size = build(Path(options.folder))
    except OSError as error:
        raise refuse("site_not_written", reason=error) from None
    print(
        f"Wrote the site, {size / 1e6:.0f} MB, to {options.folder}. Any static host can serve it. To try it:"
    )
    # Not on the server's port, where the browser would go on showing its offline copy of the site.
    print(f'  python -m http.server 8123 --bind 127.0.0.1 --directory "{options.folder}"')
