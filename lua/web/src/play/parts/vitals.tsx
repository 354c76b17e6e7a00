// The signs of a fight: what is left of a life, and a foe's next move.

import type { JSX } from "preact";
import type { Face, Mark, Move, MoveKind } from "../data";
import { plain, say } from "../words";
import { Icon } from "./art";

const MOVES: Record<MoveKind, string> = {
  attack: "broadsword",
  defend: "shield",
  buff: "upgrade",
  debuff: "poison-cloud",
  summon: "magic-swirl",
  other: "sparkles",
  wait: "night-sleep",
};

export function Intent({ move }: { move: Move }): JSX.Element {
  return (
    <span class="intent">
      {move.kinds.slice(0, 3).map((kind) => (
        <span data-move={kind} aria-hidden="true">
          <Icon name={MOVES[kind]} />
          {kind === "attack" && move.damage !== undefined && (
            <b>
              {move.damage}
              {move.hits && `×${move.hits}`}
            </b>
          )}
        </span>
      ))}
      <span class="unseen">{say("Next: {move}", { move: plain(move.text) })}</span>
    </span>
  );
}

/** HP, which hits empty; or a hazard's progress, which they fill. The stripes are what the move being aimed would do. */
export function LifeBar({ face, mark }: { face: Face; mark?: Mark }): JSX.Element | null {
  const isLife = face.hp !== undefined;
  const [now = 0, most, next] = isLife ? [face.hp, face.hp_max, mark?.hp] : [face.progress, face.goal, mark?.progress];
  if (!isLife && most === undefined) return null;
  const share = (amount: number) => ({ width: `${Math.min(100, (100 * amount) / Math.max(1, most || now))}%` });
  return (
    <span class={`bar ${isLife ? "life" : ""} ${face.armour ? "armoured" : ""}`}>
      <span class="foreseen" style={share(Math.max(now, next ?? now))} />
      <span class="filled" style={share(Math.min(now, next ?? now))} />
      {Boolean(face.armour) && (
        <span class="armour">
          <Icon name="shield" />
          <b aria-hidden="true">{face.armour}</b>
          <span class="unseen">{say("Absorbs {amount}.", { amount: face.armour ?? 0 })}</span>
        </span>
      )}
      <span class="figures">
        {now}
        {next !== undefined && next !== now && ` → ${next}`}
        {most ? ` / ${most}` : ""}
      </span>
    </span>
  );
}
