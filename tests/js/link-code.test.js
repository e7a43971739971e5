import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { fromLinkCode, linkValue, toLinkCode } from "../../static/js/math/link-code.js";

const TEXT = '{"columns":["长","width"]}';

test("a code is zlib in base64url, and comes back whole", async () => {
  const code = await toLinkCode(TEXT, 100);
  assert.match(code, /^[\w-]+$/);
  assert.deepEqual([inflateSync(Buffer.from(code, "base64url")).toString(), await fromLinkCode(code)], [TEXT, TEXT]);
});

test("there is no code past the limit", async () => assert.equal(await toLinkCode(TEXT, 20), null));

test("a code that is cut short is refused", async () =>
  assert.rejects(fromLinkCode((await toLinkCode(TEXT, 100)).slice(0, -4))));

test("a short link's values take their types", () => {
  assert.deepEqual(["-0.5", "false", "true", "pocket", ""].map(linkValue), [-0.5, false, true, "pocket", ""]);
});
