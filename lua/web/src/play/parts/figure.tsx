// The hero, a foe or a hazard, as it stands on the stage.

import type { JSX } from "preact";
import type { Face, Mark } from "../data";
import { plain, Say } from "../words";
import { Art, hue } from "./art";
import { Frost, Stamp } from "./card";
import { tip } from "./tooltip";
import { Intent, LifeBar } from "./vitals";
import "./figure.css";

/** Its share of the height that there is. The tougher it is the larger it stands, and a finale takes it all. */
function stature({ kind, finale, hp_max, goal }: Face): number {
  if (kind === "hero") return 0.82;
  return finale ? 1 : Math.min(1, Math.max(0.56, 0.4 + Math.log2(hp_max ?? goal ?? 8) / 11));
}

/** It is only spans, so that a button can hold it. */
export function Figure({ face, mark, shortcut }: { face: Face; mark?: Mark; shortcut?: string }): JSX.Element {
  const flags = [face.kind, face.concealed && "concealed", face.finale && "finale", mark?.cleared && "doomed"];
  return (
    <span
      class={`figure ${flags.filter(Boolean).join(" ")}`}
      style={{ ...hue(face.look), "--stature": String(stature(face)), "--phase": String((face.id ?? 0) % 7) }}
    >
      <span class="name">{plain(face.name)}</span>{" "}
      <span class="space" data-key={shortcut}>
        {face.move && <Intent move={face.move} />}{" "}
        <span class="body">
          <Art look={face.look} painted />
        </span>
        <Stamp mark={mark} /> <Frost face={face} />
      </span>{" "}
      <LifeBar face={face} mark={mark} />{" "}
      <span class="notes">
        <span class="statuses">
          {face.statuses.map(
            (status) =>
              !status.armour && (
                <span class="status" style={hue(status.look)} {...tip({ name: status.label, text: status.text })}>
                  <Art look={status.look} />
                  {status.points !== 1 && <b aria-hidden="true">{status.points}</b>}
                  <span class="unseen">{plain(status.label)} </span>
                </span>
              ),
          )}
        </span>
        {face.kind === "hazard" && (
          <span class="clipped prose">
            <Say text={face.text} />
          </span>
        )}
      </span>
    </span>
  );
}
