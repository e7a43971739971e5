/** The page's own address. */

export const isEmbedded = window !== window.top;

/** Change the address without a reload. @param {(url: URL) => void} edit */
export function editAddress(edit) {
  const url = new URL(location.href);
  edit(url);
  history.replaceState(history.state, "", url);
}

/** @typedef {{link?: string, moment?: string}} Entry What is noted in this entry of the browser's history. */

/** @returns {Entry} */
export const historyEntry = () => history.state ?? {};

/** @param {Entry} notes */
export function noteInHistory(notes) {
  history.replaceState({ ...historyEntry(), ...notes }, "");
}

/** A link taken from a sentence may bring the full stop or bracket after it. No fragment ends in one, but a code may end in - or _. */
export function dropTrailingPunctuation() {
  try {
    const tail = /(?:(?![-_])[\p{P}\s>])+$/u.exec(decodeURIComponent(location.hash.slice(1)));
    if (tail)
      editAddress((url) => Object.assign(url, { hash: decodeURIComponent(url.hash).slice(0, -tail[0].length) }));
  } catch {} // a stray %, which the link's reader will report
}
