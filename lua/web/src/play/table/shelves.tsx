// A mod's rows and spread piles, as they share the stage. All their cards have one size: the largest that fits.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command, Table, Zone } from "../data";
import { tip } from "../parts/tooltip";
import { plain } from "../words";
import { Piece } from "./pieces";
import { zonesOf } from "./seats";
import "./shelves.css";

// In pixels. The wider gap leaves room for a card's cost, and the leading for its price.
const [WIDEST, FINGER, NARROWEST] = [176, 44, 24];
const [GAP, WIDER_GAP, LEADING, HEADING, BETWEEN, LEAST_SHELF] = [4, 8, 12, 18, 8, 64];

/** Empty places are shown up to this many, so that a large limit does not shrink the cards. */
const MOST_PLACES = 7;

interface Packing {
  card: number;
  widths: number[];
}

/** Sets shelves of so many places side by side, each in `lines` lines or more, and wraps them as words are. */
function pack(places: number[], card: number, gap: number, lines: number, room: number): Packing & { height: number } {
  const pitch = card + gap;
  const most = Math.max(1, Math.floor(room / pitch));
  let [above, tallest, filled] = [0, 0, 0];
  const widths = places.map((count) => {
    const across = Math.ceil(count / Math.max(lines, Math.ceil(count / most)));
    const width = Math.max(LEAST_SHELF, across * pitch);
    if (filled + width > room) [above, tallest, filled] = [above + tallest, 0, 0];
    tallest = Math.max(tallest, HEADING + Math.ceil(count / across) * (card * 1.4 + LEADING));
    filled += width + BETWEEN;
    return width;
  });
  return { card, widths, height: above + tallest };
}

function fit(places: number[], gap: number, width: number, height: number): Packing {
  const largest = (lines: number) => {
    let card = WIDEST;
    while (card > NARROWEST && pack(places, card, gap, lines, width).height > height) card--;
    return pack(places, card, gap, lines, width);
  };
  // A row is easiest to read in one line, so another line must make the cards clearly larger, if they take a finger.
  const toBeat = ({ card }: Packing) => (card < FINGER ? card : card * 1.1);
  return [1, 2, 3].map(largest).reduce((best, next) => (next.card > toBeat(best) ? next : best));
}

/** Whether a command is used by pressing a card with a price, and so needs no button of its own. */
export function isPurchase(table: Table, { id, from }: Command): boolean {
  const cards = from === "hand" ? undefined : zonesOf(table).find((zone) => zone.id === from)?.cards;
  const isPriced = cards?.some(({ uses }) => uses?.some(({ command, price }) => command === id && price));
  return isPriced || cards?.length === 0;
}

function Shelf({ table, zone, places, width }: { table: Table; zone: Zone; places: number; width: number }) {
  const { id, name, text = "", cards = [], size = 0 } = zone;
  const purchases = table.commands.filter((command) => command.from === id && isPurchase(table, command));
  return (
    <div class="shelf" data-place={id} style={{ "--width": `${width}px` }}>
      <h2 {...tip({ name, text }, ...purchases)}>
        {plain(name)} {size > 0 && `${cards.length}/${size}`}{" "}
        {cards.length > 0 && purchases.map((command) => <small>{plain(command.name)}</small>)}
      </h2>
      <ul aria-label={plain(name)}>
        {cards.map((card) => (
          <li key={card.id}>
            <Piece card={card} shape="card" />
          </li>
        ))}
        {Array.from({ length: places - cards.length }, () => (
          <li class="vacant" aria-hidden="true" />
        ))}
      </ul>
    </div>
  );
}

export function Shelves({ table, zones }: { table: Table; zones: Zone[] }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [[width, height], setRoom] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    const box = root.current;
    if (!box) return;
    const measure = () => setRoom([box.clientWidth - 1, box.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  const vacancies = zones.length === 1 ? MOST_PLACES : 2;
  const places = zones.map(({ cards = [], size = 0 }) => Math.max(1, cards.length, Math.min(size, vacancies)));
  const hasCosts = zones.some(({ cards }) => cards?.some(({ cost, free }) => cost !== undefined && !free));
  const gap = hasCosts ? WIDER_GAP : GAP;
  const { card, widths } = fit(places, gap, width, height);
  const lengths = Object.entries({ w: card, gap, leading: LEADING, heading: HEADING, between: BETWEEN });
  return (
    <div class="shelves" ref={root} style={Object.fromEntries(lengths.map(([name, px]) => [`--${name}`, `${px}px`]))}>
      {zones.map((zone, index) => (
        <Shelf key={zone.id} table={table} zone={zone} places={places[index] ?? 0} width={widths[index] ?? 0} />
      ))}
    </div>
  );
}
