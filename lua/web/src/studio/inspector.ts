// Loads the mod after each pause in typing, in an engine that is replaced if the mod keeps it waiting.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Engine, type Files } from "../engine/engine";
import { messageOf } from "../message";
import type { GalleryData } from "../play/gallery";
import type { Mod } from "./library";
import { mirror } from "./workspace";

const PAUSE_MS = 200;
const PATIENCE_MS = 600;

export interface Diagnostic {
  severity: "error" | "warning";
  file?: string;
  line?: number;
  message: string;
}

export interface Setting {
  id: string;
  default: string | number | boolean;
  min?: number;
  max?: number;
}

export interface Loaded {
  id: string;
  cards: GalleryData;
  more_cards: number;
  worlds: { id: string; name: string; own: boolean }[];
  settings: Setting[];
}

interface Report {
  diagnostics: Diagnostic[];
  loaded?: Loaded;
}

export interface Inspection {
  diagnostics: Diagnostic[];
  /** The latest version that loaded, with its files. */
  good?: Loaded & { files: Files; base: boolean };
  /** Whether that is the one which was inspected last. */
  loads: boolean;
  /** The files that were inspected last. */
  files?: Files;
}

export class Inspector {
  engine = new Engine();
  /** When the engine began the load that it is busy with. */
  private busySince?: number;

  async inspect(name: string, base: boolean, files: Files): Promise<Report> {
    if (performance.now() - (this.busySince ?? Infinity) > PATIENCE_MS) this.replace();
    const { engine } = this;
    try {
      await mirror(engine, files);
      this.busySince = performance.now();
      const report = await engine.call<Report>("tyche.web.studio", "inspect", name, base);
      this.busySince = undefined;
      return report;
    } catch (cause) {
      if (engine === this.engine) this.replace();
      return { diagnostics: [{ severity: "error", message: messageOf(cause) }] };
    }
  }

  private replace(): void {
    this.engine.stop();
    this.engine = new Engine();
    this.busySince = undefined;
  }
}

export function useInspection({ name, base }: Mod, files: Files): [Inspection, Inspector] {
  const inspector = useMemo(() => new Inspector(), []);
  const [inspection, setInspection] = useState<Inspection>({ diagnostics: [], loads: false });
  useEffect(() => () => inspector.engine.stop(), [inspector]);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      void inspector.inspect(name, base, files).then(({ diagnostics, loaded }) => {
        if (!wanted) return;
        setInspection(({ good }) => ({
          diagnostics,
          files,
          loads: Boolean(loaded),
          good: loaded ? { ...loaded, files, base } : good,
        }));
      });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [inspector, name, base, files]);
  return [inspection, inspector];
}
