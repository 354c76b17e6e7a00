// A mod's pictures and sounds, as addresses that an <img> or an <audio> can take.

import type { Engine } from "../engine/engine";

/** A browser tells the other formats of a kind by their content. */
function typeOf(path: string): string {
  if (/\.svg$/i.test(path)) return "image/svg+xml";
  return /\.(png|jpe?g|gif|webp)$/i.test(path) ? "image/png" : `audio/${/\w+$/.exec(path)?.[0].toLowerCase()}`;
}

export class Media {
  private readonly addresses = new Map<string, Promise<string>>();

  constructor(private readonly engine: Engine) {}

  address(path: string): Promise<string> {
    const address = this.addresses.get(path) ?? this.read(path);
    this.addresses.set(path, address);
    return address;
  }

  // Neither element runs a script. Opened in a tab of its own, a data: address has no origin, where a blob: has the page's.
  private async read(path: string): Promise<string> {
    const bytes = await this.engine.read(path);
    return new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.readAsDataURL(new Blob([bytes.slice()], { type: typeOf(path) }));
    });
  }
}
