// Which slot each card of the hand lies in. Within a turn nothing moves, so that a slot's key always means one card.

import type { Held } from "../data";

export type Seats = (number | undefined)[];

/** Those who had a seat keep it, and the others take the first that are free, hazards first. */
export function seat(earlier: Seats, hand: Held[]): Seats {
  const seated = hand.filter(({ kind }) => kind !== "item");
  const seats = earlier.map((id) => seated.find((card) => card.id === id)?.id);
  for (const { id } of seated.toSorted((a, b) => Number(b.kind === "hazard") - Number(a.kind === "hazard"))) {
    if (!seats.includes(id)) seats[seats.includes(undefined) ? seats.indexOf(undefined) : seats.length] = id;
  }
  return seats;
}
