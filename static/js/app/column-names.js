/** What the page calls the features of a file. */
/** @import {Source} from "./types.js" */
import { t } from "../ui/catalogue.js";

/** One without a header goes by its column in the file. LIBSVM's have no column, and keep their indexes. @param {Source} source */
export function namesInFile({ columns, layout }) {
  const { label = null, header = null, features = [] } = { ...layout };
  return columns.map((name, i) =>
    label === null || header?.[features[i]] ? name : t("data.column", { n: features[i] + 1 }),
  );
}
