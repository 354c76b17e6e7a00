import type { Diagnostic } from "./inspector";
import type { Mod } from "./library";
import { pathWithin } from "./workspace";

export type GoTo = (path: string, line?: number) => void;

const MOST_SHOWN = 100;

/** Errors and warnings, each with a link to its line. */
export function Faults({ mod, faults, goTo }: { mod: Mod; faults: Diagnostic[]; goTo: GoTo }) {
  if (!faults[0]) return null;
  return (
    <ul class="studio-faults">
      {faults.slice(0, MOST_SHOWN).map(({ severity, file, line, message }, index) => {
        const path = pathWithin(mod, file);
        const place = `${path ?? file ?? ""}${line ? `:${line}` : ""}`;
        return (
          <li key={index}>
            <b class={`studio-${severity}`}>{severity}</b>{" "}
            {path ? (
              <button class="studio-link" onClick={() => goTo(path, line)}>
                {place}
              </button>
            ) : (
              place
            )}{" "}
            {message}
          </li>
        );
      })}
      {faults.length > MOST_SHOWN && <li>…and {faults.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}
