// What all that draws cards stands on: the styles, the engine and the tooltip.

import { createContext, type ComponentChildren, type JSX } from "preact";
import { useCallback, useContext, useMemo, useRef } from "preact/hooks";
import type { Engine } from "../../engine/engine";
import { call } from "../engine";
import { useResult } from "../store";
import { Tooltip } from "./tooltip";
import "./surface.css";

interface Source {
  engine: Engine;
  images: Map<string, Promise<string | undefined>>;
}

const SourceContext = createContext<Source | undefined>(undefined);

export function useSource(): Source {
  const source = useContext(SourceContext);
  if (!source) throw new Error("cards must be drawn inside a Surface");
  return source;
}

/** What a function of lua/tyche/web/play.lua gives. It is asked again whenever the Surface's `version` changes. */
export function useData<Result>(name: string, ...values: unknown[]): { result?: Result; error?: string } {
  const source = useSource();
  const key = JSON.stringify(values);
  return useResult(
    useCallback(() => call<Result>(source.engine, name, ...(JSON.parse(key) as unknown[])), [source, name, key]),
  );
}

interface SurfaceProps {
  engine: Engine;
  /** Anything that changes when the mods' files may have. */
  version: unknown;
  class: string;
  children: ComponentChildren;
}

export function Surface({ engine, version, class: name, children }: SurfaceProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const source = useMemo(() => ({ engine, version, images: new Map() }), [engine, version]);
  return (
    <SourceContext.Provider value={source}>
      <div class={`tyche ${name}`} ref={root}>
        {children}
        <Tooltip root={root} />
      </div>
    </SourceContext.Provider>
  );
}
