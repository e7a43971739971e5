/** Text as it travels in a link. The "deflate" format has a checksum, so a damaged link never opens as another scene. */

/** Compressed, in base64url. Null if that would be longer than `longest`. @param {string} text @param {number} longest */
export async function toLinkCode(text, longest) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (bytes.length * 4 > longest * 3) return null;
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Rejects if the code is damaged. @param {string} code */
export async function fromLinkCode(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

/** The value in a short link's `name=value`: null, a boolean, a number, or else the text. @param {string} text */
export function linkValue(text) {
  if (["null", "true", "false"].includes(text)) return JSON.parse(text);
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}
