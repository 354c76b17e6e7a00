// The data that the page carries. tools/blocks.ts writes it.

export function block(name: "game" | "engine" | "own-icons" | "icons"): string {
  return document.getElementById(`tyche-${name}`)?.textContent ?? "";
}
