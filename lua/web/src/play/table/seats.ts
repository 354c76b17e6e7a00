// Which number key means which card. Within a turn none changes, so that keys can be typed ahead.

import { isHostile, type Held, type Table, type Zone } from "../data";

export type Seats = (number | undefined)[];

export const zonesOf = (table: Table): Zone[] => [...table.rows, ...table.piles];

/** Every card in sight, and the hero. */
export const cardsOf = (table: Table): Held[] => [table.hero, ...zonesOf(table).flatMap(({ cards = [] }) => cards)];

export const cardOf = (table: Table, id?: number): Held | undefined => cardsOf(table).find((card) => card.id === id);

export const zoneOf = (table: Table, id?: number): Zone | undefined =>
  zonesOf(table).find(({ cards }) => cards?.some((card) => card.id === id));

/** Those who had a seat keep it. The others take the first that are free: foes and hazards, the hand, then wares. */
export function seat(earlier: Seats, table: Table): Seats {
  const inRows = table.rows.flatMap(({ cards = [] }) => cards);
  const hand = table.rows.find(({ id }) => id === "hand")?.cards ?? [];
  const wares = table.piles.flatMap(({ cards = [] }) => cards.filter(({ uses }) => uses?.length));
  const seated = [...inRows.filter(isHostile), ...hand, ...wares];
  const seats = earlier.map((id) => seated.find((card) => card.id === id)?.id);
  for (const { id } of seated) {
    if (!seats.includes(id)) seats[seats.includes(undefined) ? seats.indexOf(undefined) : seats.length] = id;
  }
  return seats;
}

export function keyOf(index: number): string | undefined {
  return index >= 0 && index < 10 ? String((index + 1) % 10) : undefined;
}
