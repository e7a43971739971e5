/** Two rules for work that takes time: only the latest request counts, and a download happens once. */

/** @param {unknown} error @returns {never} */
function rethrow(error) {
  throw error;
}

/** A series of requests in which each one cancels the one before, so that a slow reply never overwrites a newer one. */
export class LatestRequest {
  /** @type {AbortController | null} */
  pending = null;

  cancel() {
    this.pending?.abort();
    this.pending = null;
  }

  /**
   * Gives what `onReply` or `onFailure` returns. If the request is cancelled or replaced first, neither is called.
   * @template Reply, Result
   * @param {(signal: AbortSignal) => Promise<Reply>} request
   * @param {(reply: Reply) => Result} onReply
   * @param {(error: unknown) => void} onFailure
   */
  async run(request, onReply, onFailure = rethrow) {
    this.cancel();
    const controller = new AbortController();
    this.pending = controller;
    const [outcome] = await Promise.allSettled([request(controller.signal)]);
    if (this.pending !== controller) return undefined;
    this.pending = null;
    if (outcome.status === "fulfilled") return onReply(outcome.value);
    onFailure(outcome.reason);
    return undefined;
  }
}

/** Every call shares one result. After a failure, the next call tries again. @template T @param {() => Promise<T>} load */
export function loadOnce(load) {
  /** @type {Promise<T> | null} */
  let loading = null;
  return () => {
    loading ??= load().catch((error) => {
      loading = null;
      throw error;
    });
    return loading;
  };
}
