import { resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const BUILD = process.env.TYCHE_BUILD ?? `${ROOT}/build`;
export const WEB = `${BUILD}/web`;
