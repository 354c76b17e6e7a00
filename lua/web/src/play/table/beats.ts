// What each beat changes of the table that is shown, on the way to the table that the engine gave.

import type { Beat, Held, Resource, Table, Zone } from "../data";
import { cardOf, zonesOf } from "./seats";

function withZones(table: Table, change: (zone: Zone) => Zone): Table {
  return { ...table, rows: table.rows.map(change), piles: table.piles.map(change) };
}

function withCard(table: Table, id: number | undefined, change: (card: Held) => Held): Table {
  const one = (card: Held) => (card.id === id ? change(card) : card);
  return { ...withZones(table, (zone) => ({ ...zone, cards: zone.cards?.map(one) })), hero: one(table.hero) };
}

/** Takes a card from where it lies in sight. A stack only loses a copy. */
function without(table: Table, id?: number): Table {
  const less = (card: Held) => {
    const { copies = 1 } = card;
    return card.id !== id ? [card] : copies > 1 ? [{ ...card, copies: copies - 1 }] : [];
  };
  return withZones(table, (zone) => ({ ...zone, cards: zone.cards?.flatMap(less) }));
}

function moved(table: Table, last: Table, { id, from, to, face }: Beat): Table {
  const card = face ?? cardOf(table, id);
  const isNew = (zone: Zone) => zone.id === to && !zonesOf(table).some((shown) => shown.id === to);
  const opened = (zones: Zone[]) => zones.filter(isNew).map((zone) => ({ ...zone, count: 0, cards: zone.cards && [] }));
  const room = {
    ...table,
    rows: [...table.rows, ...opened(last.rows)],
    piles: [...table.piles, ...opened(last.piles)],
  };
  return withZones(without(room, id), (zone) => {
    if (zone.id === from) return { ...zone, count: Math.max(0, zone.count - 1) };
    if (zone.id !== to) return zone;
    const isStacked = (other: Held) => other.copies !== undefined && other.template === card?.template;
    const cards = card && zone.cards && !zone.cards.some(isStacked) ? [...zone.cards, card] : zone.cards;
    return { ...zone, count: zone.count + 1, cards };
  });
}

export function amountOf({ decimals = 0 }: Pick<Resource, "decimals">, value: number): string {
  return (value / 10 ** decimals).toFixed(decimals);
}

function withResource(table: Table, last: Table, id: string, value: number): Table {
  const added = last.resources.filter((one) => one.id === id && !table.resources.some((old) => old.id === id));
  const resources = [...table.resources, ...added].map((one) =>
    one.id === id ? { ...one, value, shown: amountOf(one, value) + (one.max ? `/${one.max}` : "") } : one,
  );
  return { ...table, resources, hero: id === "hp" ? { ...table.hero, hp: value } : table.hero };
}

function withStatus(card: Held, last: Table, { keyword, delta = 0 }: Beat): Held {
  const had = card.statuses.find(({ id }) => id === keyword);
  const status = had ?? cardOf(last, card.id)?.statuses.find(({ id }) => id === keyword);
  if (!status) return card;
  const now = { ...status, points: (had?.points ?? 0) + delta };
  const statuses = had ? card.statuses.map((one) => (one === had ? now : one)) : [...card.statuses, now];
  const armour = Math.max(0, (card.armour ?? 0) + (status.armour ? delta : 0));
  return { ...card, armour, statuses: statuses.filter(({ points }) => points !== 0) };
}

/** The table of the scene that the step ends in, before the beats that are still to come have dealt it. */
export function opening(last: Table, coming: Beat[]): Table {
  const entering = new Set(coming.filter(({ kind }) => kind === "enter").map(({ id }) => id));
  const stays = ({ id, copies = 1 }: Held) => copies > 1 || !entering.has(id);
  const drawn = (zone: Zone) => coming.filter(({ from }) => from === zone.id).length;
  const before = (zone: Zone) => ({ ...zone, count: zone.count + drawn(zone), cards: zone.cards?.filter(stays) });
  return { ...withZones(last, before), status: "playing" };
}

export function after(table: Table, last: Table, beat: Beat): Table {
  const { kind, id, face, value, delta = 0, resource } = beat;
  if (kind === "enter" || kind === "leave") return moved(table, last, beat);
  if (kind === "swap" && face) return withCard(table, id, () => face);
  if (kind === "status") return withCard(table, id, (card) => withStatus(card, last, beat));
  if (kind === "absorb") {
    return withCard(table, id, (card) => ({ ...card, armour: Math.max(0, (card.armour ?? 0) - Math.abs(delta)) }));
  }
  if (value === undefined) return table;
  if (kind === "turn") return { ...table, turn: value };
  if (resource || id === table.hero.id) return withResource(table, last, resource ?? "hp", value);
  if (kind !== "hit" && kind !== "heal") return table;
  return withCard(table, id, (card) => (card.kind === "foe" ? { ...card, hp: value } : { ...card, progress: value }));
}
