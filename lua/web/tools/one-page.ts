// Joins the bundle and the data into one file, which runs from anywhere and may run no other script.

import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { blocks } from "./blocks.ts";

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E" +
  "%3Cpath d='M8 0l6 8-6 8-6-8z' fill='%23e0a93b'/%3E%3C/svg%3E";

function page(code: string, style: string): string {
  // Either of these would change where the browser takes the script to end.
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "font-src data:",
    "media-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const data = Object.entries(blocks()).map(
    ([name, text]) => `<script type="text/plain" id="tyche-${name}">${text}</script>`,
  );
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tyche</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
</head>
<body>
<div id="app"></div>
<noscript>This game needs JavaScript.</noscript>
${data.join("\n")}
<script>${script}</script>
</body>
</html>
`;
}

export function onePage(): Plugin {
  return {
    name: "one-page",
    enforce: "post",
    generateBundle(_, bundle) {
      let code = "";
      let style = "";
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === "chunk") code += file.code;
        else if (name.endsWith(".css")) style += file.source.toString();
        Reflect.deleteProperty(bundle, name);
      }
      this.emitFile({ type: "asset", fileName: "index.html", source: page(code, style) });
    },
  };
}
