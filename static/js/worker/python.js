/**
 * The Web Worker that runs the Python service under Pyodide. Its first message says what to load, and each later
 * one is a request. It posts `{loaded}` bytes as they arrive, then `{isReady}`, then a `{reply}` to each request.
 * After a `{failure}` it is of no more use.
 */

const GLUE = `
from js import isCancelled
from perceptron import deadline
from perceptron.service.worker import answer

# Whatever is imported on first use is imported now, and not at the first click.
for route in ["run", "analysis"]:
    answer(route, "en", '{"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}')


def take(route, language, text, file=None):
    deadline.is_cancelled.set(isCancelled)
    return answer(route, language, text, file and file.to_bytes())


take
`;

const LOOK_EVERY = 250; // ms, at whether the request under way is still wanted

const plainFetch = fetch.bind(self);
let loaded = 0;
/** @type {((route: string, language: string, text: string, file?: ArrayBuffer) => string) | undefined} */
let answer;

let current = { ticket: "", looked: 0 };

/** The page revokes a request's ticket to cancel it. Shared memory would do too, but needs special headers. */
function isCancelled() {
  if (!current.ticket || performance.now() < current.looked + LOOK_EVERY) return false;
  const look = new XMLHttpRequest();
  look.open("GET", current.ticket, false);
  try {
    look.send();
  } catch {
    return true;
  }
  current.looked = performance.now();
  return false;
}
Object.assign(self, { isCancelled });

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: String(error) });

/** @param {RequestInfo | URL} url */
async function download(url) {
  const response = await plainFetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      loaded += chunk.length;
      postMessage({ loaded });
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

// Pyodide fetches its own files. It reports no progress, waits for ever if one fails, and needs
// its WebAssembly to come with a type that not every host gives.
self.fetch = (url) => {
  const content = download(url);
  content.catch(fail);
  return content.then((bytes) => new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
};

/** Its modules are named .js, since not every host serves .mjs as a script. @param {string} indexURL */
async function startPyodide(indexURL) {
  const [loader, runtime] = await Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
  return loader.loadPyodide({ indexURL, createPyodideModule: runtime.default });
}

/** @param {{pyodide: string, wheels: string[]}} addresses */
async function load({ pyodide: indexURL, wheels }) {
  const [pyodide, ...archives] = await Promise.all([startPyodide(indexURL), ...wheels.map(download)]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  answer = await pyodide.runPythonAsync(GLUE);
  return { isReady: true };
}

/** @param {any} message */
async function take(message) {
  if (!answer) return load(message);
  const { route, language, text, file, ticket } = message;
  current = { ticket, looked: performance.now() };
  return { reply: answer(route, language, text, await file?.arrayBuffer()) };
}

self.onmessage = ({ data }) => take(data).then((message) => postMessage(message), fail);
