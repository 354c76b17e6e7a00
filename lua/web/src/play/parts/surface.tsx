// What all that draws cards stands on: the styles, the engine and the tooltip.

import { createContext, type ComponentChildren, type JSX } from "preact";
import { useCallback, useContext, useEffect, useMemo, useRef } from "preact/hooks";
import type { Engine, ResultOf } from "../../engine/engine";
import { call, type Call, type Given } from "../api";
import { Media } from "../media";
import { playMusic } from "../sound";
import { useResult } from "../store";
import { dropRepeats } from "./repeats";
import { Tooltip } from "./tooltip";
import "./surface.css";

interface Source {
  engine: Engine;
  media: Media;
}

const SourceContext = createContext<Source | undefined>(undefined);

export function useSource(): Source {
  const source = useContext(SourceContext);
  if (!source) throw new Error("cards must be drawn inside a Surface");
  return source;
}

/** What the engine answers. It is asked again whenever the Surface's `version` changes. */
export function useData<Name extends Call>(
  name: Name,
  ...params: Given<Name>
): { result?: ResultOf<Name>; error?: string } {
  const source = useSource();
  const key = JSON.stringify(params);
  return useResult(
    useCallback(() => call(source.engine, name, ...(JSON.parse(key) as Given<Name>)), [source, name, key]),
  );
}

/** Plays a mod's file for as long as the component names it. */
export function useMusic(path?: string): void {
  const { media } = useSource();
  useEffect(() => (path ? playMusic(media, path) : undefined), [media, path]);
}

interface SurfaceProps {
  engine: Engine;
  /** Anything that changes when the mods' files may have. */
  files: unknown;
  /** Anything that changes when the engine's answers may have. */
  version?: unknown;
  class: string;
  style?: Record<string, string | undefined>;
  children: ComponentChildren;
}

export function Surface({ engine, files, version, class: name, style, children }: SurfaceProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const { media } = useMemo(() => ({ files, media: new Media(engine) }), [engine, files]);
  const source = useMemo(() => ({ engine, version, media }), [engine, version, media]);
  const repeats = useMemo(dropRepeats, []);
  return (
    <SourceContext.Provider value={source}>
      <div class={`tyche ${name}`} style={style} ref={root} {...repeats}>
        {children}
        <Tooltip root={root} />
      </div>
    </SourceContext.Provider>
  );
}
