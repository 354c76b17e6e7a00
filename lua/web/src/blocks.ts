// The data that the page carries. tools/blocks.ts writes it.

export function block(name: "game" | "engine" | "examples" | "own-icons" | "icons" | "notices"): string {
  return document.getElementById(`tyche-${name}`)?.textContent ?? "";
}
