/** Which of package.json's browsers lack a feature, by MDN's compatibility data. */
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
export const data = require("@mdn/browser-compat-data");
const OLDEST = require("../../package.json").browserslist.map((query) => query.split(" >= "));

const isAtMost = (version, oldest) => version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/** `prefixed` says whether the source also has the feature under a prefix such as -webkit-. */
export function lacking(feature, prefixed = () => false) {
  const support = feature?.__compat?.support ?? {};
  const serves = (oldest, { version_added, version_removed, flags, prefix, alternative_name }) =>
    version_added &&
    isAtMost(version_added, oldest) &&
    !(version_removed && isAtMost(version_removed, oldest)) &&
    !(flags || alternative_name) &&
    (!prefix || prefixed(prefix));
  return OLDEST.filter(
    ([browser, oldest]) => support[browser] && ![support[browser]].flat().some((one) => serves(oldest, one)),
  ).map((browser) => browser.join(" "));
}
