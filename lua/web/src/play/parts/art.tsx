import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Engine } from "../../engine/engine";
import { iconPath } from "../../icons";
import type { Look } from "../data";
import { useResult } from "../store";
import { useSource } from "./surface";

export function Icon({ name, spare }: { name: string; spare?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={iconPath(name) ?? iconPath(spare ?? "")} />
    </svg>
  );
}

/** The style that gives an element, and all within it, a look's hue. */
export function hue(look: Look): Record<string, string> {
  return { "--hue": look.color };
}

// An <img> runs no script. Opened in a tab of its own, a data: address has no origin, where a blob: has the page's.
async function addressOf(engine: Engine, path: string): Promise<string> {
  const bytes = await engine.read(path);
  const type = /\.svg$/i.test(path) ? "image/svg+xml" : "image/png";
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([bytes.slice()], { type }));
  });
}

function Picture({ path, otherwise }: { path: string; otherwise: JSX.Element }): JSX.Element {
  const { engine, images } = useSource();
  const [broken, setBroken] = useState<string>();
  const { result } = useResult(
    useCallback(async () => {
      if (!images.has(path)) images.set(path, addressOf(engine, path));
      return images.get(path);
    }, [engine, images, path]),
  );
  if (!result || result === broken) return otherwise;
  return <img class="picture" src={result} alt="" draggable={false} onError={() => setBroken(result)} />;
}

/** A look's image, or its icon if it has none that can be shown. */
export function Art({ look }: { look: Look }): JSX.Element {
  const icon = <Icon name={look.icon} spare={look.spare} />;
  return look.image ? <Picture path={look.image} otherwise={icon} /> : icon;
}

export function Medal({ look }: { look: Look }): JSX.Element {
  return (
    <span class="medal" style={hue(look)}>
      <Art look={look} />
    </span>
  );
}
