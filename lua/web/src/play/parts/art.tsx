import type { JSX } from "preact";
import { useCallback, useId, useState } from "preact/hooks";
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

/** An icon as a painted figure: outlined, and lit from above in its hue. */
function Painted({ name, spare }: { name: string; spare: string }): JSX.Element {
  const id = useId();
  return (
    <svg class="icon painted" viewBox="-12 -12 536 536" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <linearGradient id={id} x1="0.3" x2="0.6" y2="1">
        <stop offset="0.05" />
        <stop offset="0.5" />
        <stop offset="1" />
      </linearGradient>
      <path d={iconPath(name) ?? iconPath(spare)} fill={`url(#${id})`} />
    </svg>
  );
}

/** The style that gives an element, and all within it, a look's hue. */
export function hue(look: Pick<Look, "color">): Record<string, string> {
  return { "--hue": look.color };
}

function Picture({ path, otherwise }: { path: string; otherwise: JSX.Element }): JSX.Element {
  const { media } = useSource();
  const [broken, setBroken] = useState<string>();
  const { result } = useResult(useCallback(() => media.address(path), [media, path]));
  if (!result || result === broken) return otherwise;
  return <img class="picture" src={result} alt="" draggable={false} onError={() => setBroken(result)} />;
}

/** A look's image, or its icon if it has none that can be shown. */
export function Art({ look, painted }: { look: Look; painted?: boolean }): JSX.Element {
  const Drawn = painted ? Painted : Icon;
  const icon = <Drawn name={look.icon} spare={look.spare} />;
  return look.image && !look.backdrop ? <Picture path={look.image} otherwise={icon} /> : icon;
}

export function Medal({ look }: { look: Look }): JSX.Element {
  return (
    <span class="medal" style={hue(look)}>
      <Art look={look} />
    </span>
  );
}
