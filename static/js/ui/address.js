/** The page's own address. */

export const isEmbedded = window !== window.top;

/** Change the address without a reload. @param {(url: URL) => void} edit */
export function readdress(edit) {
  const url = new URL(location.href);
  edit(url);
  history.replaceState(history.state, "", url);
}

/** @typedef {{link?: string, moment?: string}} Entry What is noted in this entry of the browser's history. */

/** @returns {Entry} */
export const entry = () => history.state ?? {};

/** @param {Entry} notes */
export function noteInEntry(notes) {
  history.replaceState({ ...entry(), ...notes }, "");
}
