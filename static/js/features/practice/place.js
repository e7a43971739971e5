/** Which exercise of which set: in a link, and as this browser remembers it. */
/** @import {Place} from "./types.js" */
import { t } from "../../ui/catalogue.js";

export const KINDS = ["mix", "wrong", "update", "run", "bound", "pocket", "build"];
const KEY = "perceptron-lab.practice";

/** @returns {Place} */
export const newSet = (kind = "mix") => ({ seed: 1000 + Math.floor(Math.random() * 9000), kind, n: 1 });

/** @param {Place} place */
export const fragmentOf = ({ seed, kind, n }) => `practice=${seed}${kind === "mix" ? "" : `&kind=${kind}`}&n=${n}`;

/** @param {URLSearchParams} link @returns {Place} */
export function placeIn(link) {
  const { practice: seed, kind = "mix", n = "1", ...unknown } = Object.fromEntries(link);
  const isSound = /^\d{1,15}$/.test(seed) && /^[1-9]\d{0,14}$/.test(n) && KINDS.includes(kind);
  if (!isSound || Object.keys(unknown).length) throw new Error(t("practice.bad_link"));
  return { seed: Number(seed), kind, n: Number(n) };
}

/** @param {Place} place */
export function remember(place) {
  try {
    localStorage.setItem(KEY, fragmentOf(place));
  } catch {} // the browser is set to refuse storage
}

export function remembered() {
  try {
    return placeIn(new URLSearchParams(localStorage.getItem(KEY) ?? ""));
  } catch {
    return null; // there is none, or the browser refuses storage
  }
}
