"""One warm Web Worker for all the tests of a site, since Pyodide takes seconds to start.

Each test's page is the site's own, with its own transport, prebuilt replies and queue. Only its `Worker` is a
stand-in, which posts each message to the host. That hands it to the real worker, in a page kept open.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from ..chromium import chromium
from .static_host import Files, Host

# It posts to api/<route>, so that a test can hold or drop a request in the same way on both transports.
STAND_IN = """
delete Navigator.prototype.serviceWorker; // as on plain http
window.Worker = class {
  async postMessage({ file, ticket, ...request }) {
    if (!request.route) return setTimeout(() => this.onmessage({ data: { isReady: true } }));
    const body = JSON.stringify({ ...request, file: file && [...new Uint8Array(await file.arrayBuffer())] });
    const data = await fetch(`api/${request.route}`, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ reply: '{"error": {"message": "The relay does not answer."}}' }));
    this.onmessage({ data });
  }
  terminate() {}
};
"""

CATCH_THE_WORKER = """
delete Navigator.prototype.serviceWorker;
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.worker = this;
    this.addEventListener("message", ({ data }) => data.loaded || (window.outcome ??= data));
  }
};
"""

RELAY = """(body) => new Promise((resolve) => {
  const { file, ...request } = JSON.parse(body);
  worker.onmessage = ({ data }) => resolve(JSON.stringify(data));
  worker.postMessage({ ...request, file: file && new Blob([new Uint8Array(file)]) });
})"""


@contextmanager
def shared_worker(folder):
    """Serves the site in `folder`, and gives its address."""

    class Relay(Files):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            reply = keeper.submit(page.evaluate, RELAY, body).result().encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    def warm_up():
        page = held.enter_context(chromium()).new_page()
        page.add_init_script(CATCH_THE_WORKER)
        page.goto(host.url)
        assert page.wait_for_function("() => window.outcome", timeout=180_000).json_value() == {
            "isReady": True
        }
        return page

    held = ExitStack()
    # Playwright's objects belong to the thread that made them.
    with Host(folder, Relay) as host, ThreadPoolExecutor(1) as keeper:
        try:
            page = keeper.submit(warm_up).result()
            yield host.url
        finally:
            keeper.submit(held.close).result()
