/** Which page of the Proof tab is open: its outline, or one step. Slides keep it with their moment. */
import { slice } from "./store.js";

export const PROOF_PAGES = ["outline", "shadow", "length", "cosine", "bound"];

export const [proofTab, changeProofTab] = slice({ page: "outline" });
