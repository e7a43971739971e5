import assert from "node:assert/strict";
import { test } from "node:test";
import { LatestRequest, loadOnce } from "../../static/js/ui/async.js";

test("a replaced request is aborted, and neither its reply nor its failure is reported", async () => {
  const [latest, signals, heard] = [new LatestRequest(), [], []];
  const hear = (outcome) => heard.push(outcome);
  function send(reply) {
    const request = (signal) => {
      signals.push(signal);
      return reply;
    };
    return latest.run(request, hear, hear);
  }
  const slow = new Promise((resolve) => setTimeout(resolve, 0, "slow"));
  await Promise.all([send(slow), send(Promise.reject("failed")), send(Promise.resolve("newest"))]);
  assert.deepEqual(heard, ["newest"]);
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true, true, false],
  );
});

test("the latest request's failure reaches the caller", async () => {
  await assert.rejects(
    new LatestRequest().run(() => Promise.reject(new Error("down")), assert.fail),
    /down/,
  );
});

test("a download is repeated only after a failure", async () => {
  let tries = 0;
  const load = loadOnce(async () => {
    if (++tries === 1) throw new Error("down");
    return tries;
  });
  await assert.rejects(load(), /down/);
  assert.deepEqual(await Promise.all([load(), load()]), [2, 2]);
});
