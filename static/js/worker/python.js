/**
 * The Web Worker that runs the Python service under Pyodide. Its first message says what to load, and each later
 * one is a request. It posts `{loaded}` bytes as they arrive, then `{isReady}`, then a `{reply}` to each request.
 * After a `{failure}` it is of no more use.
 */
/** @import {Site} from "../ui/boot.js" */

const GLUE = `
import site
from js import isCancelled, unpackLate
from perceptron import deadline
from perceptron.service.late_imports import LateImports
from perceptron.service.worker import answer, warm_up

LateImports(site.getsitepackages()[0], unpackLate).install()
warm_up()


def take(route, language, text, file=None):
    deadline.is_cancelled.set(isCancelled)
    return answer(route, language, text, file and file.to_bytes())


take
`;

const LOOK_EVERY = 250; // ms, at whether the request under way is still wanted

const plainFetch = fetch.bind(self);
let loaded = 0;
let lateDownloads = 0;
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

/** The content of a gzipped file. @param {URL} url */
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
  return new Response(response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Python's `import` cannot wait for a promise, so this request blocks the worker. @param {URL} url */
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    if (request.status !== 200) throw new Error(`${request.status} ${url}`);
  } catch (error) {
    postMessage({ failure: String(error), isDownload: true }); // a module is half imported, so Python must start again
    throw error;
  }
  lateDownloads++;
  return request.response;
}

/** Its modules are named .js, since not every host serves .mjs as a script. @param {string} indexURL @param {object} env */
async function startPyodide(indexURL, env) {
  const [loader, runtime] = await Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
  return loader.loadPyodide({ indexURL, env, createPyodideModule: runtime.default });
}

/** @param {Site["worker"] & {page: string}} site */
async function load({ page, pyodide: home, files, environment }) {
  const indexURL = new URL(home, page).href;
  const contents = new Map(Object.entries(files).map(([name, address]) => [name, download(new URL(address, page))]));
  // Pyodide would fetch its own files uncompressed and with no progress, and would wait for ever if one failed.
  self.fetch = async (url) =>
    new Response(await contents.get(String(url).slice(indexURL.length)), {
      headers: { "Content-Type": "application/wasm" },
    });
  const [pyodide] = await Promise.all([startPyodide(indexURL, environment), ...contents.values()]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  /** @param {ArrayBuffer | undefined} archive */
  const unpack = (archive) => pyodide.unpackArchive(archive, "zip", { extractDir });
  unpack(await contents.get("packages.zip"));
  Object.assign(self, { unpackLate: (/** @type {string} */ address) => unpack(downloadNow(new URL(address, page))) });
  answer = pyodide.runPython(GLUE);
  contents.clear();
  return { isReady: true };
}

/** @param {any} message @returns {Promise<object>} */
async function take(message) {
  if (!answer) return load(message);
  const { route, language, text, file, ticket } = message;
  current = { ticket, looked: performance.now() };
  const [content, downloadsBefore] = [await file?.arrayBuffer(), lateDownloads];
  const reply = answer(route, language, text, content);
  // On a slow line, the downloads may have used up the request's time.
  const wasHeldUp = lateDownloads > downloadsBefore && JSON.parse(reply).error?.code === "too_slow";
  return wasHeldUp ? take(message) : { reply };
}

self.onmessage = ({ data }) => take(data).then((message) => postMessage(message), fail);
