/** The page's own address. */

export const isEmbedded = window !== window.top;

/** Change the address without a reload. @param {(url: URL) => void} edit */
export function readdress(edit) {
  const url = new URL(location.href);
  edit(url);
  history.replaceState(null, "", url);
}
