"""Shows a handout: inside the notebook if there is one, and otherwise in the browser."""

import sys
import tempfile
import webbrowser
from html import escape
from pathlib import Path

from ..catalogue import say

# The frame isolates the handout's styles, script and keys from the notebook's. An untrusted notebook
# drops the frame and shows the text inside it.
FRAME = (
    '<iframe title="{title}" sandbox="allow-scripts" style="width: 100%; max-width: 960px; height: 480px; '
    'border: 0" srcdoc="{page}">{untrusted}</iframe>'
)


def show(page: str, plain_text: str) -> None:
    """`plain_text` is shown in place of the page where HTML cannot be."""
    ipython = sys.modules.get("IPython")
    has_kernel = ipython and hasattr(ipython.get_ipython(), "kernel")  # IPython in a terminal has none
    if ipython and has_kernel and "spyder_kernels" not in sys.modules:  # Spyder's console draws no HTML
        # Nor does qtconsole, but a kernel cannot tell that from a notebook.
        plain_text += "\n" + say("handout.no_html")
        frame = FRAME.format(title=say("page.title"), page=escape(page), untrusted=say("handout.untrusted"))
        ipython.display.display({"text/html": frame, "text/plain": plain_text}, raw=True)
        return
    # The file stays, because the browser may read it after Python has ended.
    with tempfile.NamedTemporaryFile(prefix="perceptron-", suffix=".html", delete=False) as file:
        file.write(page.encode())
    if not webbrowser.open(Path(file.name).as_uri()):
        print(say("handout.no_browser", path=file.name))
