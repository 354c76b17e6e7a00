// The upper half of the table: those who face each other, a scene's wares and rows, or its map.

import type { ComponentChildren, JSX } from "preact";
import { isHostile, type Held, type Table, type Zone } from "../data";
import { Art, hue, Medal } from "../parts/art";
import { termsOf } from "../parts/card";
import { Scenery } from "../parts/scenery";
import { tip } from "../parts/tooltip";
import { plain, Say, say } from "../words";
import { Chart } from "./map";
import { Piece } from "./pieces";
import { cardsOf, zonesOf } from "./seats";
import { Shelves } from "./shelves";
import "./stage.css";

export const rowOf = (table: Table, id: string): Zone | undefined => table.rows.find((row) => row.id === id);

/** A hazard lies in the hand by the rules, but stands with the foes. */
function opponents(table: Table): Held[] {
  return ["foes", "hand"].flatMap((id) => rowOf(table, id)?.cards ?? []).filter(isHostile);
}

export type Layout = "map" | "fight" | "cards" | "place";

export function layoutOf(table: Table): Layout {
  if (table.map?.choosing) return "map";
  if (!table.scene || opponents(table).length > 0) return "fight";
  if (table.turn === 0) return "place";
  // A hero who can be hurt stays on the stage after the last foe has fallen, unless other things need it.
  const isTaken = table.piles.some(({ cards }) => cards?.length) || cardsOf(table).some(isHostile);
  const hasRows = table.rows.some(({ id, cards }) => id.includes(":") && cards?.some(({ kind }) => kind !== "item"));
  return table.resources.some(({ id }) => id === "hp") && !isTaken && !hasRows ? "fight" : "cards";
}

/**
 * The other zones in sight. Those that the scene is about lie on the stage as cards. The rest, such as items or a belt
 * of potions in a fight, are tokens along its rim.
 */
function placed(table: Table, layout: Layout): { shelves: Zone[]; belts: Zone[] } {
  const zones = zonesOf(table).filter(({ id, cards }) => cards && id !== "foes" && id !== "hand");
  const isShelf = (zone: Zone) => {
    const { id, cards = [], size } = zone;
    if (layout === "map" || id === "items") return false;
    if (table.piles.includes(zone) || cards.some(isHostile)) return cards.length > 0;
    if (layout === "place") return cards.some(({ uses }) => uses ?? zone.reorder);
    return layout === "cards" && (cards.length > 0 || Boolean(size));
  };
  const shelves = zones.filter(isShelf);
  const filled = shelves.filter(({ cards }) => cards?.length);
  return {
    shelves: filled.length > 0 ? filled : shelves,
    belts: zones.filter((zone) => !isShelf(zone) && zone.cards?.length),
  };
}

function Belt({ zone: { id, name, cards = [] } }: { zone: Zone }): JSX.Element {
  return (
    <ul class="belt" aria-label={plain(name)} data-place={id}>
      {id !== "items" && (
        <li class="label" aria-hidden="true">
          {plain(name)}
        </li>
      )}
      {cards.map((card) => (
        <li key={card.id}>
          <Piece card={card} shape="token" />
        </li>
      ))}
    </ul>
  );
}

function Arena({ table }: { table: Table }): JSX.Element {
  const foes = opponents(table);
  return (
    <div class="arena" style={{ "--foes": String(foes.length), "--abreast": String(Math.ceil(foes.length / 2)) }}>
      <div class="stand">
        <Piece card={table.hero} shape="figure" />
      </div>
      <ul class="foes" aria-label={say("Against you")} data-place="foes">
        {foes.map((foe) => (
          <li class="stand" key={foe.id}>
            <Piece card={foe} shape="figure" />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What lies ahead: the scenes in line, and the finale. */
function Ahead({ table }: { table: Table }): JSX.Element | null {
  const ahead = [
    ...table.line.slice(0, 5).map(({ name, look, story = "" }) => ({ name, look, terms: [{ name, text: story }] })),
    ...table.finales.map((face) => ({ ...face, terms: termsOf(face) })),
  ];
  if (ahead.length === 0) return null;
  return (
    <ol class="ahead" aria-label={say("Ahead")}>
      <li aria-hidden="true">{say("Ahead")}</li>
      {ahead.map(({ name, look, terms }) => (
        <li tabIndex={0} {...tip(...terms)}>
          <Medal look={look} />
          <span class="unseen">{plain(name)}</span>
        </li>
      ))}
    </ol>
  );
}

interface StageProps {
  table: Table;
  onTravel?: (lane: number) => void;
  /** What can be done in a scene without turns. */
  children?: ComponentChildren;
}

export function Stage({ table, onTravel, children }: StageProps): JSX.Element {
  const layout = layoutOf(table);
  const { shelves, belts } = placed(table, layout);
  const place = table.scene ?? table.world;
  // On a wide screen the tokens stand in columns at the side.
  const tokens = belts.reduce((sum, { id, cards = [] }) => sum + cards.length + (id === "items" ? 0 : 2), 0);
  return (
    <div class="stage" data-place="stage" style={{ "--tokens": String(tokens) }}>
      <Scenery place={place.look.image || !table.world.look.image ? place : table.world} />
      <div class="rim">
        <div class="belts">
          {belts.map((zone) => (
            <Belt key={zone.id} zone={zone} />
          ))}
        </div>
        <Ahead table={table} />
      </div>
      {layout === "map" && table.map && <Chart map={table.map} onTravel={onTravel} />}
      {layout === "fight" && <Arena table={table} />}
      {layout === "place" && (
        <div class={shelves.length > 0 ? "locale brief" : "locale"} style={hue(place.look)}>
          <span class="sign">
            <Art look={place.look} painted />
          </span>
          {place.story && !table.prompt && (
            <p class="story">
              <Say text={place.story} />
            </p>
          )}
        </div>
      )}
      {shelves.length > 0 && <Shelves table={table} zones={shelves} />}
      {children}
    </div>
  );
}
