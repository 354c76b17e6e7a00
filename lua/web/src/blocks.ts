// The data that the page carries. tools/blocks.ts writes it.

export function block(name: "game" | "engine" | "own-icons" | "icons"): string {
  return document.getElementById(`tyche-${name}`)?.textContent ?? "";
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
