// Loads the mod after each pause in typing, in an engine that is replaced if the mod keeps it waiting.

import { useEffect, useState } from "preact/hooks";
import { Engine, type Files } from "../engine/engine";
import { messageOf } from "../message";
import type { Diagnostic, LoadedMod as Loaded, Report, Setting } from "../play/data";
import type { Mod } from "./library";
import { mirror } from "./workspace";

const PAUSE_MS = 200;
const PATIENCE_MS = 600;

export type { Diagnostic, Loaded, Setting };

export interface Inspection {
  diagnostics: Diagnostic[];
  printed: string[];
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

  async inspect(name: string, base: boolean, files: Files): Promise<Report & { printed: string[] }> {
    if (performance.now() - (this.busySince ?? Infinity) > PATIENCE_MS) this.replace();
    const { engine } = this;
    const printed: string[] = [];
    try {
      await mirror(engine, files);
      await engine.request("studio.open", { folder: name }); // after any earlier load, whose lines are not this one's
      engine.onPrint = ({ line }) => printed.push(line);
      this.busySince = performance.now();
      const report = await engine.request("studio.inspect", { folder: name, base });
      this.busySince = undefined;
      return { ...report, printed: [...printed] };
    } catch (cause) {
      if (engine === this.engine) this.replace();
      return { diagnostics: [{ severity: "error", message: messageOf(cause) }], printed };
    }
  }

  private replace(): void {
    this.engine.stop();
    this.engine = new Engine();
    this.busySince = undefined;
  }
}

/** The benches share one inspector, which works for the one that is open. */
export function useInspection(inspector: Inspector, { name, base }: Mod, files: Files, isOpen: boolean): Inspection {
  const [inspection, setInspection] = useState<Inspection>({ diagnostics: [], printed: [], loads: false });
  useEffect(() => {
    if (!isOpen) return undefined;
    let wanted = true;
    const timer = setTimeout(() => {
      void inspector.inspect(name, base, files).then(({ diagnostics, printed, loaded }) => {
        if (!wanted) return;
        setInspection(({ good }) => ({
          diagnostics,
          printed,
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
  }, [inspector, name, base, files, isOpen]);
  return inspection;
}
