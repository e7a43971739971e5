"""`perceptron site`: write the static site, and with --serve show it."""

import argparse
import signal
from contextlib import suppress
from pathlib import Path

from ..errors import refuse
from ..site import build
from ..site.preview import Preview


def site(options: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up after `kill` as after Ctrl-C
    try:
        size = build(Path(options.folder))
    except OSError as error:
        raise refuse("site_not_written", reason=error) from None
    print(f"Wrote the site, {size / 1e6:.0f} MB, to {options.folder}. Any static host can serve it.")
    if not options.serve:
        print("To try it on this computer, run the command again with --serve.")
        return
    with Preview(Path(options.folder), options.port) as preview, suppress(KeyboardInterrupt):
        print(f"It is at {preview.url}  (Ctrl-C stops it)", flush=True)
        preview.serve_forever()
