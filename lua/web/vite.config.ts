import { defineConfig } from "vite";
import { messages } from "./tools/messages.ts";
import { onePage } from "./tools/one-page.ts";
import { WEB } from "./tools/paths.ts";

export default defineConfig({
  plugins: [onePage()],
  define: { PAGE_MESSAGES: JSON.stringify(messages()), "import.meta": "{}" },
  resolve: { alias: { "tyche-wasm": `${WEB}/engine/tyche.js` } },
  // A page opened from a file can start only a classic worker.
  worker: { format: "iife" },
  build: {
    outDir: WEB,
    emptyOutDir: false,
    cssCodeSplit: false,
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: { input: "src/main.tsx", checks: { pluginTimings: false }, output: { format: "iife" } },
  },
});
