// The row of slots, and the items beside it.

import type { DOMAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Held, Mark } from "../data";
import { Medal } from "../parts/art";
import { Card } from "../parts/card";
import { Key } from "../parts/dialog";
import { tip } from "../parts/tooltip";
import { useStore } from "../store";
import { isStill } from "./effects";
import type { Playback } from "./playback";
import "./hand.css";

/** How one card stands toward the move that is being made. */
export interface Standing {
  role?: "raised" | "offered" | "chosen" | "idle";
  mark?: Mark;
  handlers?: DOMAttributes<HTMLButtonElement>;
}

/** Cards fly in from their piles, and slide when they change slots. */
function useMovement(playback: Playback, cast: string): void {
  const places = useRef(new Map<number, [number, number]>());
  useLayoutEffect(() => {
    const { effects, arrivals, state } = playback;
    const before = places.current;
    places.current = new Map();
    for (const { id } of state.table.hand) {
      const card = effects?.card(id);
      const slot = card?.parentElement;
      if (!effects || !card || !slot) continue;
      const [x, y] = before.get(id) ?? [slot.offsetLeft, slot.offsetTop];
      places.current.set(id, [slot.offsetLeft, slot.offsetTop]);
      if (arrivals.has(id)) effects.arrive(card, effects.place(arrivals.get(id)));
      else if (!isStill() && (x !== slot.offsetLeft || y !== slot.offsetTop)) {
        effects.slide(card, x - slot.offsetLeft, y - slot.offsetTop);
      }
    }
    arrivals.clear();
  }, [playback, cast]);
}

function Piece({ card, standing, shortcut }: { card: Held; standing: Standing; shortcut?: string }): JSX.Element {
  const { role, mark, handlers } = standing;
  const spent = card.refusal && card.kind !== "hazard" && !role && !(card.kind === "item" && !card.cost);
  return (
    <button
      class={`piece ${role ?? ""} ${spent ? "spent" : ""}`}
      data-card={card.id}
      aria-pressed={role === "raised" || role === "chosen"}
      aria-keyshortcuts={shortcut}
      {...(card.kind === "item" && tip({ name: card.name, text: card.text }, ...card.terms))}
      {...handlers}
    >
      {card.kind === "item" ? (
        <span class={card.cost ? "token usable" : "token"}>
          <Medal look={card.look} />
          <span>{card.name}</span>
        </span>
      ) : (
        <Card face={card} mark={mark} />
      )}
      {spent && <span class="unseen">{card.refusal}</span>}
    </button>
  );
}

export function Hand({
  playback,
  standingOf,
}: {
  playback: Playback;
  standingOf: (card: Held) => Standing;
}): JSX.Element {
  const { table, seats } = useStore(playback);
  const items = table.hand.filter(({ kind }) => kind === "item");
  const count = Math.max(table.hand_size, seats.findLastIndex((id) => id !== undefined) + 1);
  const hazards = table.hand.filter(({ kind }) => kind === "hazard").length;
  useMovement(playback, String([...seats, ...items.map(({ id }) => id)]));

  const slots = Array.from({ length: count }, (_, index) => {
    const card = table.hand.find(({ id }) => id === seats[index]);
    const shortcut = index < 10 ? String((index + 1) % 10) : undefined;
    return (
      <li class="slot" key={card?.id ?? `empty ${index}`} aria-hidden={!card}>
        {card && <Piece card={card} standing={standingOf(card)} shortcut={shortcut} />}
        {shortcut && <Key>{shortcut}</Key>}
      </li>
    );
  });
  return (
    <div class="holdings">
      <div class="hand">
        <ul class={count > 6 ? "slots many" : "slots"} aria-label="Your hand" style={{ "--slots": String(count) }}>
          {slots}
        </ul>
        <p class="capacity" tabIndex={0} {...tip({ name: "Your hand", text: table.capacity })}>
          Hazards hold {hazards} of your hand’s {table.hand_size} slots
        </p>
      </div>
      {items.length > 0 && (
        <ul class="items" aria-label="Your items">
          {items.map((card) => (
            <li key={card.id}>
              <Piece card={card} standing={standingOf(card)} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
