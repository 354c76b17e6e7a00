import { pathToFileURL } from "node:url";
import { WEB } from "../tools/paths.ts";

export const PAGE = pathToFileURL(`${WEB}/index.html`).href;
