/**
 * The browser's storage, which may be refused or full. Then nothing is found in it, and `set` says that it failed.
 * An embedded page uses none, since a course page that embeds two labs would have them share it.
 */
import { isEmbedded } from "./address.js";

/** @param {"localStorage" | "sessionStorage"} kind */
function storage(kind) {
  /** @template T @param {(area: Storage) => T} use */
  function tryTo(use) {
    try {
      return isEmbedded ? null : use(window[kind]);
    } catch {
      return null;
    }
  }
  return {
    keys: () => tryTo(Object.keys) ?? [],
    /** @param {string} key */
    get: (key) => tryTo((area) => area.getItem(key)),
    /** @param {string} key @param {string} text */
    set: (key, text) => tryTo((area) => area.setItem(key, text)) !== null,
    /** @param {string} key */
    remove: (key) => tryTo((area) => area.removeItem(key)),
  };
}

/** Shared by all tabs, and kept when they close. */
export const sharedStorage = storage("localStorage");

/** This tab's own. It lasts through a reload. */
export const tabStorage = storage("sessionStorage");
